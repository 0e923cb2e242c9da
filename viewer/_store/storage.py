"""Where things are kept: the platform's usual folders."""

from itertools import count
from pathlib import Path

import platformdirs

from rules import BadFile

_APP = "oddboard"


def data_folder() -> Path:
    return platformdirs.user_data_path(_APP, appauthor=False)


def saves_folder() -> Path:
    return data_folder() / "saves"


def reports_folder() -> Path:
    return data_folder() / "reports"


def pictures_folder() -> Path:
    return platformdirs.user_pictures_path() / "Oddboard"


def preferences_file() -> Path:
    return platformdirs.user_config_path(_APP, appauthor=False) / "preferences.json"


def autosave_file() -> Path:
    return data_folder() / "autosave.game"


def clock_file() -> Path:
    return data_folder() / "autosave-clock.json"


def unused_path(path: Path) -> Path:
    """`path`, or the first of 'name 2', 'name 3', ... that is free."""
    others = (path.with_stem(f"{path.stem} {n}") for n in count(2))
    return next(p for p in others if not p.exists()) if path.exists() else path


def set_aside(path: Path, what: str) -> str:
    """Move a damaged file out of harm's way. Returns the notice to give."""
    aside = unused_path(path.with_stem(f"{path.stem}-damaged"))
    move(path, aside)
    return f"{what} could not be read, and is set aside as {aside}"


def is_file(path: Path) -> bool:
    """Unlike `Path.is_file`, this does not raise for a path that is too long or forbidden."""
    try:
        return path.is_file()
    except OSError:
        return False


def move(path: Path, to: Path) -> None:
    try:
        path.replace(to)
    except OSError as error:
        raise BadFile(f"cannot move {path} aside: {error.strerror}") from error
