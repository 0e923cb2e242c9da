"""Our one type family, and the system's fonts for a name in a script that it lacks."""

from functools import cache, lru_cache
from pathlib import Path

import font_source_sans_pro
from PIL import ImageFont

# Pillow looks for these in the system's own folders: first Linux's, then macOS's and Windows's.
_STAND_INS = (
    *("DejaVuSans.ttf", "NotoSansCJK-Regular.ttc", "DroidSansFallbackFull.ttf"),
    *("Arial Unicode.ttf", "segoeui.ttf", "msyh.ttc", "malgun.ttf", "Nirmala.ttf"),
)
_NO_LETTER = "\U0010ffff"  # which every font draws as its box
_TRIAL_SIZE = 24


def font_for(text: str, face: str, size: float) -> ImageFont.FreeTypeFont:
    """The first font that has every letter of a line, or else ours."""
    own = _own(face)
    if text.isascii() or _can_write(own, text):
        return _open(own, size)
    return _open(next((it for it in _stand_ins() if _can_write(it, text)), own), size)


@cache
def _own(face: str) -> str:
    return str(Path(font_source_sans_pro.font_directory) / f"SourceSansPro-{face}.ttf")


@cache
def _stand_ins() -> list[str]:
    found = []
    for name in _STAND_INS:
        try:
            found.append(str(ImageFont.truetype(name).path))
        except OSError:
            continue
    return found


@lru_cache(maxsize=64)
def _open(path: str, size: float) -> ImageFont.FreeTypeFont:
    # Ours is set alike on every system. Other scripts need joining and reordering, if Pillow can.
    is_own = path.startswith(str(font_source_sans_pro.font_directory))
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC if is_own else None)


def _can_write(path: str, text: str) -> bool:
    box = _shape(path, _NO_LETTER)
    return all(_shape(path, letter) != box for letter in text if not letter.isascii())


@lru_cache(maxsize=1024)
def _shape(path: str, letter: str) -> bytes:
    return bytes(_open(path, _TRIAL_SIZE).getmask(letter))
