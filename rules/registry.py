"""The games, in the order of the menu. A new game adds itself here."""

from importlib import import_module
from importlib.util import find_spec
from typing import Any

from rules.ai.bot import Bot
from rules.core.game import AnyGame
from rules.core.lazy_mapping import LazyMapping

GAMES: LazyMapping[AnyGame] = LazyMapping(
    {
        "phasic": "rules.games.phasic.game:Phasic",
        "coasters": "rules.games.coasters.game:Coasters",
        "gathering": "rules.games.gathering.game:Gathering",
        "wheel": "rules.games.wheel.game:ChessWheel",
    },
    make=lambda game: game(),
)


def bot_of(game: AnyGame) -> Bot[Any, Any] | None:
    """The `BOT` of `_mind.py` in the game's folder, if it has one. It loads on first use."""
    module = f"rules.games.{game.key}.ai.bot"
    return import_module(module).BOT if find_spec(module) else None
