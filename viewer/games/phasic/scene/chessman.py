"""One chessman, standing on its tokens inside the ring of their mixed colour."""

from collections.abc import Iterable

from panda3d.core import Point3, Vec3

from models.chessmen import chessman
from models.games.phasic.furniture import RING_RADIUS, TOKEN_HEIGHT, phase_ring, token
from rules.core.seats import Seat
from rules.games.phasic.field import Kind
from rules.games.phasic.phases import Phase, tokens
from rules.games.phasic.state import WHITE
from viewer.games.phasic.palette import HORSES, LACQUERS, PROFILE, SIDE_MATERIALS, phase_badge
from viewer.render import nodes
from viewer.render.animation import Motion, during, glide, resize
from viewer.render.nodes import Node
from viewer.render.ray import Ray
from viewer.ui.strokes import Art

_SLIDE = Vec3(0.55, 0, 0)  # how far to the side a token starts or ends its slide


class Chessman:
    def __init__(self, parent: Node, side: Seat, kind: Kind) -> None:
        self.side, self.kind = side, kind
        self.phase: Phase | None = None
        self.node = parent.attach_new_node(f"{side} {kind}")
        self._shadow = nodes.shadow(self.node, 0.34)
        self._base = self.node.attach_new_node("base")
        self._letter: Node | None = None
        self._scale = 1.0
        self._tokens: dict[Phase, Node] = {}
        self._man = nodes.solid(self.node, chessman(kind), SIDE_MATERIALS[side], "man")
        if kind in HORSES:  # the two sides look at each other
            self._man.set_h(PROFILE if side == WHITE else -PROFILE)

    @property
    def height(self) -> float:
        return self._man.get_y() + float(chessman(self.kind).high[1])

    def hit(self, ray: Ray) -> float | None:
        return ray.into(self.node).figure(self.height, 0.27 if self.phase else 0.22, 0.13)

    def stand_on(self, order: int) -> None:
        """`order` is that of the glass or felt underfoot."""
        self._shadow.set_bin("fixed", order + nodes.SHADOW_ORDER)

    def wear_letter(self, scale: float) -> None:
        """A figure that shrinks to share a cell keeps its letter legible, and wears it in front."""
        self._scale = scale
        if self._letter is not None:
            self._letter.set_scale(1 if scale == 1 else 0.9 / scale)
            self._letter.set_pos((0.27, 0, -0.5) if scale == 1 else (0, -0.23, -1))

    def set_phase(self, phase: Phase) -> None:
        for motion in list(self.change_phase(phase)):
            motion(1)

    def give_up_tokens(self) -> dict[Phase, Node]:
        given, self._tokens = self._tokens, {}
        return given

    def change_phase(self, phase: Phase, won: dict[Phase, Node] | None = None) -> Iterable[Motion]:
        """Old tokens slide out, and new ones slide in, or fly in if `won` in a capture."""
        for colour in set(self._tokens) - set(tokens(phase)):
            yield _slide_out(self._tokens.pop(colour))
        for storey, colour in enumerate(tokens(phase)):
            arc = 0.0
            if won and colour in won:
                self._tokens[colour], arc = won[colour], 0.5 + 0.2 * storey
                won[colour].wrt_reparent_to(self.node)
                won[colour].set_hpr(0, 0, 0)
            elif colour not in self._tokens:
                self._tokens[colour] = nodes.solid(self.node, token(), LACQUERS[colour], "token")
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
        self.wear_letter(self._scale)
        self._shadow.set_scale(1.45 * RING_RADIUS / 0.34)


def _slide_out(old: Node) -> Motion:
    motions = glide(old, old.get_pos() + _SLIDE), during(0.5, 1, resize(old, 0))

    def motion(share: float) -> None:
        for each in motions:
            each(share)
        if share >= 1:
            old.detach_node()

    return motion
