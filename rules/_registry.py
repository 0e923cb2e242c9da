"""The games, in the order of the menu. A new game adds itself here."""

from importlib import import_module
from importlib.util import find_spec
from typing import Any

from rules._computer.mind import Mind
from rules._core.game import AnyGame
from rules.coasters._game import Coasters
from rules.gathering._game import Gathering
from rules.phasic._game import Phasic
from rules.wheel._game import ChessWheel

_ALL: list[AnyGame] = [
    Phasic(),
    Coasters(),
    Gathering(),
    ChessWheel(),
]

GAMES: dict[str, AnyGame] = {game.key: game for game in _ALL}


def mind_of(game: AnyGame) -> Mind[Any, Any] | None:
    """The `MIND` of `_mind.py` in the game's folder, if it has one. It loads on first use."""
    module = f"rules.{game.key}._mind"
    return import_module(module).MIND if find_spec(module) else None
