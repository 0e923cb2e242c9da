"""The bar over the analysis board, which says what can be done in this position."""

from functools import partial
from typing import Any, Protocol

from rules.core import CHANCE, Action, Match
from rules.core.text import as_sentence, capital
from viewer.modes.analysis import signs
from viewer.modes.analysis.controller import AnalysisController
from viewer.modes.analysis.rolls import Rolls
from viewer.table import prompt
from viewer.table.context import SceneContext
from viewer.table.host import Host
from viewer.table.popup_menu import MenuItem, PopupMenu
from viewer.ui import Rect, Ui, icons, theme

CHOOSE = "Choose"
_PREVIEWS = (
    "After the mistake, with the reply drawn. Click Reply to play it.",
    "Before the mistake, with the better turn drawn. Click Better to play it.",
)


class Roller(Protocol):
    """A controller whose user decides the rolls and deals."""

    host: Host
    match: Match
    rolls: Rolls
    complaint: str

    def play(self, action: Action) -> None: ...
    def roll(self) -> None: ...


def draw_prompt(ui: Ui, rect: Rect, board: AnalysisController, context: SceneContext[Any]) -> None:
    outcome, to_act = board.match.outcome, board.match.to_act
    if board.adviser.previewed is not None:
        words = _PREVIEWS[board.adviser.is_before_mistake]
        prompt.say(ui.panel(rect, theme.GUIDE), rect.inset(5), words, theme.GUIDE)
    elif outcome and not board.complaint:
        words = f"{outcome.describe(context.names)}."
        prompt.say(ui.panel(rect, theme.ACCENT), rect.inset(5), words, theme.TEXT)
    elif to_act is CHANCE:
        draw_chance(ui, rect, board)
    elif context.seat and not context.offered:
        words = f"{context.names(context.seat)} must use a secret card, so this line ends here."
        prompt.say(ui.panel(rect), rect.inset(5), words, theme.TEXT)
    else:
        prompt.draw_prompt(ui, rect, board, context)


def draw_chance(ui: Ui, rect: Rect, board: Roller) -> None:
    panel, verb, is_open = ui.panel(rect), board.rolls.verb, bool(board.rolls.choices)
    choose = {CHOOSE: partial(ask_which, board)} if is_open else {}
    room = prompt.buttons(panel, rect.inset(5), {capital(verb): board.roll, **choose})
    if board.complaint:
        prompt.say(panel, room, as_sentence(board.complaint), theme.DANGER)
    else:
        prompt.say(panel, room, f"A {'' if is_open else 'secret '}{verb} comes next.", theme.TEXT)


def ask_which(board: Roller) -> None:
    """A menu of what chance could do, with the odds. What the tree already has is ticked."""
    rolls, shell, known = board.rolls, board.host.shell, board.match.continuations()
    total = sum(rolls.choices.values())
    items = [
        MenuItem(
            ("chance", str(it)),
            capital(str(it).partition(" ")[2]),
            signs.DIE if rolls.verb == "roll" else icons.COPY,
            partial(board.play, it),
            f"{weight / total:.0%}",
            it in known,
        )
        for it, weight in rolls.choices.items()
    ]
    always = MenuItem(
        "always", "Ask every time", icons.REPLAY, rolls.flip_asking, "", rolls.always_asks
    )
    menu = PopupMenu(shell, CHOOSE, {f"Which {rolls.verb}?": [*items, always]})
    shell.push(menu, items[0].key)
