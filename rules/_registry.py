"""The games, in the order of the menu. A new game adds itself here."""

from importlib import import_module
from importlib.util import find_spec
from typing import Any

from rules._computer.mind import Mind
from rules._core.game import AnyGame
from rules._core.registry import Registry

GAMES: Registry[AnyGame] = Registry(
    {
        "phasic": "rules.phasic._game:Phasic",
        "coasters": "rules.coasters._game:Coasters",
        "gathering": "rules.gathering._game:Gathering",
        "wheel": "rules.wheel._game:ChessWheel",
    },
    make=lambda game: game(),
)


def mind_of(game: AnyGame) -> Mind[Any, Any] | None:
    """The `MIND` of `_mind.py` in the game's folder, if it has one. It loads on first use."""
    module = f"rules.{game.key}._mind"
    return import_module(module).MIND if find_spec(module) else None
