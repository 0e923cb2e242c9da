"""The words that stand round the wheel: coordinates, and a tab on each board."""

from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial

from panda3d.core import Point3

from rules.core.text import counted
from rules.games.wheel.squares import AXLE_RANK, RANK_NAMES
from viewer.games.wheel.highlights import Highlights
from viewer.games.wheel.scene.paddle import Paddle
from viewer.games.wheel.scene.wheel import Wheel
from viewer.render.camera import Camera
from viewer.table.seat_style import draw_emblem
from viewer.ui import CENTRE, Command, Point, Rect, Spot, Ui, theme
from viewer.ui.text import measure
from viewer.ui.widgets import surface

_OUT = 1.12  # from the middle of the outermost square


def draw_labels(
    ui: Ui,
    room: Rect,
    camera: Camera,
    wheel: Wheel,
    highlights: Highlights,
    turn_to: Callable[[int], object],
) -> None:
    """Draw the labels, at the end of the axle that is nearer to the camera."""
    way = 1 if camera.orbit.axes()[2][0] <= 0 else -1
    level = wheel.paddles[wheel.level]
    for point, text in () if level.angle else _coordinates(level, way):
        if room.holds(at := camera.project(point)):
            _draw_coordinate(ui, at, text)

    counts, last = Counter(square.board for square in highlights.targets), Rect(0, 0, 0, 0)
    for paddle in sorted(wheel.paddles[1:], key=lambda paddle: paddle.angle):
        files, last_rank = _span(paddle)
        corner = paddle.point(last_rank - 1.3, (files[-1] if way > 0 else files[0]) + 1.2 * way)
        if room.inset(-24).holds(at := camera.project(corner)):
            # A board that is turned away says how many of the present choices are on it.
            waiting = 0 if wheel.is_open(paddle.board) else counts[paddle.board]
            width = round(measure(_tab_words(paddle.board, waiting), theme.LABEL)) + 32
            rect = Rect(round(at[0] - width / 2), round(at[1] - 11), width, 22).kept_in(room)
            if last.inset(-width / 2, -11).holds(rect.centre):
                rect = rect._replace(y=last.bottom + 2).kept_in(room)
            _draw_tab(ui, last := rect, paddle.board, waiting, partial(turn_to, paddle.board))


def _draw_coordinate(ui: Ui, at: Point, text: str) -> None:
    """Draw a coordinate on its own background, since a board may be behind it."""
    rect = Rect.around((round(at[0]), round(at[1])), 18)
    panel = ui.layer(rect)
    panel.disc(rect, theme.SUNKEN.faded(0.7))
    panel.text(rect, text, theme.SMALL, CENTRE)


def _span(paddle: Paddle) -> tuple[range, int]:
    _, ranks, files = zip(*(paddle.present | paddle.vanished), strict=True)
    return range(min(files), max(files) + 1), min(ranks)


def _coordinates(paddle: Paddle, way: int) -> Iterator[tuple[Point3, str]]:
    files, last_rank = _span(paddle)
    for file in files:
        yield paddle.point(last_rank - _OUT, file, -0.2), str(file)
    edge = (files[-1] if way > 0 else files[0]) + _OUT * way
    for rank in range(last_rank, AXLE_RANK):
        yield paddle.point(rank, edge, -0.3), RANK_NAMES[rank]


def _tab_words(board: int, waiting: int) -> str:
    return f"{board} ◆{waiting}" if waiting else str(board)


def _draw_tab(ui: Ui, rect: Rect, board: int, waiting: int, turn: Command) -> None:
    panel, tip = ui.layer(rect), f"Turn board {board} level"
    if waiting:
        tip += f"\nIt has {counted(waiting, 'square')} that you can pick."
    fill, ink = (theme.ACCENT, theme.INK) if waiting else (theme.RAISED, theme.TEXT)
    surface(panel, Spot(("tab", board), rect, turn, tip=tip), fill, 11)
    symbol, rest = rect.inset(3).cut_left(16, 0)
    draw_emblem(panel, symbol, board)
    panel.text(rest, _tab_words(board, waiting), theme.LABEL.tinted(ink), CENTRE)
