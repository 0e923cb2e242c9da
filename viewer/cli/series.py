"""The games of a simulation, as a worker process plays them."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import rules
from rules.ai.bot_file import BotFailed
from rules.ai.simulation import Computer, Planner, play_out
from rules.ai.tally import Result
from rules.core import BadFile, Match
from rules.core.chance import stable_hash
from rules.core.seating import amend
from rules.formats.files import make_folder
from viewer.bot_runner import BotRunner
from viewer.cli.seats import Entry, take_seats
from viewer.storage import paths

_SEEDS = 10**9


class GameStopped(Exception):
    """A bot has failed. The arguments are the cause, the game's number and its record."""


@dataclass(frozen=True)
class Series:
    """Games that differ only in their seeds and, if they `alternate`, in who sits where."""

    opening: str  # the record of a game that has not begun
    entries: tuple[Entry, ...]
    alternate: bool
    seed: int
    games: int
    most_actions: int
    folder: Path | None

    def path(self, game: str, number: int) -> Path | None:
        return self.folder and self.folder / f"{game}-{number:0{len(str(self.games))}}.game"

    def play(self, number: int) -> Result:
        """The winners are given as places in `entries`, from 1."""
        count, shift = len(self.entries), (number - 1) * self.alternate
        places = [(seat - shift) % count for seat in range(count)]
        match = rules.loads(self.opening)
        amend(match, {"seed": str(stable_hash("simulate", self.seed, number) % _SEEDS)})
        take_seats(match, [self.entries[place] for place in places])
        planners = {seat: self._planner(place, match) for seat, place in enumerate(places, 1)}
        try:
            play_out(match, planners, self.most_actions)
        except BotFailed as error:
            raise GameStopped(str(error), number, rules.dumps(match)) from None
        if path := self.path(match.game, number):
            rules.save(match, path)
        if match.outcome is None:
            return Result(None, match.step)
        return Result(tuple(places[seat - 1] + 1 for seat in match.outcome.winners), match.step)

    def keep(self, stopped: GameStopped) -> str:
        """Save the game in which a bot failed. Returns the line that tells of it."""
        cause, number, record = stopped.args
        match = rules.loads(record)
        aside = paths.saves_folder() / f"{match.game}-stopped.game"
        path = self.path(match.game, number) or paths.unused_path(aside)
        try:
            make_folder(path.parent)
            rules.save(match, path)
        except BadFile as error:
            return f"{cause}; game {number} could not be kept: {error}"
        return f"{cause}; game {number} is kept as {path}"

    def _planner(self, place: int, match: Match) -> Planner:
        if not isinstance(entry := self.entries[place], Path):
            return Computer(entry)
        runner = _runner(place, entry)
        runner.new_game()
        return lambda *_: (runner.wait_for(runner.ask(match)),)


@cache
def _runner(place: int, path: Path) -> BotRunner:
    """One process for each entry serves all of a worker's games, and ends with the worker."""
    return BotRunner(path)
