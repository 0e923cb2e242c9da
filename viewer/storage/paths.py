"""Where things are kept: the platform's usual folders."""

import contextlib
import os
import shutil
import time
from itertools import chain, count
from pathlib import Path

import platformdirs

from rules.core import BadFile
from rules.core.text import printable
from rules.formats.files import DRAFTS, cause_of, make_folder, retry_if_locked

NOT_IN_A_NAME = r'[\\/:*?"<>|]'  # a pattern for what some system forbids in a file's name

_APP = "oddboard"
_ABANDONED_AFTER = 24 * 3600  # a younger draft may belong to another window


def data_folder() -> Path:
    return platformdirs.user_data_path(_APP, appauthor=False)


def saves_folder() -> Path:
    return data_folder() / "saves"


def games_folder() -> Path:
    return data_folder() / "games"


def lessons_folder() -> Path:
    return data_folder() / "lessons"


def deleted_folder() -> Path:
    return data_folder() / "deleted"


def cache_folder() -> Path:
    return platformdirs.user_cache_path(_APP, appauthor=False)


def index_file() -> Path:
    return cache_folder() / "games.json"


def thumbnails_folder() -> Path:
    return cache_folder() / "thumbnails"


def generated_folder() -> Path:
    return cache_folder() / "generated"


def reports_folder() -> Path:
    return data_folder() / "reports"


def pictures_folder() -> Path:
    return platformdirs.user_pictures_path() / "Oddboard"


def preferences_file() -> Path:
    return platformdirs.user_config_path(_APP, appauthor=False) / "preferences.json"


def choices_file() -> Path:
    return preferences_file().with_name("new-game.json")


def autosave_file() -> Path:
    """Where the first release kept its one game. It is read, and never written."""
    return data_folder() / "autosave.game"


def clock_file() -> Path:
    """The turn's clock of `autosave_file`."""
    return data_folder() / "autosave-clock.json"


def unused_path(path: Path) -> Path:
    """`path`, or the first of 'name 2', 'name 3', ... that is free."""
    others = (path.with_stem(f"{path.stem} {n}") for n in count(2))
    return next(p for p in chain([path], others) if not os.path.lexists(p))


def move(path: Path, target: Path) -> Path:
    """Move a file to `target`, or beside it if that is taken."""
    make_folder(target.parent)
    target = unused_path(target)
    try:
        retry_if_locked(lambda: shutil.move(path, target))
        return target
    except OSError as error:
        if is_file(path):
            with contextlib.suppress(OSError):
                target.unlink()  # a file that cannot be renamed is copied first
        raise BadFile(f"cannot move {printable(str(path))}: {cause_of(error)}") from error


def set_aside(path: Path, what: str) -> str:
    """Move a damaged file out of harm's way. Returns the notice to give."""
    aside = unused_path(path.with_stem(f"{path.stem}-damaged"))
    try:
        retry_if_locked(lambda: path.replace(aside))
    except OSError as error:
        raise BadFile(f"cannot move {path} aside: {error.strerror}") from error
    return f"{what} could not be read, and is set aside as {aside}"


def is_file(path: Path) -> bool:
    """Unlike `Path.is_file`, this does not raise for a path that is too long or forbidden."""
    try:
        return path.is_file()
    except OSError:
        return False


def sweep_drafts(*folders: Path) -> None:
    """Remove what a kill in the middle of a write has left behind."""
    for folder in folders:
        with contextlib.suppress(OSError):
            for draft in folder.glob(DRAFTS):
                if time.time() - draft.stat().st_mtime > _ABANDONED_AFTER:
                    draft.unlink()
