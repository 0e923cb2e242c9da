"""A game's campaign: the scenario files in its folder. Also loads a player's own file."""

from functools import cache
from pathlib import Path

from rules.formats import files
from rules.lessons.course import key_of
from rules.lessons.scenario import Scenario, read_scenario
from rules.registry import MANIFESTS

SUFFIX = ".scenario"


def is_scenario(path: Path) -> bool:
    """By its name, to which an editor may have added `.txt`."""
    return path.name.lower().removesuffix(".txt").endswith(SUFFIX)


def load_scenario(path: Path) -> Scenario:
    return read_scenario(files.read_text(path), key_of(path), str(path))


def scenario_files(game: str) -> list[Path]:
    folder = MANIFESTS[game].campaign
    return sorted(folder.glob(f"*{SUFFIX}")) if folder else []


@cache
def campaign(game: str) -> tuple[Scenario, ...]:
    """The scenarios, in the order of their files' names."""
    return tuple(map(load_scenario, scenario_files(game)))
