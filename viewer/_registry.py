"""Each game's scene, in the order of the menu. A new game adds itself here."""

from typing import Any

from rules._core.registry import Registry
from viewer._table.chooser import Chooser
from viewer._table.scene import Scene

SCENES: Registry[type[Scene[Any]]] = Registry(
    {
        "phasic": "viewer.phasic._scene:PhasicScene",
        "coasters": "viewer.coasters._scene:CoastersScene",
        "gathering": "viewer.gathering._scene:GatheringScene",
        "wheel": "viewer.wheel._scene:WheelScene",
    }
)

# A game may have a page of its own in the menu for one option. `edit` opens the first one's editor.
CHOOSERS: Registry[type[Chooser]] = Registry({"gathering": "viewer.gathering._chooser:MapChooser"})
