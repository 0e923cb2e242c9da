"""Files that players already have must open in every later release.

Those in `fixtures/format1/` and `format2/` are NEVER regenerated or edited. If a test here fails,
mend the reader. A new format gets a folder of its own.
"""

import dataclasses
import hashlib
import pkgutil
import shutil
from pathlib import Path

import pytest

import rules
from rules import CHANCE
from rules.core.view import View
from rules.games.gathering.maps.files import load_drawing
from rules.lessons.course import load_lesson
from rules.lessons.validation import check
from viewer.storage import paths
from viewer.storage.library.library import Library
from viewer.storage.preferences import read_preferences
from viewer.storage.progress import progress_file, read_progress
from viewer.table.events import SeatChanged
from viewer.table.session import Session

FOLDER = Path(__file__).parent / "fixtures" / "format1"
CAVE = "....##...../.........../....##...../....##..#../.."

# The steps, who is to act, how many actions and interrupts there are, and the log's last words.
ENDS = {
    "phasic": (24, 1, 1184, 0, "orange king goes Aa4 to Ab3 and turns red."),
    "phasic-position": (5, 1, 486, 0, "orange king goes Ac2 to Ab1 and turns red."),
    "coasters": (61, 1, 61, 0, "rolls SWAP."),
    "coasters-position": (
        20,
        None,
        0,
        0,
        "李 <b> wins: the top score was 4 points after 4 rounds.",
    ),
    "gathering": (90, 3, 16, 0, "Player 3 casts a snake on a1."),
    "gathering-position": (12, 1, 1, 0, "twin goes a1 to b2."),
    "wheel": (90, 3, 653, 45, "Player 3 is dealt A Cat Without a Grin."),
    "wheel-position": (17, 1, 18, 12, "next 8 turns, each square that they move from vanishes."),
}
OPTIONS = {
    "coasters": {
        "trios": "blue green yellow red",
        "drones": "right left right right",
        "rounds": "30",
        "black": "true",
    },
    "gathering": {
        "map": CAVE,
        "edition": "6.0",
        "costs": "fish:1 snake:2 eagle:3 twin:5 ricochet:1 wrap:0 swamp:2 wall:1",
        "deck": "fish:2 snake:2 eagle:1 ricochet:1 wrap:1 swamp:1 wall:1",
        "twins": "2",
        "reshuffle": "true",
        "order": "cast-first",
    },
    "wheel": {
        "start": "kings",
        "rest": "true",
        "prices": "king:9 rook:2 bishop:2 knight:1 pawn:2 urn:12 record:2 cat:4 grin:3 sand:6",
        "clock": "90s",
    },
}


def install(name, path):
    path.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(FOLDER / name, path)


def test_the_files_are_the_ones_that_were_released():
    digest = hashlib.sha256()
    for path in sorted(FOLDER.glob("[a-z]*"), key=lambda path: path.name):
        digest.update(path.name.encode() + path.read_bytes())
    assert digest.hexdigest()[:16] == "0ac7b342af71a16c"


@pytest.mark.parametrize("name", ENDS)
def test_a_record_ends_where_it_did(name):
    match, (*expected, words) = rules.load(FOLDER / f"{name}.game"), ENDS[name]
    view = View(match)
    assert [match.step, match.to_act, len(match.actions()), len(match.interrupts())] == expected
    assert view.log_line_at(match.step).endswith(words)
    players = [(match.name(seat), view.player(seat).kind) for seat in (1, 2)]
    assert players == [('Zoë; "Z"', "easy"), ("李 <b>", "hard")]


@pytest.mark.parametrize(("game", "players"), [("coasters", 2), ("gathering", 3), ("wheel", 3)])
def test_a_record_keeps_every_option(game, players):
    setup = rules.load(FOLDER / f"{game}.game")._setup
    assert (setup.players, setup.seed) == (players, 20)
    assert setup.options.items() >= OPTIONS[game].items()


@pytest.mark.parametrize("game", ["coasters", "gathering", "wheel"])
def test_a_seed_still_rolls_and_deals_what_it_did(game):
    head, _, body = (FOLDER / f"{game}.game").read_text("utf-8").partition("\n\n")
    match = rules.loads(head)
    for action in body.splitlines():
        match.play_chance() if match.to_act is CHANCE else match.play(action)
    assert rules.dumps(match).endswith(f"\n\n{body}")


def test_a_picture_carries_its_game():
    match = rules.load(FOLDER / "picture.png")
    assert (match.game, match.step, match.name(1)) == ("coasters", 7, 'Zoë; "Z"')
    assert rules.dumps(match).endswith("swap sw nw\nroll dig\nmove e5 f4\nend\nroll aim\n")


def test_a_map():
    assert str(load_drawing(FOLDER / "cave.map")) == CAVE


def test_a_lesson():
    walkthrough = check(lesson := load_lesson(FOLDER / "capture.lesson"))
    assert (lesson.title, lesson.topics) == ("A capture; then “home”", ("clash", "captor"))
    first, second, third = lesson.steps
    assert first.text == "Your red rook reaches two black pieces. It can take only one."
    shown = [list(map(str, route)) for route in walkthrough.routes(0)]
    assert (first.view, shown) == ("corner", [["red piece on Bb2", "Bb4"], ["Bd2"]])
    assert (second.task.hints, third.task.lasting) == (("Orange is red with yellow.",), True)
    assert list(map(str, walkthrough.line_to(2))) == [
        "move Dd4 orange Dd3 red",
        "move Bb2 red Bb4 blue",
        "move Dd3 red Dd4 orange",
    ]


def test_preferences():
    install("preferences.json", paths.preferences_file())
    read = read_preferences()
    assert (read.animation, read.sound, read.coach, read.thinking) == ("fast", False, True, 2.5)


def test_progress():
    install("progress.json", progress_file())
    read = read_progress()
    assert (read.was_offered, read.done) == (
        True,
        {"phasic": ("field", "shift"), "wheel": ("kings",)},
    )


def test_an_autosave_and_its_clock():
    install("wheel.game", paths.autosave_file())
    install("autosave-clock.json", paths.clock_file())
    install("phasic.game", paths.saves_folder() / "Previous game.game")
    library = Library(pytest.fail, SeatChanged)
    library.catalogue.refresh()
    entries = {entry.title: entry for entry in library.catalogue.entries}
    session = Session.resume(library.open(entries["autosave"]))
    assert (session.match.step, session.seconds_left) == (90, 77.5)
    assert library.open(entries["Previous game"]).step == 24


def test_the_events_that_a_lesson_may_name_keep_their_names_and_fields():
    for line in (FOLDER.parent / "lesson_events.txt").read_text().splitlines():
        game, name, *released = line.split()
        event = pkgutil.resolve_name(f"rules.games.{game}.events:{name}")
        assert set(released) <= {field.name for field in dataclasses.fields(event)}, line


@pytest.mark.parametrize("game", ["phasic", "coasters", "gathering", "wheel"])
def test_a_format_2_record_opens_with_every_note_and_variation(game):
    """A later release may write other headers, but the rest must come back as it was."""
    path = FOLDER.with_name("format2") / f"{game}.game"
    written = rules.dumps(rules.load(path), whole=True)
    assert without_headers(written) == without_headers(path.read_text("utf-8"))


def without_headers(record):
    return [line for line in record.splitlines() if "=" not in line.partition(";")[0]]
