"""One chessman, standing on its tokens inside the ring of their mixed colour."""

from collections.abc import Iterable

from panda3d.core import Point3, Vec3

from models.chessmen import chessman
from models.games.phasic.furniture import RING_RADIUS, TOKEN_HEIGHT, phase_ring, token
from rules.core import Event, Seat
from rules.games.phasic.events import Checked
from rules.games.phasic.field import Cell, Kind, coordinates
from rules.games.phasic.phases import Phase, tokens
from rules.games.phasic.state import WHITE, PieceId
from viewer.games.phasic.palette import HORSES, LACQUERS, PROFILE, SIDE_MATERIALS, phase_badge
from viewer.games.phasic.scene.cube import Level, order
from viewer.render import nodes
from viewer.render.animation import Animation, Motion, Tween, during, glide, hump, resize
from viewer.render.camera import Orbit
from viewer.render.entity import SceneObject
from viewer.render.nodes import Node
from viewer.render.ray import Ray
from viewer.render.sound import Sound
from viewer.ui import Art

_SLIDE = Vec3(0.55, 0, 0)  # how far to the side a token starts or ends its slide


class Token(SceneObject):
    """A red, yellow or blue disc. A chessman's phase is the mix of those that it stands on."""

    def __init__(self, parent: SceneObject, colour: Phase) -> None:
        super().__init__(parent, f"{colour} token")
        nodes.solid(self, token(), LACQUERS[colour], "token")

    def slide_out(self) -> Motion:
        motions = glide(self, self.get_pos() + _SLIDE), during(0.5, 1, resize(self, 0))

        def motion(share: float) -> None:
            for each in motions:
                each(share)
            if share >= 1:
                self.destroy()

        return motion


class Chessman(SceneObject):
    def __init__(self, parent: SceneObject, side: Seat, kind: Kind, id: PieceId = -1) -> None:
        super().__init__(parent, f"{side} {kind}")
        self.side, self.kind, self.id = side, kind, id
        self.cell: Cell | None = None  # None while it is off the field
        self.phase: Phase | None = None
        self.yaw = 0.0  # the camera's
        self._shadow = nodes.shadow(self, 0.34)
        self._base = self.attach_new_node("base")
        self._letter: Node | None = None
        self._size = 1.0
        self._tokens: dict[Phase, Token] = {}
        self._man = nodes.solid(self, chessman(kind), SIDE_MATERIALS[side], "man")
        if kind in HORSES:  # the two sides look at each other
            self._man.set_h(PROFILE if side == WHITE else -PROFILE)

    @property
    def height(self) -> float:
        return self._man.get_y() + float(chessman(self.kind).high[1])

    def hit(self, ray: Ray) -> float | None:
        return ray.into(self).figure(self.height, 0.27 if self.phase else 0.22, 0.13)

    def face_camera(self, orbit: Orbit) -> None:
        """On the field, turn with the camera, so that the outline always shows the piece's kind."""
        self.yaw = orbit.yaw
        if self.cell is not None:
            self.set_h(orbit.yaw)

    def react(self, event: Event) -> Animation:
        if isinstance(event, Checked) and event.king.id == self.id:
            yield Tween(0, sound=Sound.WARNING)
            yield Tween(0.25, lambda share: self.set_y(0.16 * hump(share)))

    def belong_to(self, cell: Cell, level: Level) -> None:
        """Become a child of a cell's level, without moving yet."""
        self.cell, self.world_parent = cell, level
        self._shadow.set_bin("fixed", order(coordinates(cell)[0]) + nodes.SHADOW_ORDER)

    def wear_letter(self, scale: float) -> None:
        """Show the phase's letter, at a legible size even when the figure shares a cell."""
        self._size = scale
        if self._letter is not None:
            self._letter.set_scale(1 if scale == 1 else 0.9 / scale)
            self._letter.set_pos((0.27, 0, -0.5) if scale == 1 else (0, -0.23, -1))

    def set_phase(self, phase: Phase) -> None:
        for motion in list(self.change_phase(phase)):
            motion(1)

    def give_up_tokens(self) -> dict[Phase, Token]:
        given, self._tokens = self._tokens, {}
        return given

    def change_phase(self, phase: Phase, won: dict[Phase, Token] | None = None) -> Iterable[Motion]:
        """Old tokens slide out, and new ones slide in, or fly in if `won` in a capture."""
        for colour in set(self._tokens) - set(tokens(phase)):
            yield self._tokens.pop(colour).slide_out()
        for storey, colour in enumerate(tokens(phase)):
            arc = 0.0
            if won and colour in won:
                self._tokens[colour], arc = won[colour], 0.5 + 0.2 * storey
                won[colour].world_parent = self
                won[colour].set_hpr(0, 0, 0)
            elif colour not in self._tokens:
                self._tokens[colour] = Token(self, colour)
                self._tokens[colour].set_pos(Point3(0, storey * TOKEN_HEIGHT, 0) - _SLIDE)
                self._tokens[colour].set_scale(1e-3)
            yield glide(self._tokens[colour], Point3(0, storey * TOKEN_HEIGHT, 0), arc)
            yield during(0, 0.5, resize(self._tokens[colour], 1))
        yield glide(self._man, Point3(0, len(tokens(phase)) * TOKEN_HEIGHT, 0), 0.12)
        yield lambda share: self._show_phase(phase) if share >= 0.6 else None

    def _show_phase(self, phase: Phase) -> None:
        if phase == self.phase:
            return
        self.phase = phase
        nodes.clear(self._base)
        nodes.solid(self._base, phase_ring(), LACQUERS[phase], "ring")
        self._letter = nodes.badge(
            self._base, Art(phase_badge, (phase,)), 0.28, (0, 0, 0)
        ).get_child(0)
        self.wear_letter(self._size)
        self._shadow.set_scale(1.45 * RING_RADIUS / 0.34)
