"""The timeline of a review: a band for each seat, as thick as its chances, to scrub along."""

from collections.abc import Callable
from functools import partial

from rules.ai.chances import Shares
from rules.coach.review import Graph
from rules.core import Names, Seat
from viewer.modes.analysis.review import Review
from viewer.ui import CENTRE, Colour, Panel, Point, Rect, Spot, Ui, theme
from viewer.ui.text import first_fitting

# From the top down. Neighbours differ in lightness, and hue is left to the games.
_BANDS = (
    Colour(214, 220, 232),
    Colour(66, 78, 106),
    Colour(146, 160, 190),
    Colour(104, 88, 76),
    Colour(188, 196, 214),
    Colour(90, 104, 136),
    Colour(166, 176, 200),
    Colour(78, 66, 58),
)
_FLAG = 20


def band(seat: Seat) -> Colour:
    return _BANDS[(seat - 1) % len(_BANDS)]


def shares_at(graph: Graph, step: int) -> Shares:
    """Each seat's chance of winning at the last sampled step up to this one."""
    return graph[max(sampled for sampled in graph if sampled <= step)]


def draw_legend(panel: Panel, row: Rect, graph: Graph, step: int, names: Names) -> None:
    seats, now = _seats(graph), shares_at(graph, step)
    for seat, cell in zip(seats, row.columns(len(seats), 4), strict=True):
        swatch, cell = cell.cut_left(12, 5)
        panel.box(Rect.around(swatch.centre, 12), band(seat), 3, theme.MUTED)
        share = f"{now.get(seat, 0):.0%}"
        options = f"{names(seat)}  {share}", f"{seat}: {share}", str(seat)
        words = first_fitting(options, theme.LABEL, cell.width)
        is_ahead = now.get(seat) == max(now.values())
        panel.text(cell, words, theme.LABEL if is_ahead else theme.SMALL)


def draw_timeline(
    ui: Ui, rect: Rect, review: Review, step: int, last: int, go: Callable[[int], object]
) -> None:
    def across(at: int) -> float:
        return rect.x + rect.width * at / max(last, 1)

    def scrub(point: Point) -> None:
        go(round((point[0] - rect.x) / rect.width * last))

    panel = ui.layer(rect)
    panel.box(rect, theme.SUNKEN, 0)
    panel.spot(Spot("timeline", rect.inset(-6, 0), drag=scrub))
    panel.spot(Spot("timeline wheel", rect, scroll=lambda by: go(step + by)))
    if review.graph:
        _draw_bands(panel, rect, review.graph, across)
    elif review.is_busy:
        panel.text(rect, "Weighing up each turn…", theme.SMALL, CENTRE)

    cursor = Rect(round(across(step)) - 3, rect.y - 3, 6, rect.height + 6)
    ui.layer(cursor).box(cursor, theme.ACCENT, 3, theme.INK)
    for number, point in enumerate(review.points, 1):
        y = rect.y + 12 if number % 2 else rect.bottom - 12  # so that neighbours do not overlap
        flag = Rect.around((round(across(point.step)), y), _FLAG)
        layer = ui.layer(flag)
        layer.spot(Spot(("flag", number), flag, partial(go, point.step), tip="A turning point"))
        draw_flag(layer, flag, number)


def draw_flag(panel: Panel, rect: Rect, number: int) -> None:
    panel.disc(rect, theme.GUIDE, theme.INK)
    panel.text(rect, str(number), theme.LABEL.tinted(theme.ON_COLOUR), CENTRE)


def _draw_bands(panel: Panel, rect: Rect, graph: Graph, across: Callable[[int], float]) -> None:
    """Draw the seats' bands, each filled down to the bottom over the one before."""
    foot = [(rect.right, rect.bottom), (rect.x, rect.bottom)]
    for seat in _seats(graph):
        top = [
            (across(step), rect.y + rect.height * sum(v for s, v in shares.items() if s < seat))
            for step, shares in graph.items()
        ]
        panel.shape([[*top, *foot]], band(seat))
    middle = rect.centre[1]
    panel.shape([[(rect.x, middle), (rect.right, middle)]], theme.INK.faded(0.35), 1)


def _seats(graph: Graph) -> list[Seat]:
    return sorted({seat for shares in graph.values() for seat in shares})
