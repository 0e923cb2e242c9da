"""Build the folder to double-click, for the system that this runs on. It needs `.[bundle]`."""

import argparse
import os
import shutil
import sys
import tempfile
from pathlib import Path

import PyInstaller.__main__

from scripts.bundle.icon import icon

HERE = Path(__file__).parent


def build(folder: Path) -> Path:
    picture = icon(1024)
    with tempfile.TemporaryDirectory() as scratch:
        for kind in ("ico", "icns"):
            picture.save(Path(scratch, f"oddboard.{kind}"))
        os.environ["ODDBOARD_ICONS"] = scratch
        places = ["--distpath", str(folder), "--workpath", scratch]
        PyInstaller.__main__.run(
            [str(HERE / "oddboard.spec"), *places, "--noconfirm", "--log-level", "ERROR"]
        )
    if sys.platform == "darwin":
        return folder / "Oddboard.app"
    shutil.copytree(HERE / "beside" / sys.platform, folder / "Oddboard", dirs_exist_ok=True)
    if sys.platform == "linux":
        picture.reduce(4).save(folder / "Oddboard/oddboard.png")
    return folder / "Oddboard"


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=HERE.parents[1] / "dist")
    print("Built", build(parser.parse_args().folder))
