"""The bar over the board, which says what a click would do, and the thing under the pointer."""

from rules.core.text import as_sentence
from rules.setup.drafting import HandPick
from viewer.modes.setup.controller import SetupController
from viewer.modes.setup.input import SetupInput
from viewer.modes.setup.pages import ERASER
from viewer.table.prompt import say
from viewer.ui import Rect, Ui, theme

_CARRIED, _BESIDE = 56, 36


def draw_prompt(ui: Ui, rect: Rect, controller: SetupController, cursor: SetupInput) -> None:
    panel = ui.panel(rect, theme.DANGER if controller.complaint else theme.EDGE)
    if controller.complaint:
        say(panel, rect.inset(5), as_sentence(controller.complaint), theme.DANGER)
    else:
        say(panel, rect.inset(5), _instruction(controller, cursor), theme.TEXT)


def _instruction(controller: SetupController, cursor: SetupInput) -> str:
    held, hover = controller.in_hand, controller.table.hover
    if controller.is_erasing:
        return "Click whatever you want to remove."
    if held is None:
        return "Drag pieces in from the palette, and about the board. A right click removes one."
    name = controller.name(held.thing)
    if isinstance(hover, HandPick):
        return f"Put {name} in {controller.draft.name(hover.seat)}’s tray."
    if cursor.is_carrying:
        return f"Drop {name} on its place" + (
            ", or off the board to remove it." if held.origin else "."
        )
    if held.origin:
        return f"Click a new place for {name}, or press Delete to remove it."
    hint = controller.aim.hint if controller.aim else "Esc puts it away."
    return f"Click a place for {name}. {hint}"


def draw_in_hand(ui: Ui, controller: SetupController, cursor: SetupInput) -> bool:
    """A dragged thing stands on the pointer, and a tool goes beside it. Returns if there is one."""
    held = controller.in_hand
    if cursor.at is None or cursor.by_keyboard:
        return False
    x, y = map(round, cursor.at)
    beside = Rect(x + 12, y + 10, _BESIDE, _BESIDE)
    if held and cursor.is_carrying:
        rect = Rect(x - _CARRIED // 2, y - _CARRIED + 6, _CARRIED, _CARRIED)
    elif held and not held.origin and cursor.is_over_board:
        rect = beside
    elif controller.is_erasing and cursor.is_over_board:
        panel = ui.layer(beside)
        panel.disc(beside.inset(3), theme.PANEL, theme.DANGER)
        panel.icon(beside.inset(9), ERASER, theme.DANGER)
        return True
    else:
        return False
    if not (controller.aim and controller.table.hover):  # or else the board shows it in its place
        controller.editing.draw_thing(ui.layer(rect.inset(-6)), rect, held.thing)
    return True
