"""A scenario's card at the table."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial

from rules.lessons.scenario import Result, Scenario
from viewer.table.layout import RIGHT_WIDTH, Layout
from viewer.ui import Icon, Rect, Spot, Ui, text_height, theme
from viewer.ui.widgets import button, surface

_TITLE = theme.Style(19, "Semibold")
_HEAD, _BUTTON = 44, 28
_FOLD: Icon = (((6, 15), (12, 9), (18, 15)),)
_UNFOLD: Icon = (((6, 9), (12, 15), (18, 9)),)


class Page(Enum):
    STORY = auto()
    IDEA = auto()
    FOLDED = auto()


def draw(
    ui: Ui,
    layout: Layout,
    scenario: Scenario,
    label: str,
    result: Result | None,
    page: Page,
    turn_to: Callable[[Page], object],
) -> None:
    """The card tells the story or the idea. After a win it praises, and after a loss it helps."""
    is_open, is_won = page is not Page.FOLDED, result is Result.WON
    words = scenario.hint if result or page is Page.IDEA else scenario.text
    words = scenario.praise if is_won else words or scenario.text
    has_button = is_open and bool(scenario.hint) and not result
    # The story and the idea get one height, so that the button stays under the pointer.
    texts = (scenario.text, scenario.hint) if has_button else (words,)
    body = max(text_height(it, theme.BODY, RIGHT_WIDTH - 2 * theme.PAD) for it in texts)
    body += 4 + (_BUTTON + theme.GAP) * has_button
    height = _HEAD + 2 * theme.PAD + body * is_open
    colour = theme.ACCENT if is_won else theme.GUIDE
    rect = layout.beside_board(height)
    panel = ui.panel(rect, colour, theme.PANEL.mixed(colour, 0.07))

    head, room = rect.inset(theme.PAD).cut_top(_HEAD, 4)
    above, title = head.cut_top(18, 0)
    panel.text(above, f"{label} · won" if is_won else label, theme.LABEL.tinted(theme.MUTED))
    panel.text(title, scenario.title, _TITLE.tinted(colour))
    fold = Rect(rect.right - 32, rect.y + 8, 24, 24)
    flip = partial(turn_to, Page.FOLDED if is_open else Page.STORY)
    surface(panel, Spot("Fold", fold, flip, tip="Fold" if is_open else "Unfold"), theme.CLEAR)
    panel.icon(fold.inset(3), _FOLD if is_open else _UNFOLD, theme.MUTED)
    if has_button:
        cell, room = room.cut_bottom(_BUTTON)
        is_told = page is Page.IDEA
        turn = partial(turn_to, Page.STORY if is_told else Page.IDEA)
        button(panel, cell, "Back to the story" if is_told else "Show the idea", turn, key="Idea")
    if is_open:
        panel.paragraph(room, words)
