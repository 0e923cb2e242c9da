"""Which of the steps just played are news, to be marked on the board or shown again."""

from rules.core import Events, Seat, View, Weight
from viewer.table.context import LONGEST_TURN
from viewer.table.session import Session

_LONGEST_RECAP = 120  # the most steps that are marked as what the others did


def recap_steps(session: Session) -> range:
    """What the others did since the last turn of the human whose turn has come."""
    seat = _recap_seat(session)
    return View(session.match).steps_of_others(seat, _LONGEST_RECAP) if seat else range(0)


def unanswered_steps(session: Session) -> range:
    """The `recap_steps`, until that human acts on the board."""
    view, seat = session.view, _recap_seat(session)
    own = view.briefs(view.own_steps(seat)) if seat else []
    return range(0) if any(it.weight >= Weight.BOARD for it in own) else recap_steps(session)


def last_events(session: Session) -> Events:
    """What to mark on the board: all that is unanswered, or else the latest turn."""
    view = session.view
    return view.events_in(unanswered_steps(session) or view.last_turn(LONGEST_TURN))


def _recap_seat(session: Session) -> Seat | None:
    if session.is_looking_back or session.match.outcome:
        return None
    seat = session.human_due() or session.game.turn(View(session.match).state)
    return seat if session.is_human(seat) else None
