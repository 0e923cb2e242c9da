"""A side's progress towards the target, as a bar with a segment for each capture."""

from rules.core import Seat
from rules.games.phasic.state import Race
from viewer.games.phasic.panels.wording import race_rule
from viewer.ui import Panel, Rect, Spot, theme

_WIDTH, _HEIGHT = 76, 9


def draw_race_bar(panel: Panel, body: Rect, race: Race, side: Seat, title: str) -> Rect:
    """Draw at the right of a seat's figures, and return the room that is left."""
    panel.spot(Spot(("race", side), body, tip=f"{title}\n{race_rule(race)}"))
    bar, words = body.cut_right(_WIDTH, 4)
    bar = Rect.around(bar.centre, _WIDTH, _HEIGHT)
    for count, segment in enumerate(bar.columns(race.target, 2 if race.target < 10 else 1)):
        panel.box(segment, theme.ACCENT if count < race.captures(side) else theme.DISABLED, 2)
    return words
