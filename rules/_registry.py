"""The games, in the order of the menu. A new game adds itself here."""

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
