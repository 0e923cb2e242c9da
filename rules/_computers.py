"""The computer players. Each is handed its own seat's view of the state, and nothing more."""

from collections.abc import Callable
from typing import Any, TypeAlias

from rules._core.chance import lot
from rules._core.game import Action, AnyGame
from rules._core.match import Match
from rules._core.seats import Seat
from rules._core.view import View

# The last argument is a number to be random with. It tells nothing of the dice or the deck.
Computer: TypeAlias = Callable[[AnyGame, Any, int], Action]


def _random(game: AnyGame, state: Any, luck: int) -> Action:
    actions: list[Action] = list(game.actions(state))
    return actions[luck % len(actions)]


COMPUTERS: dict[str, Computer] = {"random": _random}


def decide(match: Match, seat: Seat) -> Action:
    """What the computer in `seat` plays. A level that this release lacks plays at random."""
    view = View(match, frozenset({seat}))
    computer = COMPUTERS.get(view.player(seat).kind, _random)
    return computer(view.game, view.state, lot("computer", match._setup.seed, match.step))
