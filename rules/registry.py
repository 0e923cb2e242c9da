"""The games, in the order of the menu. A new game adds itself here."""

from importlib import import_module
from importlib.util import find_spec
from typing import Any

from rules.ai.bot import Mind
from rules.core.game import AnyGame
from rules.core.lazy_mapping import Registry

GAMES: Registry[AnyGame] = Registry(
    {
        "phasic": "rules.games.phasic.game:Phasic",
        "coasters": "rules.games.coasters.game:Coasters",
        "gathering": "rules.games.gathering.game:Gathering",
        "wheel": "rules.games.wheel.game:ChessWheel",
    },
    make=lambda game: game(),
)


def mind_of(game: AnyGame) -> Mind[Any, Any] | None:
    """The `MIND` of `_mind.py` in the game's folder, if it has one. It loads on first use."""
    module = f"rules.games.{game.key}.ai.bot"
    return import_module(module).MIND if find_spec(module) else None
