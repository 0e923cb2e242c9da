"""Users' bots at the table. One that fails, or may not run, leaves its seat to a person."""

import sys
from concurrent.futures import Future
from pathlib import Path

from rules.ai.bot_file import BotFailed
from rules.core import HUMAN, Action, Seat, View
from rules.core.seating import amend
from viewer.bot_runner import BotRunner
from viewer.table.session import Session
from viewer.ui import Shell


class BotSeats:
    def __init__(self, shell: Shell, session: Session) -> None:
        self._shell = shell
        self._session = session
        self._runners: dict[Seat, BotRunner] = {}
        self._asked: tuple[BotRunner, Future[Action]] | None = None

    def poll(self, seat: Seat) -> Action | None:
        """The action of the bot that is to act, once it has answered."""
        player = View(self._session.match).player(seat)
        if player.bot is None:
            self._unseat(seat, f"{player.kind} runs only when it is named on the command line")
            return None
        runner, answer = self._asked = self._asked or self._ask(seat, player.bot)
        if not answer.done():
            return None
        try:
            return runner.wait_for(answer)
        except BotFailed as error:
            runner.close()  # so that the files that it imports are read afresh too
            print(f"oddboard: {error}", file=sys.stderr)  # the notice soon fades
            self._unseat(seat, str(error))
            return None

    def cancel(self) -> None:
        if self._asked and not self._asked[1].done():
            self._asked[0].close()
        self._asked = None

    def close(self) -> None:
        for runner in self._runners.values():
            runner.close()

    def _ask(self, seat: Seat, path: Path) -> tuple[BotRunner, Future[Action]]:
        runner = self._runners.setdefault(seat, BotRunner(path))
        return runner, runner.ask(self._session.match)

    def _unseat(self, seat: Seat, cause: str) -> None:
        match = self._session.match
        player = View(match).player(seat)
        amend(match, {f"name{seat}": player.name or player.kind})  # the record still names it
        self._session.assign(seat, HUMAN)
        self._shell.notify(f"A person now has seat {seat}: {cause}", is_trouble=True)
