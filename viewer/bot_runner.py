"""A user's bot in a process of its own, so that nothing it does can cost the game."""

from concurrent.futures import Future
from pathlib import Path

from rules.ai import bot_file
from rules.ai.bot_file import BotFailed
from rules.ai.turn import Turn
from rules.core import Action, Match, OddboardError
from viewer.jobs import Jobs

SECONDS = 10.0  # for one answer


class BotRunner:
    """Plays one seat. The process starts with the first question, and again after `close`."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._jobs = Jobs()
        self._game_number = 0

    def new_game(self) -> None:
        """Make the bot forget what it has kept in its variables."""
        self._game_number += 1

    def ask(self, match: Match) -> Future[Action]:
        question = self._path, self._game_number, Turn(match)
        return self._jobs.submit(bot_file.answer, *question, seconds=SECONDS)

    def wait_for(self, answer: Future[Action]) -> Action:
        """A legal action. Raises `BotFailed`."""
        if (error := answer.exception()) is None:
            return answer.result()
        if isinstance(error, OddboardError):
            self.new_game()  # it may be mended before it is asked again
            raise BotFailed(str(error))
        self.close()
        if isinstance(error, TimeoutError):
            raise BotFailed(f"{self._path.name} gave no answer in {SECONDS:g} s")
        raise BotFailed(f"{self._path.name} ended its process instead of answering")

    def close(self) -> None:
        self._jobs.close()
