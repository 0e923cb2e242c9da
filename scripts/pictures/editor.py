"""The picture of docs/maps.md."""

import tempfile
from pathlib import Path

from rules.games.gathering.maps.built_in import BUILT_IN
from viewer.app.app import headless_app
from viewer.render.quality import Quality


def make(quality: Quality) -> None:
    """The editor is flat, so it looks the same in any quality."""
    joined = str(BUILT_IN["two-rooms"].dungeon).split("/")
    apart = ["#" * 11 + "." * 8] * 8
    with tempfile.TemporaryDirectory() as folder:
        drawing = Path(folder, "Three rooms.map")
        drawing.write_text("\n".join([*joined, "#", "#", *apart]))
        app = headless_app()
        app.edit("gathering", str(drawing))
        app.picture().save("docs/pictures/editor.webp", quality=88)
        app.close()
