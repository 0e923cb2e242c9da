"""Making the rulebooks' figures. Each is a real position, so its marks come from the rules."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, TypeAlias

import rules
from rules.core import Match, Pick, View
from rules.core.narrowing import Narrowing
from viewer.table.context import SceneContext
from viewer.table.diagram import draw_arrow
from viewer.table.printout import still_context
from viewer.ui import CENTRE, Ui, theme
from viewer.ui.blocks import Block, column, row, words

Figures: TypeAlias = Mapping[str, Callable[[], Block]]  # by the name of its file in a rulebook

_ARROW = 36


def example(game: str, position: str, *actions: str, **options: object) -> Match:
    match = rules.new_match(game, position=position, **options)
    for action in actions:
        match.play(action)
    return match


def shown(match: Match, *picks: Pick, hover: Pick | None = None) -> SceneContext[Any]:
    """What the player on turn sees, having made these picks. They must begin a legal action."""
    view = View.unfiltered(match)
    context = still_context(view)
    if not (picks or hover):
        return context
    seat = view.game.turn(view.state)
    narrowing = Narrowing.begin(view.game, view.state, seat).choose(*picks)
    assert narrowing.routes, f"no action begins with {picks}"
    return replace(
        context, last=(), seat=seat, chosen=picks, offered=narrowing.offered, hover=hover
    )


def titled(title: str, block: Block) -> Block:
    return column([words(title, theme.LABEL), block], 6, CENTRE)


def before_and_after(match: Match, draw: Callable[[SceneContext[Any]], Block]) -> Block:
    """The first position of an example and its last, under the actions that lie between."""
    start, actions = match.copy(), list[str]()
    for step in reversed(range(match.step)):
        start.go_to(step)
        actions.insert(0, str(start.continuations()[0]))

    def draw_between(ui: Ui) -> None:
        draw_arrow(ui, [(-4, 0), (_ARROW + 4, 0)], theme.MUTED, 36)

    pair = [draw(shown(start)), Block.of(_ARROW, 0, draw_between), draw(shown(match))]
    return titled(", ".join(actions), row(pair))
