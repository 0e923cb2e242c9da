"""The field in perspective, for the rulebook: a line through the cube is a straight line here."""

from collections.abc import Iterable
from itertools import product

from rules.games.phasic.field import LEVELS, SIZE, Cell, coordinates
from rules.games.phasic.state import BLACK, WHITE, Piece
from viewer.games.phasic.diagram.levels import SHADES
from viewer.games.phasic.highlights import Path
from viewer.games.phasic.palette import SIDE_COLOURS, ink_on
from viewer.ui import CENTRE, Colour, Panel, Point, Rect, theme
from viewer.ui.blocks import Block
from viewer.ui.symbols import draw_symbol

# One step along a file, a rank and a level, on the page.
_FILE, _RANK, _LEVEL = 40 + 0j, 17 - 17j, -87j
_LEFT, _TOP = 22, 10
_SIZE = _LEFT + SIZE * (_FILE + _RANK).real + 2, _TOP - (3 * _LEVEL + SIZE * _RANK).imag + 2
_FIGURE = 36
_OUTLINES = {WHITE: theme.INK, BLACK: theme.TEXT}  # a head may rise above its level


def cube(
    pieces: Iterable[Piece], moves: Iterable[Path] = (), colour: Colour = theme.ACCENT
) -> Block:
    """The pieces, with a line along each move and a dot at its end."""
    standing, paths = sorted(pieces, key=lambda it: -coordinates(it.cell)[2]), list(moves)

    def draw(panel: Panel, _: Rect) -> None:
        for level in range(SIZE):
            _draw_level(panel, level)
        if paths:
            ends = [(_middle(it[0]), _middle(it[-1])) for it in paths]
            panel.shape(ends, colour.faded(0.75), 1.4)
            for end in (it[1] for it in ends):
                panel.disc(Rect.around(end, 8), colour)
        for piece in standing:
            x, y = _middle(piece.cell)
            figure = Rect.around((x, y - 0.33 * _FIGURE), _FIGURE)
            colours = SIDE_COLOURS[piece.side], ink_on(piece.side), _OUTLINES[piece.side]
            draw_symbol(panel, figure, piece.kind, *colours)

    return Block.panel(*_SIZE, draw)


def _draw_level(panel: Panel, level: int) -> None:
    def square(file: int, rank: int, side: int) -> list[Point]:
        corners = (0, 0), (side, 0), (side, side), (0, side), (0, 0)
        return [_point(level, file + x, rank + y) for x, y in corners]

    cells = product(range(SIZE), repeat=2)
    panel.shape([square(0, 0, SIZE)], SHADES[1])
    panel.shape([square(x, y, 1) for x, y in cells if (x + y + level) % 2 == 0], SHADES[0])
    panel.shape([square(0, 0, SIZE)], theme.DISABLED, 1)
    panel.text(Rect.around(_point(level, -0.6, 1), 20), LEVELS[level], theme.STRONG, CENTRE)


def _middle(cell: Cell) -> Point:
    level, file, rank = coordinates(cell)
    return _point(level, file + 0.5, rank + 0.5)


def _point(level: float, file: float, rank: float) -> Point:
    at = complex(_LEFT, _SIZE[1] - 1) + level * _LEVEL + file * _FILE + rank * _RANK
    return at.real, at.imag
