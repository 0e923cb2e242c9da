"""The choice of a phase, offered as near to the target cell as it can be without hiding play."""

import math
from functools import lru_cache

import numpy as np

from rules.core import Pick
from rules.core.bits import each
from rules.games.phasic.actions import Enter, Move
from rules.games.phasic.field import ALL_CELLS, RANGE, SIZE, Cell, Kind, coordinates
from rules.games.phasic.phases import RING, tokens
from rules.games.phasic.picks import CellPick, PhasePick, PiecePick, SparePick
from rules.games.phasic.queries import could_be_taken
from rules.games.phasic.state import BOX, State
from viewer.games.phasic.palette import HUES
from viewer.games.phasic.signs import draw_phase, draw_warning
from viewer.table.diagram import places_in
from viewer.table.panels import Locate
from viewer.table.scene import SceneContext
from viewer.ui import Point, Rect, Spot, Ui, theme
from viewer.ui.widgets import surface

_SLOT = 46, 52
_PAD = 4
_MOST_ACROSS = 3
_MARGIN = 18  # for a diagram's coordinates
_SHORT_OF_CELL = 26
_GRID = 12  # between the places that are tried


def draw_chooser(ui: Ui, board: Rect, context: SceneContext[State], locate: Locate) -> None:
    picks = [pick for pick in map(PhasePick, RING) if pick in context.offered]
    target = context.chosen[-1] if picks else None
    if not isinstance(target, CellPick):
        return
    columns, rows = min(len(picks), _MOST_ACROSS), -(-len(picks) // _MOST_ACROSS)
    size = columns * _SLOT[0] + 2 * _PAD, rows * _SLOT[1] + 2 * _PAD
    panels = tuple(spot.rect for spot in ui.spots if spot.key is None)
    avoided = *panels, *_in_play(ui, context.state, target.cell, locate)
    cell = locate(target) or board.centre
    rect = _clearest(size, cell, board, avoided)
    _draw_leader(ui, rect, cell)
    panel = ui.panel(rect, theme.ACCENT)
    slots = rect.inset(_PAD).grid(rows, columns, 0)
    for pick, slot in zip(picks, slots, strict=False):
        fill = theme.HOVERED if pick == context.hover else theme.CLEAR
        surface(panel, Spot(pick, slot, stands_for=(pick,)), fill)
        disc = Rect.around((slot.centre[0], slot.y + 21), 34)
        draw_phase(panel, disc, pick.phase)
        mix = tokens(pick.phase)
        row = Rect.around((slot.centre[0], slot.bottom - 7), 15 * len(mix), 6)
        for token, chip in zip(mix, row.columns(len(mix), 2), strict=True):
            panel.box(chip, HUES[token], 2)
        if is_risky(context, pick):
            draw_warning(panel, Rect.around((disc.right - 5, disc.y + 4), 20))


def _draw_leader(ui: Ui, chooser: Rect, cell: Point) -> None:
    """A line to the cell that it is about, since it keeps clear of the pieces wherever it can."""
    start = np.clip(cell, (chooser.x, chooser.y), (chooser.right, chooser.bottom))
    if (length := math.dist(start, cell)) > 2 * _SHORT_OF_CELL:
        end = cell + (start - cell) * _SHORT_OF_CELL / length
        room = Rect(*np.minimum(start, end).tolist(), *abs(start - end).tolist()).inset(-3)
        ui.layer(room).shape([[tuple(start), tuple(end)]], theme.ACCENT, 1.5)


def is_risky(context: SceneContext[State], pick: PhasePick) -> bool:
    actions = context.offered.get(pick, ())
    return any(could_be_taken(context.state, a) for a in actions if isinstance(a, Enter | Move))


def _in_play(ui: Ui, state: State, target: Cell, locate: Locate) -> list[Rect]:
    """What must stay in sight: the target's level, its neighbours, and every piece."""
    level = [it for it in each(ALL_CELLS) if coordinates(it)[0] == coordinates(target)[0]]
    near = dict.fromkeys((target, *level, *each(RANGE[Kind.KING][target])))
    cells = list(map(CellPick, near))
    men: list[Pick] = [cells[0], *(PiecePick(it.cell, it.phase) for it in state.field)]
    men += [SparePick(*it) for it in dict.fromkeys(BOX)]
    here, beside = locate(cells[0]), locate(CellPick(target ^ SIZE))  # on the next file
    if here is None or beside is None:
        return []
    places = places_in(ui.spots)
    if cells[0] in places and places[cells[0]].centre == here:  # the flat view
        return [rect.inset(-_MARGIN) for rect in places.values()]
    unit = max(math.dist(here, beside), 60)
    floors = [Rect.around(at, 1.9 * unit, 0.6 * unit) for at in filter(None, map(locate, cells))]
    feet = filter(None, map(locate, men))
    return floors + [Rect.around((x, y - 0.3 * unit), 0.7 * unit, 1.15 * unit) for x, y in feet]


@lru_cache(maxsize=2)
def _clearest(size: Point, near: Point, room: Rect, avoided: tuple[Rect, ...]) -> Rect:
    """Of the places in `room` that cover least of what is to be avoided, the nearest."""
    xs = np.arange(round(room.x), max(room.right - size[0], room.x + 1), _GRID)
    ys = np.arange(round(room.y), max(room.bottom - size[1], room.y + 1), _GRID)
    x, y, width, height = np.reshape(avoided, (-1, 4)).T[:, :, None]
    across = (np.minimum(xs + size[0], x + width) - np.maximum(xs, x)).clip(0)
    down = (np.minimum(ys + size[1], y + height) - np.maximum(ys, y)).clip(0)
    away = np.hypot(xs[:, None] + size[0] / 2 - near[0], ys + size[1] / 2 - near[1])
    column, row = np.unravel_index(np.argmin(10 * across.T @ down + away), away.shape)
    return Rect(float(xs[column]), float(ys[row]), *size)
