"""What the fuzzer holds each reader to, and the project's own files to start it from."""

import contextlib
import io
import random
import re
import zlib
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple, TypeVar

from PIL import PngImagePlugin

import rules
from rules import Match, OddboardError
from rules.ai.bot_file import compile_bot
from rules.core.text import printable
from rules.core.view import View
from rules.formats.files import decode, make_folder
from rules.games.gathering.decks.built_in import BUILT_IN as DECKS
from rules.games.gathering.decks.files import load_deck, save_deck
from rules.games.gathering.decks.lists import DeckList, write_list
from rules.games.gathering.maps.built_in import BUILT_IN
from rules.games.gathering.maps.comments import write_drawing
from rules.games.gathering.maps.files import load_drawing, save_drawing
from rules.lessons import reader
from rules.lessons.campaign import load_scenario
from rules.lessons.own_course import load_course, zip_course
from rules.lessons.validation import check
from rules.puzzles.bank import bank
from rules.puzzles.training import next_puzzle
from scripts.benchmarks.homes import temporary_home
from viewer.storage import paths
from viewer.storage.library.game_file import read_game
from viewer.storage.library.index import Stamp, read_index, write_index
from viewer.storage.library.summary import summarise
from viewer.storage.new_game_choices import read_choices, write_choices
from viewer.storage.preferences import read_preferences, write_preferences
from viewer.storage.progress import progress_file, read_progress, write_progress

T = TypeVar("T")
ROOT = Path(__file__).parents[2]
_LONGEST_MESSAGE = 600
_SEARCH = 30  # positions; a lesson's own allowance would leave time for few inputs


class Target(NamedTuple):
    read: Callable[[bytes], None]
    seeds: Callable[[], Iterator[bytes]]


@contextlib.contextmanager
def _or_one_clear_line() -> Iterator[None]:
    try:
        yield
    except OddboardError as error:
        message = str(error)
        assert " " in message and printable(message) == message, message
        assert len(message) <= _LONGEST_MESSAGE, message


@contextlib.contextmanager
def _as_file(data: bytes, place: Callable[[], Path] | None = None) -> Iterator[Path]:
    """In an empty home, at the `place` where its reader looks."""
    with temporary_home() as home:
        path = place() if place else home / "input"
        make_folder(path.parent)
        path.write_bytes(data)
        yield path


def _use(match: Match | None) -> None:
    """Whatever was read can be played on, told, saved and read back."""
    if match is None:
        return
    rng, view = random.Random(0), View(match)
    for _ in range(3):
        actions = list(islice(view.game.actions(match._state), 100))
        if match.outcome and view.is_ending_at(match.step):
            break
        assert bool(actions) == (match.outcome is None)
        if actions:
            match.play(str(rng.choice(actions)))
    for step in range(1, match.step + 1):
        assert printable(story := view.log_line_at(step)) == story
    again = rules.loads(record := rules.dumps(match))
    assert rules.dumps(again) == record
    again = rules.loads(record := rules.dumps(match, whole=True))
    assert rules.dumps(again, whole=True) == record


def _record(data: bytes) -> None:
    match = None
    with _as_file(data) as path, _or_one_clear_line():
        match = read_game(path)
    if match:
        summarise(match)
    _use(match)


def _picture(data: bytes) -> None:
    """A chunk whose checksum is wrong goes no further, so this wraps the input as one."""
    kind = (b"iTXt", b"tEXt", b"zTXt")[sum(data[:1]) % 3]
    file = io.BytesIO()
    PngImagePlugin.putchunk(file, kind, data[1:])
    _record(b"\x89PNG\r\n\x1a\n" + file.getvalue())


def _position(data: bytes) -> None:
    """The first byte chooses the game and its options."""
    game, headers = _TABLES[sum(data[:1]) % len(_TABLES)]
    match = None
    with _or_one_clear_line():
        match = rules.new_match(game, position=decode(data[1:]) or "", **headers)
    _use(match)


def _option_file(
    data: bytes, key: str, load: Callable[[Path], T], save: Callable[[T, Path], object]
) -> None:
    """A file that an option of Gathering names, which must also survive being saved."""
    content = match = None
    with _as_file(data) as path:
        with _or_one_clear_line():
            content = load(path)
            match = rules.new_match("gathering", **{key: path})
        if content:
            save(content, path)
            assert load(path) == content
    _use(match)


def _map(data: bytes) -> None:
    _option_file(data, "map", load_drawing, save_drawing)


def _lesson(data: bytes) -> None:
    reader.LESSON_WORK = reader.PUZZLE_WORK = _SEARCH
    with _or_one_clear_line():
        check(reader.read_lesson(decode(data) or ""))


def _deck(data: bytes) -> None:
    _option_file(data, "deck1", load_deck, save_deck)


def _scenario(data: bytes) -> None:
    scenario = None
    with _as_file(data) as path, _or_one_clear_line():
        scenario = load_scenario(path)
    if scenario:
        match = scenario.new_match()
        assert scenario.is_played_in(rules.loads(rules.dumps(match)))
        _use(match)


def _course(data: bytes) -> None:
    with _as_file(data) as path, _or_one_clear_line():
        course = load_course(path)
        assert all(printable(fault) == fault for fault in course.faults)
        zip_course(course, path)
        assert len(load_course(path).lessons) == len(course.lessons)


def _bot(data: bytes) -> None:
    """It is only checked, and never run."""
    with _as_file(data) as path, _or_one_clear_line():
        compile_bot(path)


def _progress(data: bytes) -> None:
    with _as_file(data, progress_file), _or_one_clear_line():
        progress = read_progress()
        puzzle = next_puzzle(bank("phasic"), standing := progress.standing("phasic"))
        progress = progress.with_standing("phasic", standing.after(puzzle, is_solved=True))
        write_progress(progress)
        again = read_progress()
        assert (again.done, again.puzzles) == (progress.done, progress.puzzles)


def _settings(data: bytes) -> None:
    with _as_file(data, paths.preferences_file), _or_one_clear_line():
        write_preferences(preferences := read_preferences())
        assert replace(read_preferences(), unknown={}) == replace(preferences, unknown={})
    with _as_file(data, paths.choices_file):
        choices = read_choices()
        write_choices("wheel", {})
        assert read_choices() == choices | {"wheel": {}}


def _index(data: bytes) -> None:
    with _as_file(data, paths.index_file):
        write_index(summaries := read_index())
        assert read_index() == summaries


_TABLES: list[tuple[str, dict[str, str]]] = [
    ("phasic", {}),
    ("coasters", {"black": "true", "rounds": "10"}),
    ("coasters", {"players": "2"}),
    ("gathering", {}),
    ("gathering", {"players": "3", "map": "two-rooms", "order": "cast-first", "reshuffle": "on"}),
    ("gathering", {"edition": "6.0"}),
    ("wheel", {}),
    ("wheel", {"players": "3", "rest": "true", "start": "kings"}),
]


def _files(*patterns: str) -> Iterator[bytes]:
    return (path.read_bytes() for pattern in patterns for path in sorted(ROOT.glob(pattern)))


def _records() -> Iterator[bytes]:
    return _files("rules/**/*.game", "tests/**/*.game", "tests/fixtures/*/*.png")


def _lessons() -> Iterator[bytes]:
    return _files("rules/**/*.lesson", "tests/fixtures/*/*.lesson")


def _positions() -> Iterator[bytes]:
    for text in *_records(), *_lessons():
        for position in re.findall(rb"(?m)^position = (.*(?:\n +.*)*)", text):
            for number, (game, _) in enumerate(_TABLES):
                if f"game = {game}".encode() in text:
                    yield bytes([number]) + position


def _maps() -> Iterator[bytes]:
    yield from _files("tests/fixtures/*/*.map")
    for built_in in BUILT_IN.values():
        yield write_drawing(built_in.dungeon).encode()
    for separator in ",;\t":
        yield "\n".join(map(separator.join, BUILT_IN["room"].dungeon.rows)).encode()


def _pictures() -> Iterator[bytes]:
    for record in _files(
        "tests/fixtures/release2/*.game", "tests/fixtures/format1/*-position.game"
    ):
        yield b"\0oddboard\0\0\0\0\0" + record
        yield b"\1oddboard\0" + record
        yield b"\2oddboard\0\0" + zlib.compress(record)


def _decks() -> Iterator[bytes]:
    yield from _files("tests/fixtures/*/*.deck")
    for built_in in DECKS.values():
        text = write_list(DeckList(built_in.deck, ("A note",)))
        yield from (text.replace(" ", it).encode() for it in (" ", ",", ";", " x"))


def _indexes() -> Iterator[bytes]:
    records = sorted(ROOT.glob("tests/fixtures/format2/*.game"))
    with temporary_home():
        write_index({Stamp.of(path): summarise(read_game(path)) for path in records})
        yield paths.index_file().read_bytes()


TARGETS = {
    "record": Target(_record, _records),
    "position": Target(_position, _positions),
    "map": Target(_map, _maps),
    "lesson": Target(_lesson, _lessons),
    "picture": Target(_picture, _pictures),
    "deck": Target(_deck, _decks),
    "scenario": Target(_scenario, partial(_files, "rules/**/*.scenario", "tests/**/*.scenario")),
    "course": Target(_course, partial(_files, "tests/fixtures/*/*.zip")),
    "bot": Target(_bot, partial(_files, "tests/fixtures/*/*.py")),
    "progress": Target(_progress, partial(_files, "tests/fixtures/*/progress.json")),
    "settings": Target(
        _settings, partial(_files, "tests/**/preferences.json", "tests/**/new-*.json")
    ),
    "index": Target(_index, _indexes),
}
