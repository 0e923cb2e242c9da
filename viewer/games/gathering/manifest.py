from pathlib import Path

from rules.core.lazy import lazy
from viewer.manifest import Manifest

MANIFEST = Manifest(
    scene=lazy("viewer.games.gathering.scene.scene:GatheringScene"),
    panels=lazy("viewer.games.gathering.panels.panels:GatheringPanels"),
    diagram=None,
    option_page=lazy("viewer.games.gathering.editor.gallery:MapGallery"),
    poster=Path(__file__).parent / "poster.webp",
)
