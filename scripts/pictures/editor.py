"""The picture of docs/players/maps.md."""

import tempfile
from pathlib import Path

from rules.games.gathering.maps.built_in import BUILT_IN
from viewer.app.app import headless_app
from viewer.render.quality import Quality


def make(quality: Quality) -> None:
    """The editor is flat, so it looks the same in any quality."""
    joined = BUILT_IN["gatehouse"].dungeon.rows
    apart = ["#" * 7 + "." * 8] * 8
    with tempfile.TemporaryDirectory() as folder:
        drawing = Path(folder, "Gatehouse and crypt.map")
        drawing.write_text("\n".join([*joined, "#", "#", *apart]))
        app = headless_app()
        app.edit("gathering", str(drawing))
        app.picture().save("docs/pictures/editor.webp", quality=88)
        app.close()
