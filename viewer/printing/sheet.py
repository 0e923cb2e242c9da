"""An annotated game on pages of A4: a title, one column or two, and the pages' numbers."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice

from rules.core import OddboardError, View
from rules.core.annotations import MARK_MEANINGS
from rules.core.text import series
from rules.formats.book_order import main_line, result
from viewer.printing import EVERY
from viewer.printing.commentary import Commentary
from viewer.printing.diagram import PAPER, Diagram, rule
from viewer.ui import RIGHT, Panel, Rect, theme
from viewer.ui.blocks import Block, column, lines, row

PAGE = 980, 1386  # at which type of 16 is about 10 points
MOST_PAGES = 100

_MARGIN, _GUTTER, _FOOT = 56, 32, 30
_BODY = Rect(0, 0, *PAGE).inset(_MARGIN).cut_bottom(_FOOT, 0)[1]
_WIDEST_IN_A_COLUMN = 680  # a board that is any wider gets the page's whole width


def lay_out_sheet(view: View, every: int = EVERY) -> list[Block]:
    """The pages of the main line with its variations, and a diagram at least `every` few turns."""
    opening = Diagram.of(view, ())
    columns = 2 if opening.board().width <= _WIDEST_IN_A_COLUMN else 1
    width = _BODY.columns(columns, _GUTTER)[0].width
    commentary = Commentary(opening, width, every)
    blocks = chain(commentary.game(main_line(view.match, view.eyes)), _key(commentary))
    head = _head(view)
    heights = [_BODY.height - head.height] * columns + [_BODY.height] * columns * MOST_PAGES
    filled = list(islice(_fill(blocks, heights), columns * MOST_PAGES + 1))
    if len(filled) > columns * MOST_PAGES:
        raise OddboardError(f"the sheet would be past the limit of {MOST_PAGES} pages")
    bodies = [
        row((it._replace(width=width) for it in filled[at : at + columns]), _GUTTER, align=0)
        for at in range(0, len(filled), columns)
    ]
    bodies[0] = column([head, bodies[0]])
    return [
        _page(body, title_of(view), f"Page {number} of {len(bodies)}")
        for number, body in enumerate(bodies, start=1)
    ]


def title_of(view: View) -> str:
    return view.title or view.game.title


def _fill(blocks: Iterable[Block], heights: Iterable[float]) -> Iterator[Block]:
    """Columns of these heights. Space at the top of one is dropped."""
    rooms, held = iter(heights), list[Block]()
    room = next(rooms)
    for block in blocks:
        if not block.parts and (not held or block.height > room):
            continue
        if held and block.height > room:
            yield column(held)
            held, room = [], next(rooms)
        held.append(block if block.height <= room else block.scaled(room / block.height))
        room -= block.height
    yield column(held)


def _head(view: View) -> Block:
    width, outcome = _BODY.width, result(view.match)
    names = [*map(view.name, view.seats)]
    players = " against ".join(names) if len(names) == 2 else series(names)
    ending = outcome.describe(view.name) if outcome else ""
    facts = filter(None, [view.title and view.game.title, players, view.date, ending])
    title = islice(lines(title_of(view), theme.TITLE, width), 3)
    subtitle = lines(" · ".join(facts), theme.Style(16, colour=theme.MUTED), width)
    parts = [*title, *subtitle, Block(0, theme.GAP), rule(width, theme.TEXT, 1.5)]
    return column(parts).padded(0, 0, 0, theme.MARGIN)


def _key(commentary: Commentary) -> Iterator[Block]:
    """What the marks mean. It runs last, when they are all known."""
    used = [f"{a} {b}" for a, b in MARK_MEANINGS.items() if a in commentary.marks]
    if used:
        yield column(lines("Marks: " + " · ".join(used), theme.SMALL, commentary.width))


def _page(body: Block, title: str, number: str) -> Block:
    def draw_foot(panel: Panel, rect: Rect) -> None:
        panel.text(rect.cut_right(140)[1], title[:200], theme.SMALL)
        panel.text(rect, number, theme.SMALL, RIGHT)

    foot = Block.panel(_BODY.width, _FOOT, draw_foot).at(_BODY.x, _BODY.bottom + theme.PAD)
    return Block(*PAGE, body.at(_BODY.x, _BODY.y) + foot).on(PAPER)
