"""Each game's scene, in the order of the menu. A new game adds itself here."""

from typing import Any

from rules.core.lazy_mapping import LazyMapping
from viewer.table.option_page import OptionPage
from viewer.table.scene import Scene

SCENES: LazyMapping[type[Scene[Any]]] = LazyMapping(
    {
        "phasic": "viewer.games.phasic.scene.scene:PhasicScene",
        "coasters": "viewer.games.coasters.scene.scene:CoastersScene",
        "gathering": "viewer.games.gathering.scene.scene:GatheringScene",
        "wheel": "viewer.games.wheel.scene.scene:WheelScene",
    }
)

# A game may have a page of its own in the menu for one option. `edit` opens the first one's editor.
OPTION_PAGES: LazyMapping[type[OptionPage]] = LazyMapping(
    {"gathering": "viewer.games.gathering.editor.gallery:MapGallery"}
)
