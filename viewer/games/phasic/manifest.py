from pathlib import Path

from rules.core.lazy import lazy
from viewer.manifest import Manifest

MANIFEST = Manifest(
    scene=lazy("viewer.games.phasic.scene.scene:PhasicScene"),
    panels=lazy("viewer.games.phasic.panels.panels:PhasicPanels"),
    diagram=lazy("viewer.games.phasic.diagram.view:draw_diagram"),
    printout=lazy("viewer.games.phasic.diagram.printout:PRINTOUT"),
    editing=lazy("viewer.games.phasic.editing:PhasicEditing"),
    figures=lazy("viewer.games.phasic.figures:FIGURES"),
    option_page=None,
    seat_page=None,
    poster=Path(__file__).parent / "poster.webp",
)
