"""Whose hand is on the table, and what can be done with it."""

from rules.core import Seat
from rules.core.text import series
from rules.games.gathering.cards import BEARERS, Card
from rules.games.gathering.legal import affordable_cards
from rules.games.gathering.state import State
from viewer.table.context import SceneContext


def holder(context: SceneContext[State]) -> Seat:
    """Whose hand is on the table: that of whoever may act, the onlooker's, or the mover's."""
    if context.seat:
        return context.seat
    if len(context.eyes) == 1:
        return min(context.eyes)
    return (context.focus_seat if context.eyes else None) or context.state.turn


def is_open(context: SceneContext[State], seat: Seat) -> bool:
    """Whether the hand is shown face up. With nothing to hide, no curtain needs lifting."""
    return seat in context.eyes or seat == context.seat


def hindrance(state: State, seat: Seat, card: Card) -> str:
    """Why a card in a seat's hand is of no use as things stand, if it is not."""
    if card not in affordable_cards(state, seat):
        return f"It needs {state.settings.cost(card) - state.player(seat).mana} more mana."
    if card in BEARERS and not any(it.kind in BEARERS[card] for it in state.board.pieces):
        return f"There is no {series(BEARERS[card], 'or')} to cast it on."
    return ""
