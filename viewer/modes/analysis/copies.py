"""The matches that come off the board: a study of its own, and a game to play on in."""

import rules
from rules.coach.showcases import seated
from rules.core import HUMAN, Match, Seat, View
from rules.core.bookmark import Bookmark
from rules.core.seating import amend
from rules.core.variations import Variations
from rules.formats.record_writer import write_line
from rules.setup.draft import Draft


def as_study(match: Match) -> Match:
    """A copy whose main line is the current one, in which nobody has played."""
    copy = match.copy()
    copy.set_bookmark(Bookmark(is_study=True))
    Variations(copy).make_main_line()
    amend(copy, {"title": "", "date": ""} | {f"seat{seat}": HUMAN for seat in View(copy).seats})
    return copy


def without_secrets(view: View) -> Match:
    """The match or, if the view hides anything, its position with that dealt afresh."""
    hides_nothing = view.state == View.unfiltered(view.match).state
    return view.match if hides_nothing else Draft.of(view).match()


def to_play_on(view: View, seat: Seat) -> Match:
    """The line so far, against the computer, with full clocks and fresh dice."""
    match = without_secrets(view)
    copy = rules.loads(write_line(match, match.step, with_seed=False, variations=False))
    copy.set_bookmark(Bookmark())
    amend(copy, {"title": "", "date": ""})  # a title could make it pass for a campaign's scenario
    return seated(copy, seat)
