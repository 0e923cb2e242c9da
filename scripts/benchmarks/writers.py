"""Every writer of a user's files, each with two versions to write and the reader of them."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from PIL import Image

import rules
from rules import Match
from rules.core import View
from rules.formats.png import KEYWORD
from rules.games.gathering.decks.built_in import BUILT_IN as DECKS
from rules.games.gathering.decks.files import load_deck, save_deck
from rules.games.gathering.decks.lists import DeckList
from rules.games.gathering.maps.built_in import BUILT_IN as MAPS
from rules.games.gathering.maps.files import load_drawing, save_drawing
from rules.lessons.own_course import load_course, zip_course
from rules.lessons.writing.first_draft import first_draft
from rules.puzzles.training import Standing
from tests.released_home import FOLDER
from viewer.capture.shot import write_png
from viewer.modes.writer.storing import Manuscript
from viewer.printing.files import write_sheet
from viewer.storage.library.game_file import read_game
from viewer.storage.library.index import Stamp, read_index, write_index
from viewer.storage.library.summary import summarise
from viewer.storage.new_game_choices import read_choices, write_choices
from viewer.storage.preferences import Preferences, read_preferences, write_preferences
from viewer.storage.progress import Progress, read_progress, write_progress
from viewer.ui import Shell


class Writer(NamedTuple):
    write: Callable[[Path, bool], object]  # into a home, the first version or the second
    read: Callable[[Path], object]


@cache
def _study(is_second: bool) -> Match:
    match = read_game(FOLDER / "study.game")
    match.annotate(note="A long note. " * 40 * is_second)
    return match


def _record(path: Path) -> str:
    return rules.dumps(read_game(path), whole=True)


@cache
def _manuscript(is_second: bool) -> Manuscript:
    return Manuscript(Shell((1280, 720)), first_draft(_study(is_second).copy(), "A lesson"))


def _write_zip(home: Path, is_second: bool) -> None:
    zip_course(load_course(FOLDER if is_second else FOLDER / "club.zip"), home / "a.zip")


def _write_picture(home: Path, is_second: bool) -> None:
    write_png(Image.new("RGB", (320, 180)), home / "a.png", View(_study(is_second)))


def _read_picture(home: Path) -> str:
    with Image.open(home / "a.png") as image:
        image.load()
        return str(image.info[KEYWORD])


def _write_progress(_: Path, is_second: bool) -> None:
    won = Progress().with_done("gathering", "campaign/corridor")
    write_progress(won.with_standing("wheel", Standing(3, ("a1",) * 99)) if is_second else won)


def _write_index(_: Path, is_second: bool) -> None:
    summary = summarise(_study(False))
    write_index({Stamp(f"{n}.game", n, n): summary for n in range(1 + 50 * is_second)})


WRITERS = {
    "study": Writer(
        lambda home, it: rules.save(_study(it), home / "a.game", whole=True),
        lambda home: _record(home / "a.game"),
    ),
    "deck": Writer(
        lambda home, it: save_deck(DeckList([*DECKS.values()][it].deck), home / "a.deck"),
        lambda home: load_deck(home / "a.deck"),
    ),
    "map": Writer(
        lambda home, it: save_drawing([*MAPS.values()][it].dungeon, home / "a.map"),
        lambda home: load_drawing(home / "a.map"),
    ),
    "lesson": Writer(
        lambda home, it: _manuscript(it).write(home / "a.lesson"),
        lambda home: (home / "a.lesson").read_bytes(),
    ),
    "zipped course": Writer(
        _write_zip, lambda home: [it.title for it in load_course(home / "a.zip").lessons]
    ),
    "picture": Writer(_write_picture, _read_picture),
    "sheet": Writer(
        lambda home, it: write_sheet(home / "a.svg", View(_study(it))),
        lambda home: (home / "a.svg").read_bytes(),
    ),
    "progress": Writer(_write_progress, lambda _: read_progress()),
    "preferences": Writer(
        lambda _, it: write_preferences(Preferences(coach=it)), lambda _: read_preferences()
    ),
    "menu's choices": Writer(
        lambda _, it: write_choices("wheel", {"players": str(2 + it)}), lambda _: read_choices()
    ),
    "library's index": Writer(_write_index, lambda _: read_index()),
}
