from pathlib import Path

from rules.core.lazy import lazy
from viewer.manifest import Manifest

MANIFEST = Manifest(
    scene=lazy("viewer.games.coasters.scene.scene:CoastersScene"),
    panels=lazy("viewer.games.coasters.panels.panels:CoastersPanels"),
    diagram=lazy("viewer.games.coasters.diagram.diagram:draw_diagram"),
    printout=lazy("viewer.games.coasters.diagram.printout:PRINTOUT"),
    editing=lazy("viewer.games.coasters.editing:CoastersEditing"),
    figures=lazy("viewer.games.coasters.figures:FIGURES"),
    option_page=None,
    seat_page=None,
    poster=Path(__file__).parent / "poster.webp",
)
