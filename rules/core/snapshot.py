"""A position as plain data, for programs outside Oddboard. Its keys are public."""

from collections.abc import Mapping
from typing import Any

from rules.core.game import AnyGame
from rules.core.seats import CHANCE, Actor, Outcome


def snapshot(
    game: AnyGame,
    state: Any,
    options: Mapping[str, str],
    to_act: Actor | None,
    outcome: Outcome | None,
) -> dict[str, Any]:
    """`state` has been through `seen_by`. The rest are given, as a state knows no resignation."""
    return {
        "game": game.key,
        "options": dict(options),
        "to_act": str(to_act) if to_act is CHANCE else to_act,
        "winners": sorted(outcome.winners) if outcome else None,
        "pieces": [dict(piece) for piece in game.pieces(state)],
        **game.details(state),
    }
