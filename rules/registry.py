"""The games, in the order of the menu. A new game adds its folder's name here."""

from importlib import import_module

from rules.core import AnyGame
from rules.core.lazy import LazyMapping
from rules.manifest import Manifest

MANIFESTS: LazyMapping[Manifest] = LazyMapping(
    ("phasic", "coasters", "gathering", "wheel"),
    lambda key: import_module(f"rules.games.{key}.manifest").MANIFEST,
)
GAMES: LazyMapping[AnyGame] = LazyMapping(list(MANIFESTS), lambda key: MANIFESTS[key].game)
