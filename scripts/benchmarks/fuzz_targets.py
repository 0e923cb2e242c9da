"""What the fuzzer holds each reader to, and the project's own files to start it from."""

import contextlib
import random
import re
import tempfile
from collections.abc import Callable, Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import rules
from rules import Match, OddboardError
from rules.core.text import printable
from rules.core.view import View
from rules.formats.files import decode
from rules.games.gathering.maps.built_in import BUILT_IN
from rules.games.gathering.maps.comments import write_drawing
from rules.games.gathering.maps.files import load_drawing, save_drawing
from rules.lessons import reader
from rules.lessons.validation import check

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
def _as_file(data: bytes) -> Iterator[Path]:
    with tempfile.NamedTemporaryFile() as file:
        file.write(data)
        file.flush()
        yield Path(file.name)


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
        match = rules.load(path)
    _use(match)


def _position(data: bytes) -> None:
    """The first byte chooses the game and its options."""
    game, headers = _TABLES[sum(data[:1]) % len(_TABLES)]
    match = None
    with _or_one_clear_line():
        match = rules.new_match(game, position=decode(data[1:]) or "", **headers)
    _use(match)


def _map(data: bytes) -> None:
    drawing = match = None
    with _as_file(data) as path:
        with _or_one_clear_line():
            drawing = load_drawing(path)
            match = rules.new_match("gathering", map=path)
        if drawing:
            save_drawing(drawing, path)
            assert load_drawing(path) == drawing
    _use(match)


def _lesson(data: bytes) -> None:
    reader.LESSON_WORK = reader.PUZZLE_WORK = _SEARCH
    with _or_one_clear_line():
        check(reader.read_lesson(decode(data) or ""))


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


TARGETS = {
    "record": Target(_record, _records),
    "position": Target(_position, _positions),
    "map": Target(_map, _maps),
    "lesson": Target(_lesson, _lessons),
}
