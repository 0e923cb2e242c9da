"""What of a record may be shown to onlookers, while its game still has hidden cards.

A variation may play a card that the game has not shown, and the note beside it may name that card.
"""

from collections.abc import Iterable
from typing import Any

from rules.core import CHANCE, PUBLIC, AnyGame, Eyes, Match, View
from rules.core.endings import Ending
from rules.core.explorer import Explorer
from rules.core.tree import Node, main_line, state_after


def onlookers_eyes(match: Match) -> Eyes:
    """Every hand in a finished game or a study. In any other, none: someone may yet play on."""
    tree = Explorer(match)
    is_open = tree.is_study or tree.outline.main.node_at(tree.game_length).outcome
    return View(match).all_eyes if is_open else PUBLIC


def analysts_eyes(match: Match) -> Eyes:
    """As an onlooker's, but a lone human also sees their own hand."""
    view = View(match)
    if not view.game.has_secrets:
        return PUBLIC
    return onlookers_eyes(match) or (frozenset(view.humans) if len(view.humans) == 1 else PUBLIC)


def has_hidden_cards(view: View) -> bool:
    """Whether there are cards that neither this view nor the end of the game has shown."""
    return view.game.has_secrets and not view.all_eyes <= view.eyes | onlookers_eyes(view.match)


def needs_hidden_card(game: AnyGame, state: Any, node: Node, eyes: Eyes) -> bool:
    """Whether a node's action, taken in `state`, would show `eyes` what a hidden hand holds."""
    is_decision = node.actor is not CHANCE and not isinstance(node.action, Ending)
    return is_decision and bool(game.objection(game.seen_by(state, eyes), node.action))


def public_length(view: View, state: Any, nodes: Iterable[Node]) -> int:
    """How many actions of a line could be taken from `state` with only what `view` can see."""
    game, count = view.game, 0
    for node in nodes:
        if needs_hidden_card(game, state, node, view.eyes):
            break
        state, count = state_after(game, state, node), count + 1
    return count


def shown_note(view: View, step: int) -> str:
    """A step's note, unless some other way to play that turn needs a hidden card."""
    match, note = view.match, view.annotation_at(step).note
    if not (note and step and view.game.has_secrets):
        return note
    for at in view.steps_of_turn(view.turn_at(step).number, match.length):
        others = (it for it in match._node_at(at - 1).children if it is not match._node_at(at))
        for line in ([it, *main_line(it)] for it in others):
            if public_length(view, match._state_at(at - 1), line) < len(line):
                return "" if has_hidden_cards(view) else note
    return note
