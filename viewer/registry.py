"""Each game's scene, in the order of the menu. A new game adds itself here."""

from typing import Any

from rules.core.lazy_mapping import Registry
from viewer.table.option_page import Chooser
from viewer.table.scene import Scene

SCENES: Registry[type[Scene[Any]]] = Registry(
    {
        "phasic": "viewer.games.phasic.scene.scene:PhasicScene",
        "coasters": "viewer.games.coasters.scene.scene:CoastersScene",
        "gathering": "viewer.games.gathering.scene.scene:GatheringScene",
        "wheel": "viewer.games.wheel.scene.scene:WheelScene",
    }
)

# A game may have a page of its own in the menu for one option. `edit` opens the first one's editor.
CHOOSERS: Registry[type[Chooser]] = Registry(
    {"gathering": "viewer.games.gathering.editor.gallery:MapChooser"}
)
