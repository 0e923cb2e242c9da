"""Each limit on a user's file, and a way to make a file of any size about it."""

import io
import shutil
import zipfile
from collections.abc import Callable
from itertools import islice, permutations
from pathlib import Path
from typing import NamedTuple

from PIL import Image, PngImagePlugin

import rules
from rules.ai.bot_file import compile_bot
from rules.core import limits
from rules.formats.files import make_folder
from rules.games.gathering.decks.files import load_deck
from rules.games.gathering.maps.files import load_map
from rules.lessons.campaign import load_scenario
from rules.lessons.own_course import load_course
from rules.lessons.validation import check_file
from scripts.benchmarks.long_games import LARGEST_MAP, LONG_GAMES
from tests.playouts import played
from tests.released_home import FOLDER
from viewer.storage import paths
from viewer.storage.library.game_file import read_game
from viewer.storage.preferences import read_preferences
from viewer.storage.progress import progress_file, read_progress

_PHASIC = "game = phasic\n"
_LESSON = f"{_PHASIC}title = Long\n[setup]\n"
_STEP = "[step]\nsay = Look.\n"


class Edge(NamedTuple):
    kind: str
    words: str  # by which a refusal names the limit
    most: int
    make: Callable[[int], bytes]
    read: Callable[[Path], object] = read_game


def _padded(text: str) -> Callable[[int], bytes]:
    return lambda size: text.encode().ljust(size, b"\n")


def _sample(name: str) -> Callable[[int], bytes]:
    """Of a length in characters."""
    return lambda size: (FOLDER / name).read_text("utf-8").ljust(size, "\n").encode()


def _actions(count: int) -> bytes:
    return LONG_GAMES["wheel, 440 pieces"].record(count).encode()


def _map(rows: int) -> bytes:
    return f"game = gathering\nmap = {LARGEST_MAP}{'/.' * (rows - 64)}".encode()


def _piles(cards: int) -> bytes:
    return f"game = gathering\nplayers = 4\ntwins = 500\ndeck = fish:{cards}".encode()


def _nested(depth: int) -> bytes:
    """Each action starts a variation, in which the next one stands in for a resignation."""
    head, _, actions = rules.dumps(played("phasic", {}, 0, depth)).partition("\n\n")
    variations = "".join(f"(\n{action}\nresign 1\n" for action in actions.splitlines())
    return f"{head}\n;%study\n\nresign 1\n{variations}{')' * depth}".encode()


def _drawings(count: int) -> bytes:
    cells = [f"{level}{file}{rank}" for level in "ABCD" for file in "abcd" for rank in "1234"]
    arrows = [f"arrow {one} {other}" for one, other in islice(permutations(cells, 2), count)]
    return "\n".join([_PHASIC, *arrows]).encode()


def _picture(size: int) -> bytes:
    notes, file = PngImagePlugin.PngInfo(), io.BytesIO()
    notes.add_itxt("oddboard", _PHASIC.ljust(size, "\n"))
    Image.new("RGB", (8, 8)).save(file, "PNG", pnginfo=notes)
    return file.getvalue()


def _zip(texts: list[bytes]) -> bytes:
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for number, text in enumerate(texts):
            archive.writestr(f"{number}.lesson", text)
    return file.getvalue()


def _many_lessons(count: int) -> bytes:
    return _zip([(FOLDER / "written.lesson").read_bytes()] * count)


def _long_lessons(size: int) -> bytes:
    make = _padded(_LESSON + _STEP)
    return _zip([make(50_000)] * 99 + [make(size - 99 * 50_000)])


def _read_progress(path: Path) -> None:
    shutil.copy(path, make_folder(paths.data_folder()) / progress_file().name)
    read_progress()


def _read_preferences(path: Path) -> None:
    make_folder(paths.preferences_file().parent)
    shutil.copy(path, paths.preferences_file())
    read_preferences()


EDGES = [
    Edge("record", "5 MB", limits.FILE_BYTES, _padded(_PHASIC)),
    Edge("record", "200,000 actions", limits.ACTIONS, _actions),
    Edge("record", "64x64", 64, _map),
    Edge("record", "500", 500, _piles),
    Edge("study", "200 deep", limits.VARIATION_DEPTH, _nested),
    Edge("study", "200 drawings", limits.DRAWINGS, _drawings),
    Edge("picture", "5 MB", limits.FILE_BYTES, _picture),
    Edge("deck", "100,000 characters", 100_000, _sample("reef.deck"), load_deck),
    Edge("map", "too long for a map", 200_000, _sample("closets.map"), load_map),
    Edge("scenario", "100,000 characters", 100_000, _sample("cell.scenario"), load_scenario),
    Edge("lesson", "100,000 characters", 100_000, _sample("written.lesson"), check_file),
    Edge("lesson", "100 steps", 100, lambda n: (_LESSON + _STEP * n).encode(), check_file),
    Edge("zip", "200 lessons", 200, _many_lessons, load_course),
    Edge("zip", "5 MB", limits.FILE_BYTES, _long_lessons, load_course),
    Edge("bot", "5 MB", limits.FILE_BYTES, _sample("greedy.py"), compile_bot),
    Edge("progress", "5 MB", limits.FILE_BYTES, _sample("progress.json"), _read_progress),
    Edge("preferences", "5 MB", limits.FILE_BYTES, _sample("preferences.json"), _read_preferences),
]
