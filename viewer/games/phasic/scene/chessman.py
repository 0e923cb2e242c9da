"""One chessman, standing on its tokens in a saucer of their mixed colour."""

from collections.abc import Iterable
from functools import partial

from panda3d.core import Point3, Vec3

from models.chessmen import chessman, fine_chessman, horn_sheath
from models.games.phasic import tokens as parts
from rules.core import Event, Seat
from rules.games.phasic.events import Checked
from rules.games.phasic.field import Cell, Kind, coordinates
from rules.games.phasic.phases import Phase, tokens
from rules.games.phasic.state import BLACK, WHITE, PieceId
from viewer.games.phasic.palette import letter
from viewer.games.phasic.scene.level import Level, order
from viewer.games.phasic.scene.materials import (
    ENAMELS,
    HORN,
    HORSES,
    PROFILE,
    SIDE_MATERIALS,
    SILVER,
)
from viewer.render import nodes
from viewer.render.animation import (
    Animation,
    Motion,
    Tween,
    at_once,
    during,
    ease,
    glide,
    hump,
    resize,
    swivel,
)
from viewer.render.disk_cache import kept_mesh
from viewer.render.entity import SceneObject
from viewer.render.materials import Material
from viewer.render.orbit import Orbit
from viewer.render.solids import detailed
from viewer.render.sound import Sound

_SCALE = 0.9  # of the figure, beside its tokens
_FALLEN_SCALE = 0.68
_CAUGHT = 0.8  # by this share of a change the tokens are in place, under the hopping figure
_SLIDE = Vec3(0.55, 0, 0)  # how far to the side a token starts or ends its slide


class Token(SceneObject):
    """A red, yellow or blue disc. A chessman's phase is the mix of those that it stands on."""

    def __init__(self, parent: SceneObject, colour: Phase) -> None:
        super().__init__(parent, f"{colour} token")
        self._disc = detailed(self, ENAMELS[colour], parts.token)

    def flip(self) -> Motion:
        """Turn over once about its middle, as a tossed coin does, which makes it flash."""
        middle = Vec3(0, parts.TOKEN_HEIGHT / 2, 0)

        def motion(share: float) -> None:
            self._disc.set_hpr(0, 360 * ease(share) % 360, 24 * hump(share))
            self._disc.set_pos(middle - self._disc.get_quat().xform(middle))

        return motion

    def slide_out(self) -> Motion:
        return at_once(
            glide(self, self.get_pos() + _SLIDE),
            during(0.5, 1, resize(self, 0)),
            lambda share: self.destroy() if share >= 1 else None,
        )


class Chessman(SceneObject):
    def __init__(
        self,
        parent: SceneObject,
        side: Seat,
        kind: Kind,
        id: PieceId = -1,
        cell: Cell | None = None,
    ) -> None:
        super().__init__(parent, f"{side} {kind}")
        self.side, self.kind, self.id = side, kind, id
        self.cell = cell  # None while it is off the field
        self.phase: Phase | None = None
        self.body = SceneObject(self, "body")  # may step aside, to let others be seen
        self._shadow = nodes.shadow(self.body, 0.24, depth=0.75, height=0.3)
        self._base = self.body.attach_new_node("base")
        self._is_sealed, self._is_lettered = False, True
        self._tokens: dict[Phase, Token] = {}
        self.figure = figure(self.body, kind, SIDE_MATERIALS[side])
        self.figure.set_scale(_SCALE)
        if (side, kind) == (BLACK, Kind.UNICORN):
            detailed(self.figure, HORN, horn_sheath)
        if kind in HORSES:  # the two sides look at each other
            self.figure.set_h(PROFILE if side == WHITE else -PROFILE)

    @property
    def height(self) -> float:
        return self.figure.get_y() + _SCALE * float(kept_mesh(chessman, self.kind).high[1])

    def face_camera(self, orbit: Orbit) -> None:
        """On the field, turn with the camera, so that its outline and its letter always show."""
        if self.cell is not None:
            self.body.set_h(orbit.yaw)

    def react(self, event: Event) -> Animation:
        if isinstance(event, Checked) and event.king.id == self.id:
            yield Tween(0, sound=Sound.WARNING)
            yield Tween(0.25, lambda share: self.set_y(0.16 * hump(share)))

    def belong_to(self, cell: Cell, level: Level) -> None:
        """Become a child of a cell's level, without moving yet."""
        self.cell, self.world_parent = cell, level
        nodes.order_shadow(self._shadow, order(coordinates(cell)[0]) + nodes.SHADOW_ORDER)

    def leave_cell(self) -> None:
        self.cell = None

    def fall(self, tray: SceneObject) -> Iterable[Motion]:
        """Leave the game: become a tray's child, and shrink a little."""
        self.cell, self.phase, self.world_parent = None, None, tray
        nodes.clear(self._base)
        self._shadow.set_scale(1)
        self._shadow.set_bin("fixed", nodes.SHADOW_ORDER)
        self.body.set_pos_hpr((0, 0, 0), (0, 0, 0))
        yield from (swivel(self, Vec3(0, 0, 0)), resize(self, _FALLEN_SCALE))
        yield glide(self.figure, Point3(0, 0, 0))

    def wear_shield(self, is_sealed: bool) -> None:
        """In a sealed cell, its letter is on a shield."""
        self._is_sealed = is_sealed
        self._make_base()

    def show_letter(self, is_shown: bool) -> None:
        if is_shown != self._is_lettered:
            self._is_lettered = is_shown
            self._make_base()

    def set_phase(self, phase: Phase) -> None:
        at_once(*self.change_phase(phase))(1)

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
                self._tokens[colour], arc = won[colour], 0.2 + 0.3 * storey
                won[colour].world_parent = self.body
                won[colour].set_hpr(0, 0, 0)
                yield during(0, _CAUGHT, won[colour].flip())
            elif colour not in self._tokens:
                self._tokens[colour] = Token(self.body, colour)
                self._tokens[colour].set_pos(_on_top_of(storey) - _SLIDE)
                self._tokens[colour].set_scale(1e-3)
            yield during(0, _CAUGHT, glide(self._tokens[colour], _on_top_of(storey), arc))
            yield during(0, 0.5, resize(self._tokens[colour], 1))
        yield glide(self.figure, _on_top_of(len(tokens(phase))), 0.55 if won else 0.12)
        yield lambda share: self._show_phase(phase) if share >= 0.6 else None

    def _show_phase(self, phase: Phase) -> None:
        if phase == self.phase:
            return
        self.phase = phase
        self.wear_shield(False)
        self._shadow.set_scale(1.85)

    def _make_base(self) -> None:
        nodes.clear(self._base)
        if self.phase:
            name = letter(self.phase) if self._is_lettered else None
            detailed(self._base, ENAMELS[self.phase], parts.saucer, name, self._is_sealed)
            if name and self._is_sealed:
                detailed(self._base, SILVER, parts.shield_rim).set_name("shield")


def figure(parent: nodes.Node, kind: Kind, material: Material) -> nodes.Node:
    fine = partial(kept_mesh, fine_chessman, kind)
    return nodes.solid(parent, kept_mesh(chessman, kind), material, "man", fine)


def _on_top_of(count: int) -> Point3:
    return Point3(0, parts.SAUCER_HEIGHT + count * parts.TOKEN_HEIGHT, 0)
