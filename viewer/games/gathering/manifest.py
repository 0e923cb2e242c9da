from pathlib import Path

from rules.core.lazy import lazy
from viewer.manifest import Manifest

MANIFEST = Manifest(
    scene=lazy("viewer.games.gathering.scene.scene:GatheringScene"),
    panels=lazy("viewer.games.gathering.panels.panels:GatheringPanels"),
    diagram=lazy("viewer.games.gathering.diagram.view:draw_diagram"),
    printout=lazy("viewer.games.gathering.diagram.printout:PRINTOUT"),
    editing=lazy("viewer.games.gathering.editing:GatheringEditing"),
    figures=lazy("viewer.games.gathering.figures:FIGURES"),
    option_page=lazy("viewer.games.gathering.editor.gallery:MapGallery"),
    seat_page=lazy("viewer.games.gathering.decks.page:DeckPage"),
    poster=Path(__file__).parent / "poster.webp",
)
