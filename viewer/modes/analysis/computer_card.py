"""The computer's card: each seat's chances, and the three best turns."""

from collections.abc import Hashable
from functools import partial

from rules.ai.chances import final_shares
from rules.analysis.assessment import DEEPENING, Chances, Line
from rules.core import CHANCE
from rules.core.text import capital
from viewer.modes.analysis import signs
from viewer.modes.analysis.adviser import Adviser
from viewer.modes.analysis.controller import AnalysisController
from viewer.modes.analysis.signs import EMBLEM, ROW, WORDS
from viewer.modes.analysis.suggestion import Suggestion
from viewer.table.tools import Tool
from viewer.ui import RIGHT, Panel, Rect, Spot, Ui, theme
from viewer.ui.widgets import surface

_HEAD, _BAR, _BORDER = 26, 6, 5
_LINES = 3
_MOST_NAMED = 4  # seats, under the bar


def card_height(board: AnalysisController) -> int:
    return 2 * _BORDER + _HEAD + board.adviser.is_on * (_BAR + 4 + (1 + _LINES) * ROW)


def draw_card(ui: Ui, rect: Rect, board: AnalysisController, switch: Tool) -> None:
    panel = ui.panel(rect)
    head, body = rect.inset(theme.PAD, _BORDER).cut_top(_HEAD, 2)
    cell, head = head.cut_right(_HEAD, 0)
    signs.draw_tool(panel, cell.moved(6, 0), switch)
    panel.text(head, _title(board.adviser), theme.LABEL)
    if not board.adviser.is_on:
        return
    bar, body = body.cut_top(_BAR, 2)
    legend, body = body.cut_top(ROW, 0)
    panel.box(bar, theme.SUNKEN, _BAR / 2)
    assessment, looks = board.adviser.opinion
    view, outcome = board.session.view, board.match.outcome
    if outcome:
        _draw_chances(panel, bar, legend, board, Chances(final_shares(outcome, len(view.seats))))
    else:
        _draw_depth(panel, head, looks)
    if assessment:
        _draw_chances(panel, bar, legend, board, assessment.chances)
    lines = board.adviser.lines
    for (key, line), row in zip(lines.items(), body.rows(_LINES, 0), strict=False):
        _draw_line(panel, row, board, key, line)
    if not lines:
        panel.paragraph(body.cut_top(4, 0)[1], _why_no_lines(board), theme.SMALL)


def _title(adviser: Adviser) -> str:
    """It says which position the card is about, when the board shows an earlier one."""
    if not adviser.is_on:
        return "The computer is off"
    return "After the mistake" if adviser.is_before_mistake else "Computer"


def _why_no_lines(board: AnalysisController) -> str:
    assessment, looks = board.adviser.opinion
    if board.match.outcome:
        return "The game ends here. Step back to try something else."
    if board.match.to_act is CHANCE:
        return f"The best turns depend on the {board.rolls.verb} that comes next."
    if assessment:
        return "Every choice here needs a card that you cannot see."
    return "The search broke off." if looks else "It is thinking…"


def _draw_depth(panel: Panel, head: Rect, looks: int) -> None:
    """A dot fills for each look, and each look is longer than the last."""
    room = head.cut_right(11 * len(DEEPENING))[0]
    is_done = looks == len(DEEPENING)
    tip = "It has looked as far as it will." if is_done else "It is still looking deeper."
    panel.spot(Spot("depth", room, tip=tip))
    for look, cell in enumerate(room.columns(len(DEEPENING), 0)):
        fill = theme.ACCENT if look < looks else theme.CLEAR
        panel.disc(Rect.around(cell.centre, 7), fill, theme.CLEAR if fill.alpha else theme.DISABLED)


def _draw_chances(
    panel: Panel, bar: Rect, legend: Rect, board: AnalysisController, chances: Chances
) -> None:
    view, panels, shares = board.session.view, board.table.panels, chances.shares
    is_sure, x = bool(chances.forced or board.match.outcome), bar.x
    for seat in view.seats:
        width = shares.get(seat, 0) * bar.width
        if width >= 2:
            part = Rect(x, bar.y, width - 1, bar.height)
            panel.box(part, panels.seat_colour(seat), min(2, width / 2 - 1), theme.INK.faded(0.3))
        x += width
    told = (f"{view.name(it)} {signs.percent(shares.get(it, 0), is_sure)}" for it in view.seats)
    panel.spot(Spot("chances", legend, tip=f"Expected share of the win\n{' · '.join(told)}"))
    if chances.victor:
        emblem, legend = legend.cut_left(EMBLEM, 6)
        panels.draw_emblem(panel, Rect.around(emblem.centre, EMBLEM), chances.victor)
        wordings = f"{view.name(chances.victor)} wins: {chances.forced}", capital(chances.forced)
        signs.draw_words(panel, legend, wordings, theme.LABEL.tinted(theme.GUIDE))
        return
    named = sorted(sorted(view.seats, key=lambda it: -shares.get(it, 0))[:_MOST_NAMED])
    for index, seat in enumerate(named):
        cell = Rect(legend.x + index * (legend.width - 56) / (len(named) - 1), legend.y, 60, ROW)
        emblem, cell = cell.cut_left(EMBLEM, 4)
        panels.draw_emblem(panel, Rect.around(emblem.centre, EMBLEM), seat)
        panel.text(cell, signs.percent(shares.get(seat, 0), is_sure), theme.LABEL)


def _draw_line(
    panel: Panel, row: Rect, board: AnalysisController, key: Hashable, line: Line
) -> None:
    view, chances = board.session.view, line.chances
    suggestion = Suggestion(view, board.match.step, line.actions)
    fill = theme.RAISED if board.adviser.pointed == key else theme.CLEAR
    surface(panel, Spot(key, row.inset(-6, 0), partial(board.follow, key)), fill)
    share = chances.shares.get(view.game.turn(view.state), 0)
    cell, row = row.cut_left(38)
    style = theme.LABEL.tinted(theme.GUIDE)
    panel.text(cell, signs.percent(share, bool(chances.forced)), style, RIGHT)
    signs.draw_words(panel, row, suggestion.wordings(), WORDS)
