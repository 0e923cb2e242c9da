"""Every part that a game names is there, and is of the right kind."""

from dataclasses import replace
from pathlib import Path

import pytest

from rules import registry as rules_registry
from rules.ai.bot import Bot
from rules.ai.levels import plan
from rules.coach.coach import Coach
from rules.core.lazy import lazy
from rules.core.view import View
from rules.lessons.syllabus import Syllabus
from rules.setup.drafting import Drafting
from tests.playouts import played
from viewer import registry as viewer_registry
from viewer.table.editing import Editing
from viewer.table.option_page import OptionPage
from viewer.table.panels import Panels
from viewer.table.printout import Printout
from viewer.table.scene import Scene
from viewer.table.seat_page import SeatPage


@pytest.mark.parametrize("registry", [rules_registry, viewer_registry])
def test_every_games_folder_is_registered(registry):
    folders = Path(registry.__file__).parent.glob("games/*/__init__.py")
    assert {path.parent.name for path in folders} == set(registry.MANIFESTS)


@pytest.mark.parametrize("key", rules_registry.MANIFESTS)
def test_the_rules_parts_load(key):
    manifest = rules_registry.MANIFESTS[key]
    assert manifest.game.key == key
    assert isinstance(manifest.bot(), Bot)
    assert isinstance(manifest.coach(), Coach)
    assert isinstance(manifest.syllabus(), Syllabus)
    assert isinstance(manifest.drafting(), Drafting)


@pytest.mark.parametrize("key", viewer_registry.MANIFESTS)
def test_the_viewers_parts_load(key):
    manifest = viewer_registry.MANIFESTS[key]
    assert issubclass(manifest.scene(), Scene)
    assert issubclass(manifest.panels(), Panels)
    assert issubclass(manifest.editing(), Editing)
    assert manifest.diagram is None or callable(manifest.diagram())
    assert isinstance(manifest.printout(), Printout) and manifest.figures()
    assert manifest.option_page is None or issubclass(manifest.option_page(), OptionPage)
    assert manifest.seat_page is None or issubclass(manifest.seat_page(), SeatPage)
    assert manifest.poster.is_file()


def test_a_misnamed_bot_is_an_error_and_not_a_random_player(monkeypatch):
    broken = replace(rules_registry.MANIFESTS["phasic"], bot=lazy("rules.games.phasic.ai.bott:BOT"))
    monkeypatch.setattr("rules.ai.levels.MANIFESTS", {"phasic": broken})
    view = View(played("phasic", {}, 1, 4))
    with pytest.raises(ModuleNotFoundError):
        plan(view.game, view.state, "hard", 0)


def test_a_misnamed_file_is_an_error():
    with pytest.raises(FileNotFoundError):
        replace(rules_registry.MANIFESTS["phasic"], showcase=Path("showcase.gmae"))
