"""`shot` and `clip` as whole processes with no display, beside the smallest possible shot.

They share a new home, and one small shot in `lit` fills its caches before any is timed. The
largest picture is made of the first game alone, unless games are named.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from PIL import Image

import rules

_SHOTS = (
    ("64x64", "draft"),
    *(("1920x1080", quality) for quality in ("draft", "lit", "photo")),
)
_LARGEST = ("7680x4320", "draft"), ("7680x4320", "lit")
_CLIP_STEPS = 8


def _run(*arguments: object) -> tuple[float, float]:
    """Seconds, and peak megabytes."""
    environment = {key: value for key, value in os.environ.items() if key != "DISPLAY"}
    began = time.perf_counter()
    process = subprocess.Popen(
        [sys.executable, "-m", "viewer", *map(str, arguments)], env=environment
    )
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"failed: {arguments}")
    return time.perf_counter() - began, usage.ru_maxrss / 1024


def _frames(gif: Path) -> int:
    """Those that differ from the one before: a held frame costs nothing, so it does not count."""
    with Image.open(gif) as image:
        return int(image.n_frames)


def main() -> None:
    columns = ["", *map(" ".join, _SHOTS + _LARGEST), "640x360 GIF"]
    print("| " + " | ".join(columns) + " |\n|" + " --- |" * len(columns))
    with tempfile.TemporaryDirectory() as folder:
        picture, clip = Path(folder, "a.png"), Path(folder, "a.gif")
        os.environ.update(HOME=folder, XDG_CACHE_HOME=folder)
        for index, game in enumerate(sys.argv[1:] or rules.games()):
            record = f"docs/games/{game}.game"
            _run("shot", record, "-o", picture, "--size", "320x180")
            wanted = _SHOTS + _LARGEST if sys.argv[1:] or index == 0 else _SHOTS
            shots = [
                _run("shot", record, "-o", picture, "--size", size, "--quality", quality)
                for size, quality in wanted
            ]
            cells = [f"{seconds:.1f} s, {peak:.0f} MB" for seconds, peak in shots]
            cells += [""] * (len(_SHOTS + _LARGEST) - len(wanted))
            first = max(0, rules.load(record).length - _CLIP_STEPS)
            seconds, _ = _run("clip", record, "-o", clip, "--size", "640x360", "--from", first)
            cells.append(f"{_frames(clip) / seconds:.0f} frames a second")
            print(f"| {game} | " + " | ".join(cells) + " |", flush=True)


if __name__ == "__main__":
    main()
