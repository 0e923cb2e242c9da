"""The games, in the order of the menu. A new game adds itself here."""

from rules._core.game import AnyGame
from rules.phasic._game import Phasic

_ALL: list[AnyGame] = [
    Phasic(),
]

GAMES: dict[str, AnyGame] = {game.key: game for game in _ALL}
