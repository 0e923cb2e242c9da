"""The matches that come off the board: a study of its own, and a game to play on in."""

import rules
from rules.coach.showcases import seated
from rules.core import HUMAN, Match, Seat, View
from rules.core.bookmark import Bookmark
from rules.core.seating import amend
from rules.formats.record_writer import write_line


def as_study(match: Match) -> Match:
    """A copy whose main line is the current one, in which nobody has played.

    A computer keeps its seat only if that hides its hand.
    """
    copy, view = match.copy(), View(match)
    copy.bookmark = Bookmark(is_study=True)
    copy.promote()
    amend(copy, {"title": "", "date": ""})
    humans = frozenset(seat for seat in view.seats if view.player(seat).kind == HUMAN)
    if copy.length or View(copy, humans).state == View(copy, frozenset(view.seats)).state:
        amend(copy, {f"seat{seat}": HUMAN for seat in view.seats})
    return copy


def to_play_on(match: Match, seat: Seat) -> Match:
    """The line so far, against the computer, with full clocks and fresh dice."""
    copy = rules.loads(write_line(match, match.step, with_seed=False, variations=False))
    copy.bookmark = Bookmark()
    amend(copy, {"title": "", "date": ""})  # a title could make it pass for a campaign's scenario
    return seated(copy, seat)
