"""The games that can be shown, in the order of the menu. A new game adds its folder's name here."""

from importlib import import_module

from rules.core.lazy import LazyMapping
from viewer.manifest import Manifest

MANIFESTS: LazyMapping[Manifest] = LazyMapping(
    ("phasic", "coasters", "gathering", "wheel"),
    lambda key: import_module(f"viewer.games.{key}.manifest").MANIFEST,
)
