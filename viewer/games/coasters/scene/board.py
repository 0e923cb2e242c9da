"""The four coasters, and the three ways in which they are rearranged."""

from collections.abc import Iterable
from functools import partial

from panda3d.core import Mat3, Vec3

from rules.core import Event
from rules.games.coasters.board import OPENING_COLOURS, Square
from rules.games.coasters.board import Coaster as Placement
from rules.games.coasters.events import Aimed, Journey, Rearranged, Swapped, Tipped
from rules.games.coasters.state import State
from viewer.games.coasters.places import corner_place
from viewer.games.coasters.scene.coaster import Coaster
from viewer.render.animation import Animation, Tween, ease, hump
from viewer.render.entity import SceneObject
from viewer.render.sound import Sound

_CLEARANCE = 0.95  # enough for a coaster's corner to pass over the die, and a queen in a tray
_SPREAD = 0.36  # how far coasters part, as a share of their places, to spin without touching
_TIP_LEAN = 0.2
# How high each of two swapped coasters is lifted, and how much more it climbs on the way. The lower
# clears the standing queens, and the higher clears the lower's riders.
_FLIGHT_LEVELS = ((1.6, 0.75), (1.18, 0.0))
_FLIGHT_BOW = 0.55


class Board(SceneObject):
    def __init__(self, parent: SceneObject) -> None:
        super().__init__(parent, "board")
        self._coasters = {colour: Coaster(self, colour) for colour in OPENING_COLOURS}
        self._carriers: dict[Square, Coaster] = {}
        self.is_aloft = False

    def build(self, state: State) -> None:
        self._lay(state.coasters())

    def _lay(self, coasters: Iterable[Placement]) -> None:
        self.is_aloft = False
        for coaster in coasters:
            figure = self._coasters[coaster.colour]
            figure.lay(coaster)
            self._carriers |= dict.fromkeys(coaster.squares, figure)

    def carrier(self, square: Square) -> Coaster:
        """The coaster that lies on a square. Whatever is attached to it rides along."""
        return self._carriers[square]

    def react(self, event: Event) -> Animation:
        if not isinstance(event, Rearranged):
            return
        journeys, self.is_aloft = event.journeys, True
        match event:
            case Aimed():
                yield Tween(
                    0.18, *(partial(self._raise, j.before, 0, _CLEARANCE) for j in journeys)
                )
                yield Tween(0.6, *(partial(self._wheel, j) for j in journeys), sound=Sound.SLIDE)
                landings = (partial(self._raise, j.after, _CLEARANCE, 0) for j in journeys)
                yield Tween(0.18, *landings, sound=Sound.LAY)
            case Tipped(quarters=quarters):
                yield Tween(0.26, *(partial(self._tip, j.before, 0, 1) for j in journeys))
                yield Tween(0.36 + 0.08 * quarters, *(partial(self._spin, j) for j in journeys))
                landings = (partial(self._tip, j.after, 1, 0) for j in journeys)
                yield Tween(0.26, *landings, sound=Sound.LAY)
            case Swapped():
                flights = list(zip(journeys, _FLIGHT_LEVELS, strict=True))
                takeoffs = (partial(self._raise, j.before, 0, y) for j, (y, _) in flights)
                yield Tween(0.22, *takeoffs, sound=Sound.SLIDE)
                yield Tween(0.6, *(partial(self._fly, j, *level) for j, level in flights))
                landings = (partial(self._raise, j.after, y, 0) for j, (y, _) in flights)
                yield Tween(0.22, *landings, sound=Sound.LAY)
        self._lay(journey.after for journey in journeys)

    def _raise(self, coaster: Placement, start: float, end: float, share: float) -> None:
        height = start + (end - start) * ease(share)
        place = corner_place(coaster.corner) + Vec3(0, height, 0)
        self._coasters[coaster.colour].pose(place, coaster.turns)

    def _wheel(self, journey: Journey, share: float) -> None:
        """Swing a coaster round the middle of the board, in step with the others."""
        before, quarters = journey.before, journey.quarters * ease(share)
        place = Mat3.rotate_mat(-90 * quarters, Vec3(0, 1, 0)).xform(corner_place(before.corner))
        self._coasters[before.colour].pose(place + Vec3(0, _CLEARANCE, 0), before.turns + quarters)

    def _tip(self, coaster: Placement, start: float, end: float, share: float) -> None:
        self._hold(coaster, start + (end - start) * ease(share), 0)

    def _spin(self, journey: Journey, share: float) -> None:
        self._hold(journey.before, 1, journey.quarters * ease(share))

    def _hold(self, coaster: Placement, lift: float, quarters: float) -> None:
        """Lift a coaster, move it outward and tilt it."""
        home = corner_place(coaster.corner)
        place = home * (1 + _SPREAD * lift) + Vec3(0, 1.15 * _CLEARANCE * lift, 0)
        lean = Vec3(home).normalized() * _TIP_LEAN * lift
        self._coasters[coaster.colour].pose(place, coaster.turns + quarters, lean)

    def _fly(self, journey: Journey, height: float, climb: float, share: float) -> None:
        """Fly a coaster over the middle of the board, banking into the curve."""
        before, t = journey.before, ease(share)
        start, end = corner_place(before.corner), corner_place(journey.after.corner)
        aside = Vec3(0, 1, 0).cross(end - start).normalized()
        # The higher passes to the north, so that from the south it does not hide the lower.
        if ((aside.z, aside.x) > (0, 0)) != (climb > 0):
            aside = -aside
        detour = (aside * _FLIGHT_BOW - (start + end) / 2) * hump(t)
        place = start + (end - start) * t + detour + Vec3(0, height + climb * hump(share), 0)
        turns, lean = before.turns + journey.quarters * t, aside * -0.12 * hump(t)
        self._coasters[before.colour].pose(place, turns, lean)
