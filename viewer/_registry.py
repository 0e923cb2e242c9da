"""Each game's scene, in the order of the menu. A new game adds itself here."""

from typing import Any

from viewer._table.chooser import Chooser
from viewer._table.scene import Scene
from viewer.coasters._scene import CoastersScene
from viewer.gathering._chooser import MapChooser
from viewer.gathering._scene import GatheringScene
from viewer.phasic._scene import PhasicScene
from viewer.wheel._scene import WheelScene

SCENES: dict[str, type[Scene[Any]]] = {
    "phasic": PhasicScene,
    "coasters": CoastersScene,
    "gathering": GatheringScene,
    "wheel": WheelScene,
}

# A game may have a page of its own in the menu for one option. `edit` opens the first one's editor.
CHOOSERS: dict[str, type[Chooser]] = {
    "gathering": MapChooser,
}
