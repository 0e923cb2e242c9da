"""What the table lets a human do now, and the reason when it refuses."""

import re

from rules.core import Action, IllegalAction, Picks, View
from rules.core.narrowing import Narrowing
from rules.core.seats import CHANCE
from rules.core.you import YOU
from viewer.table.session import Session

_LOOKING_BACK = "this is the past: go to the end, or play from here"
_TOO_EARLY = "the turn’s time has not run out yet"


def narrowing(session: Session) -> Narrowing:
    if session.seat is None:
        return Narrowing({})
    return Narrowing.begin(session.game, session.view.state, session.seat, _withheld(session))


def check(session: Session, action: Action) -> None:
    """Raises `IllegalAction` if the table does not let a human try this action now."""
    match = session.match
    if session.excuse:
        raise IllegalAction(session.excuse)
    if session.is_looking_back:
        raise IllegalAction(_LOOKING_BACK)
    if seat := session.behind_curtain:
        raise IllegalAction(f"{match.name(seat)} has not taken the table yet")
    actor = session.game.actor(session.view.state, action)
    if actor is CHANCE:
        raise IllegalAction("the table does the rolling and dealing")
    if actor is not None and actor in View(match).seats and not session.is_human(actor):
        raise IllegalAction(f"the computer plays for {match.name(actor)}")
    if action in _withheld(session):
        raise IllegalAction(_TOO_EARLY)


def why_not(session: Session, picks: Picks) -> str:
    """Why no action that the table offers begins with `picks`."""
    game, state = session.game, session.view.state
    seat, to_act = session.seat, session.match.to_act
    if seat is not None:
        is_withheld = picks in Narrowing.begin(game, state, seat).routes
        return _TOO_EARLY if is_withheld else _to_you(session, game.why_not(state, seat, picks))
    if session.is_looking_back:
        return _LOOKING_BACK
    if to_act is None:
        return "the game is over"
    return f"wait for {'the table' if to_act is CHANCE else session.match.name(to_act)}"


def _withheld(session: Session) -> list[Action]:
    deadline = session.game.deadline(View(session.match).state)
    return [deadline.action] if deadline and session.seconds_left else []


def _to_you(session: Session, objection: str) -> str:
    """The rules know a seat only by its usual name."""
    you = session.you
    return re.sub(rf"\b{session.game.seat_name(you)}\b", YOU, objection) if you else objection
