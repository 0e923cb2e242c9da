from pathlib import Path

from rules.core.lazy import lazy
from viewer.manifest import Manifest

MANIFEST = Manifest(
    scene=lazy("viewer.games.wheel.scene.scene:WheelScene"),
    panels=lazy("viewer.games.wheel.panels.panels:WheelPanels"),
    diagram=lazy("viewer.games.wheel.diagram.view:draw_diagram"),
    printout=lazy("viewer.games.wheel.diagram.printout:PRINTOUT"),
    editing=lazy("viewer.games.wheel.editing:WheelEditing"),
    figures=lazy("viewer.games.wheel.figures:FIGURES"),
    option_page=None,
    seat_page=None,
    poster=Path(__file__).parent / "poster.webp",
)
