"""What capture refuses. This module needs no engine, so that refusals come at once."""

import re
from importlib.util import find_spec
from pathlib import Path

from rules.core import OddboardError
from rules.core.text import quote, series
from rules.formats.files import check_writable

LARGEST = (7680, 4320)
SMALLEST = 64
CLIP_KINDS = (".gif", ".webp", ".mp4")
QUALITIES = ("draft", "lit", "photo")
THEMES = ("dark", "light")
CLIP_MINUTES = 10
MOST_FPS = 50  # browsers slow a GIF down if its frames are any shorter


def read_size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*([0-9]{1,9})\s*[x×]\s*([0-9]{1,9})\s*", text.lower())
    if found is None:
        raise OddboardError(f"--size takes WIDTHxHEIGHT, such as 1920x1080, not {quote(text)}")
    width, height = int(found[1]), int(found[2])
    if width > LARGEST[0] or height > LARGEST[1]:
        raise OddboardError(f"{width}x{height} is past the limit of {LARGEST[0]}x{LARGEST[1]}")
    if min(width, height) < SMALLEST:
        raise OddboardError(f"{width}x{height} is too small: each side needs {SMALLEST} pixels")
    return width, height


def read_choice(flag: str, text: str, allowed: tuple[str, ...]) -> str:
    if (word := text.strip().lower()) not in allowed:
        raise OddboardError(f"{flag} takes {series(allowed, 'or')}, not {quote(text)}")
    return word


def check_output(path: Path, kinds: tuple[str, ...]) -> None:
    if path.suffix.lower() not in kinds:
        raise OddboardError(
            f"the name must end in {series(kinds, 'or')}, unlike {quote(path.name)}"
        )
    if path.suffix.lower() == ".mp4" and find_spec("imageio_ffmpeg") is None:
        raise OddboardError(
            "MP4 needs the video extra: pip install imageio-ffmpeg "
            "(with pipx: pipx inject oddboard imageio-ffmpeg)"
        )
    check_writable(path)
