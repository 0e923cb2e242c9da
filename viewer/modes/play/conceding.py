"""Ending a game by consent: resigning, leaving a seat, and offering a draw."""

from collections.abc import Callable
from functools import partial

from rules.ai.bot import MEDIUM
from rules.core import Seat
from rules.core.endings import Agree, Resign
from viewer.table.computers import Computers
from viewer.table.session import Session
from viewer.ui import Shell
from viewer.ui.dialog import Question


class Conceding:
    def __init__(self, shell: Shell, session: Session, computers: Computers) -> None:
        self.offered_to: Seat | None = None  # a computer that is thinking about a draw
        self._shell = shell
        self._session = session
        self._computers = computers

    @property
    def is_duel(self) -> bool:
        return len(self._session.view.seats) == 2

    @property
    def who_may_resign(self) -> Seat | None:
        session = self._session
        return None if session.match.outcome or session.is_looking_back else session.focus_seat

    @property
    def who_may_offer(self) -> Seat | None:
        """A draw is offered on one's own turn, when no computer is busy with its move."""
        return self._session.seat if self.is_duel else None

    def resign(self, seat: Seat) -> None:
        session, name = self._session, self._session.name
        if self.is_duel:
            text = f"{name(seat)} gives up, and {name(3 - seat)} wins."
            self._ask("Resign?", text, "Yes, resign", partial(session.play, Resign(seat)))
        else:
            text = f"A computer plays on for {name(seat)}. The seat’s panel can give it back."
            self._ask("Leave the game?", text, "Leave", partial(session.assign, seat, MEDIUM))

    def offer_draw(self, seat: Seat) -> None:
        session, name, other = self._session, self._session.match.name, 3 - seat
        if session.is_human(other):
            text = f"{name(seat)} offers a draw. Does {name(other)} accept?"
            self._ask("A draw?", text, "Accept", partial(session.play, Agree()))
        else:
            self.offered_to = other

    def withdraw_offer(self) -> None:
        self.offered_to = None

    def update(self) -> bool:
        """Act on a computer's answer once it is ready. Returns whether it has just come."""
        seat = self.offered_to
        if seat is None or (accepts := self._computers.accepts_draw(seat)) is None:
            return False
        self.offered_to = None
        if accepts:
            self._session.play(Agree())
        else:
            self._shell.notify(f"{self._session.match.name(seat)} declines the draw.")
        return True

    def _ask(self, title: str, text: str, answer: str, command: Callable[[], object]) -> None:
        self._shell.push(Question(self._shell, title, text, {answer: command}))
