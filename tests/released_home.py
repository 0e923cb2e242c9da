"""A home with one file of each kind that the second release stores, each where it is kept."""

import shutil
from pathlib import Path

from viewer.storage import paths

FOLDER = Path(__file__).parent / "fixtures" / "release2"


def stock_home():
    """Returns where each file is, by its name. These places are as fixed as the formats."""
    data, settings = paths.data_folder(), paths.preferences_file().parent
    places = {
        "study.game": data / "saves",
        "cell.scenario": data / "saves",
        "written.lesson": data / "lessons",
        "club.zip": data / "lessons",
        "reef.deck": data / "decks",
        "closets.map": data / "maps",
        "progress.json": data,
        "preferences.json": settings,
        "new-game.json": settings,
        "greedy.py": Path.home(),
    }
    for folder in places.values():
        folder.mkdir(parents=True, exist_ok=True)
    return {name: Path(shutil.copy(FOLDER / name, folder)) for name, folder in places.items()}
