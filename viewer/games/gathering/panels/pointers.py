"""Signs at the edge of the view for the pieces that matter and are out of it."""

import cmath
from collections.abc import Callable, Sequence
from functools import partial

from rules.coach.danger import pieces_at_risk
from rules.games.gathering.board import Piece
from rules.games.gathering.cards import Card
from rules.games.gathering.picks import PiecePick
from rules.games.gathering.queries import threats
from rules.games.gathering.state import State
from rules.games.gathering.tiles import Tile
from viewer.games.gathering.holdings import holder
from viewer.games.gathering.panels.hand import READY, TUCKED
from viewer.games.gathering.places import concerns
from viewer.games.gathering.scene.dungeon import point
from viewer.render.camera import Camera
from viewer.table.layout import BAR_HEIGHT
from viewer.table.panels import DrawSign
from viewer.table.scene import SceneContext
from viewer.table.seat_style import seat_style
from viewer.ui import Panel, Point, Rect, Spot, Ui, theme
from viewer.ui.symbols import draw_symbol

_DISC, _SIDE = 34, 50
_MOST = 6
_TOP = BAR_HEIGHT + theme.PAD
_TIP = 25 + 0j, 15 + 8j, 15 - 8j
_TURN = cmath.pi / 24
_SLIDES = sorted(range(-10, 11), key=abs)  # how many discs along the edge one may give way


def draw_pointers(
    ui: Ui,
    context: SceneContext[State],
    camera: Camera,
    pieces: Sequence[Rect],
    go_to: Callable[[Sequence[Tile]], object],
) -> None:
    """Point to the seat's own pieces, and to whatever attacks them. A click goes there."""
    state, seat = context.state, holder(context)
    in_danger = {it.twin for it in threats(state)}
    at_risk = {it.place for it in context.threats}
    solid = [it.rect for it in ui.spots if it.key is None]
    sight = ui.screen.cut_top(_TOP, 0)[1].cut_bottom(TUCKED, 0)[1]
    room, taken = sight.cut_bottom(READY - TUCKED, 0)[1].inset(_SIDE / 2), [*pieces, *solid]
    hidden = []
    for piece in filter(None, map(state.board.piece_on, concerns(state.board, seat))):
        at = camera.project(point(piece.tile, 0.4))
        is_seen = sight.holds(at) and not any(it.holds(at) for it in solid)
        # While danger is shown, the table points to attackers and their prey.
        is_danger = context.threats and (piece.seat != seat or PiecePick(piece.tile) in at_risk)
        hidden += [] if is_seen or is_danger else [(piece, at)]
    for piece, at in hidden[:_MOST]:
        if rect := _free_place(room, at, taken):
            taken.append(rect)
            _draw_pointer(ui, rect, at, piece, piece.seat != seat or piece in in_danger)
            tip = f"{context.names(piece.seat)}’s {piece}\nClick to look there."
            look = partial(go_to, [piece.tile])
            ui.spots.append(Spot(("pointer", piece.id), rect, look, tip=tip, is_tab_stop=False))


def name_hidden_risks(context: SceneContext[State], camera: Camera) -> list[tuple[DrawSign, str]]:
    """An entry for the Danger card, since a sign at the edge cannot say which tile it means."""
    at_risk = pieces_at_risk(context.threats)
    tiles = sorted(it.tile for it in at_risk if isinstance(it, PiecePick))
    names = [str(it) for it in tiles if not camera.shows(point(it))]
    if len(names) > _MOST:
        names[_MOST - 1 :] = [f"{len(names) - _MOST + 1} more"]
    return [(draw_pointer_sign, f"At risk out of view: {', '.join(names)}")] if names else []


def draw_pointer_sign(panel: Panel, rect: Rect) -> None:
    """A small pointer, for the legend."""
    (x, y), disc = rect.centre, rect.inset(1)
    panel.shape([[(x + 14, y), (x + 7, y + 5), (x + 7, y - 5)]], theme.TEXT)
    panel.disc(disc, theme.INK, theme.TEXT, 1.5)
    draw_symbol(panel, disc.inset(3), Card.TWIN, theme.CHALK, theme.INK)


def _free_place(room: Rect, toward: Point, taken: Sequence[Rect]) -> Rect | None:
    centre = complex(*room.centre)
    way = complex(*toward) - centre or 1
    across, down = 2 * abs(way.real) / room.width, 2 * abs(way.imag) / room.height
    edge, along = centre + way / max(across, down), 1j if across > down else 1
    barred, allowed = [it.inset(-_DISC / 2) for it in taken], room.inset(-1)
    for slide in _SLIDES:
        at = edge + along * slide * (_DISC + 4)
        place = round(at.real), round(at.imag)
        if allowed.holds(place) and not any(it.holds(place) for it in barred):
            return Rect.around(place, _DISC)
    return None


def _draw_pointer(ui: Ui, disc: Rect, toward: Point, piece: Piece, is_urgent: bool) -> None:
    """The tip has its own layer and turns in steps, so that orbiting seldom repaints either."""
    centre, rim = complex(*disc.centre), theme.DANGER.on(False) if is_urgent else theme.CHALK
    way = cmath.rect(1, round(cmath.phase(complex(*toward) - centre) / _TURN) * _TURN)
    tips = [centre + it * way for it in _TIP]
    ui.layer(Rect.around(disc.centre, _SIDE)).shape([[(it.real, it.imag) for it in tips]], rim)
    panel = ui.layer(disc)
    panel.disc(disc, theme.INK, rim, 4 if is_urgent else 1.5)
    draw_symbol(panel, disc.inset(5), piece.kind, seat_style(piece.seat).colour, theme.INK)
