"""The bar over the board, which always says what to do now."""

from collections.abc import Iterable, Mapping
from typing import Any

from rules.core import CHANCE, Action, AnyGame, Names, Outcome
from rules.core.text import as_sentence, capital
from viewer.table.controller import Controller
from viewer.table.scene import SceneContext
from viewer.ui import CENTRE, LEFT, Command, Panel, Rect, Ui, icons, text_height, theme
from viewer.ui.text import first_fitting
from viewer.ui.widgets import button, button_width

ENDING_HEIGHT = 64
_BUTTONS = 136  # the most of the bar's width that they and the margins take
_CURTAIN = (400, 176)


def draw_prompt(ui: Ui, rect: Rect, controller: Controller, context: SceneContext[Any]) -> None:
    hint = "" if controller.complaint else _hint_words(controller, context)
    # A long hint hangs over the board, which would jump if it made room.
    needed = text_height(hint, theme.BODY, rect.width - _BUTTONS) + 12
    whole = rect._replace(height=max(rect.height, needed))
    panel = ui.panel(whole, theme.DANGER if controller.complaint else theme.EDGE)
    room = rect.inset(5)
    if context.chosen or controller.session.is_interrupting:
        label = "Back" if context.chosen else "Done"
        cell, room = room.cut_right(button_width(label))
        button(panel, cell, label, controller.back, tip="Esc, or a right click")
    elif context.seat is not None and controller.hint is None:
        cell, room = room.cut_right(button_width("Hint"))
        ask = None if controller.wants_hint else controller.ask_for_hint
        button(panel, cell, "Hint", ask, tip="Show a good action (H)")
    elif controller.hint:
        cell, room = room.cut_right(button_width("Play it"))
        button(panel, cell, "Play it", controller.play_hint, tip="Play the hinted action (J)")
    recap = None if context.chosen else controller.recap
    if recap and recap.can_play:
        cell, room = room.cut_left(room.height, 4)
        tip = "Replay what the others did (Z)"
        button(panel, cell, "", recap.play, icon=icons.REPLAY, tip=tip, key="Replay")
    if controller.complaint:
        say(panel, room, as_sentence(controller.complaint), theme.DANGER)
    elif hint:
        say(panel, room._replace(height=whole.height - 10), hint, theme.GUIDE)
    else:
        news = recap.headlines() if recap and recap.can_play else ()
        _instruct(panel, room, _instruction(controller, context), news)


def draw_recap(ui: Ui, rect: Rect, caption: str) -> None:
    panel = ui.panel(rect, theme.ACCENT)
    sign, room = rect.inset(5).cut_left(rect.height - 10, 4)
    panel.icon(Rect.around(sign.centre, 18), icons.REPLAY, theme.ACCENT)
    say(panel, room, caption, theme.TEXT)


def draw_review(ui: Ui, rect: Rect, controller: Controller) -> None:
    session, play_on = controller.session, controller.play_from_here
    step, forward = session.match.step, session.match.redo
    panel, room = (
        ui.panel(rect, theme.DANGER if controller.complaint else theme.ACCENT),
        rect.inset(5),
    )
    cell, room = room.cut_left(theme.CONTROL, 4)
    back = (lambda: session.look_at(step - 1)) if step else None
    button(panel, cell, "", back, icon=icons.LEFT, tip="A step back (Page Up)")
    cell, room = room.cut_left(theme.CONTROL)
    button(panel, cell, "", forward, icon=icons.RIGHT, tip="A step on (Page Down)")
    room = buttons(
        panel,
        room,
        {"To the end": lambda: session.look_at(session.latest), "Play from here": play_on},
    )
    if controller.complaint:
        say(panel, room, as_sentence(controller.complaint), theme.DANGER)
    else:
        panel.text(room, f"Step {step:,} of {session.latest:,}", theme.STRONG, CENTRE)


def draw_ending(
    ui: Ui, rect: Rect, outcome: Outcome, names: Names, commands: Mapping[str, Command]
) -> None:
    draw_result(ui, rect, outcome.headline(names), capital(outcome.reason), commands)


def draw_result(
    ui: Ui, rect: Rect, headline: str, reason: str, commands: Mapping[str, Command]
) -> None:
    panel = ui.panel(rect, theme.ACCENT, theme.PANEL.mixed(theme.ACCENT, 0.09))
    row = Rect.around(rect.centre, rect.width - 2 * theme.PAD, theme.CONTROL)
    words = buttons(panel, row, commands)._replace(y=rect.y + 2, height=rect.height - 4)
    below = min(text_height(reason, theme.SMALL, words.width), 2 * theme.SMALL.leading)
    above, rest = Rect.around(words.centre, words.width, 24 + below).cut_top(24, 0)
    panel.text(above, headline, theme.HEADING)
    panel.paragraph(rest, reason, theme.SMALL.tinted(theme.ACCENT), LEFT)


def draw_curtain(ui: Ui, board: Rect, name: str, lift: Command) -> None:
    panel = ui.panel(Rect.around(board.centre, *_CURTAIN), theme.ACCENT)
    title, room = panel.rect.inset(20).cut_top(28)
    row, room = room.cut_bottom(40)
    panel.text(title, f"Pass the table to {name}", theme.HEADING, CENTRE)
    words = "Every hand is hidden. The others should look away before it is shown."
    panel.paragraph(room, words, theme.BODY.tinted(theme.MUTED), CENTRE)
    button(panel, row.inset(70, 0), "Show my hand", lift, primary=True)


def advice(game: AnyGame, state: Any, action: Action, reason: str, names: Names) -> str:
    """What a good action would do, and why it is good."""
    _, events = game.apply(state, action)
    story = next(filter(None, (event.tell(names) for event in events)), "")
    return f"{story} That {reason}."


def _hint_words(controller: Controller, context: SceneContext[Any]) -> str:
    if not (hint := controller.followed_hint):
        return ""
    game = controller.session.game
    return f"Hint: {advice(game, context.state, hint.action, hint.reason, context.names)}"


def _instruction(controller: Controller, context: SceneContext[Any]) -> str:
    if controller.wants_hint:
        return "Looking for a good action…"
    if context.seat is not None:
        return controller.table.panels.prompt(context)
    if behind_curtain := controller.session.behind_curtain:
        return f"{context.names(behind_curtain)} is next."
    if controller.match.to_act is None:
        return ""
    name = context.names(controller.session.game.turn(context.state))
    # A human's turn gets here only while their hand is hidden.
    if controller.match.to_act in (CHANCE, *controller.session.humans):
        return f"{name}’s turn…"
    may_step_in = any(map(controller.session.may_step_in, controller.session.humans))
    return f"{name} is thinking…" + " To buy or play a card now, click your panel." * may_step_in


def _instruct(panel: Panel, room: Rect, instruction: str, news: Iterable[str]) -> None:
    """If an instruction needs only one line, what the others did goes over it."""
    headline = first_fitting(news, theme.SMALL, room.width)
    if headline and first_fitting([instruction], theme.BODY, room.width):
        above, below = room.inset(0, -2).rows(2, 0)
        panel.text(above, headline, theme.SMALL, CENTRE)
        panel.text(below, instruction, theme.BODY, CENTRE)
    else:
        say(panel, room, instruction, theme.TEXT)


def say(panel: Panel, room: Rect, text: str, colour: theme.Colour) -> None:
    """Draw text in large type if it fits on one line, and otherwise smaller."""
    room, style = room.inset(4, -4), theme.Style(16, colour=colour)
    if text_height(text, style, room.width) > style.leading:
        style = theme.BODY.tinted(colour)
    if text_height(text, style, room.width) > room.height:
        style = theme.SMALL.tinted(colour)
    height = min(text_height(text, style, room.width), room.height)
    panel.paragraph(Rect.around(room.centre, room.width, height), text, style, CENTRE)


def buttons(panel: Panel, room: Rect, commands: Mapping[str, Command | None]) -> Rect:
    """Draw buttons from the right, the first one prominent. Returns the room left."""
    for index, (label, command) in enumerate(commands.items()):
        cell, room = room.cut_right(button_width(label))
        button(panel, cell, label, command, primary=index == 0)
    return room
