"""Pictures as files."""

import io
from pathlib import Path

from PIL import Image

from rules._core import files


def write_png(picture: Image.Image, path: Path) -> None:
    data = io.BytesIO()
    picture.save(data, "PNG", compress_level=3)
    files.write_atomically(path, data.getvalue())
