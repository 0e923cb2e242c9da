"""Names that other programs already use. Add to these lists, and never take from them."""

import dataclasses
import inspect
import json
from pathlib import Path
from unittest.mock import Mock

import pytest
import typer
from typer.testing import CliRunner

import rules
from rules.lessons.campaign import campaign
from rules.lessons.reader import read_lesson
from rules.registry import GAMES
from rules.registry import MANIFESTS as RULES
from tests.released_home import FOLDER
from viewer.cli import main, play
from viewer.cli.main import app
from viewer.games.phasic.scene.arrangement import read_arrangement
from viewer.games.wheel.book import read_book
from viewer.registry import MANIFESTS

FUNCTIONS = {
    "games": "",
    "new_match": "game, /, **headers",
    "loads": "text",
    "load": "path",
    "dumps": "match, steps=None, *, whole=False",
    "save": "match, path, steps=None, *, whole=False",
    "computer": "level, seconds=2.0",
    "Turn.__init__": "self, match",
    "Turn.after": "self, action",
    "Match.view": "self, seat=None",
    "Match.copy": "self",
    "Match.name": "self, seat",
    "Match.actions": "self",
    "Match.interrupts": "self",
    "Match.play": "self, action",
    "Match.play_chance": "self",
    "Match.undo": "self",
    "Match.redo": "self",
    "Match.go_to": "self, step",
    "Match.continuations": "self",
    "Match.branch": "self, action, promote=False",
    "Match.promote": "self",
    "Match.delete": "self, action",
    "Match.annotate": "self, *, note=None, mark=None, drawings=None, camera=None",
    "EventBus.subscribe": "self, kind, handler, eyes=frozenset()",
    "EventBus.publish": "self, *events",
    "Event.tell": "self, names",
}
FIELDS = {
    "Acted": "step actor",
    "Ended": "outcome",
    "Jumped": "step",
    "Annotated": "step",
    "LineChanged": "",
    "Outcome": "winners reason",
}
# The keys of a view besides those of every game: for each seat, and for the whole table.
VIEWS = {
    "phasic": ("reserve captures", ""),
    "coasters": ("colour points hand", "round die"),
    "gathering": ("hand mana deck out", "swamps walls"),
    "wheel": ("pc cc held", "squares"),
}
# What `--view` takes.
VIEWPOINTS = {
    "phasic": "white black front corner portrait",
    "coasters": "south north above low portrait",
    "gathering": "south north corner above portrait",
    "wheel": "wheel front top axle portrait",
}
ERRORS = "MalformedAction IllegalAction BadSetup BadRecord BadFile"
_PICTURE = "-o --output --size --view --camera --arrow --ring --show --quality --theme --no-hud"
# How many arguments each command takes, and its flags.
COMMANDS = {
    "play": (1, "--seats --seed --set"),
    "teach": (2, "--list --check --conditions"),
    "demo": (1, "--present"),
    "edit": (1, ""),
    "shot": (1, f"{_PICTURE} --at --seat --transparent --blur"),
    "clip": (1, f"{_PICTURE} --from --to --fps --circle"),
    "sheet": (1, "-o --output --every --seat"),
    "replay": (1, "--json"),
    "perft": (2, "--divide"),
    "hint": (1, "--level --json"),
    "analyse": (1, "--seconds -o --output --json"),
    "simulate": (1, "--seats --games --seed --set --alternate --max-actions --jobs --save --json"),
}
# The keys of what `--json` prints, after these words.
JSON = {
    "hint FILE --level easy": "actions reason",
    "analyse FILE --seconds 0": "chances mistakes",
    "simulate phasic --seats random,random --games 1 --max-actions 2 --jobs 1": (
        "games wins draws unfinished"
    ),
}
# What `--set` takes, and a record's head.
OPTIONS = {
    "phasic": "target",
    "coasters": "trios drones rounds scoring black",
    "gathering": "map edition costs deck deck1 deck2 deck3 deck4 twins reshuffle order",
    "wheel": "start rest prices clock",
}
# The names that a header takes in Gathering, in place of a file.
NAMED = {
    "seat2": "human random beginner easy medium hard",
    "deck1": "standard shoal serpents eyrie bulwark",
    "map": "room two-rooms three-rooms cloister crossing catacombs gatehouse fens stairway "
    "trefoil three-keeps pinwheel citadel quadrangle",
}
# Each game's own tests, which a lesson's goal may name.
CONDITIONS = {
    "phasic": "check sealed holds defended took captures ahead",
    "coasters": "gained colour holds moved jumped",
    "gathering": "attacks safe",
    "wheel": "attacks safe caught",
}
# `teach` takes them, and wins are stored under them.
SCENARIOS = "corridor far-wall doorway five-crowns hold-the-door two-fires brick-by-brick throne"


def test_the_package_exports_its_names():
    named = {name.partition(".")[0] for name in [*FUNCTIONS, *FIELDS, *ERRORS.split()]}
    assert {*rules.__all__} == named | {"Action", "CHANCE", "OddboardError"}
    assert [name for name in rules.__all__ if not hasattr(rules, name)] == []
    assert {"phasic", "coasters", "gathering", "wheel"} <= {*rules.games()}


@pytest.mark.parametrize("name", FUNCTIONS)
def test_a_function_takes_what_it_did_and_needs_no_more(name):
    owner, _, member = name.rpartition(".")
    function = getattr(getattr(rules, owner) if owner else rules, member)
    released = [*inspect.signature(eval(f"lambda {FUNCTIONS[name]}: None")).parameters.values()]
    now = [
        it.replace(annotation=it.empty) for it in inspect.signature(function).parameters.values()
    ]
    assert now[: len(released)] == released
    assert all(added.default is not added.empty for added in now[len(released) :])


def test_a_match_has_its_attributes():
    match = rules.new_match("phasic")
    found = match.game, match.step, match.length, match.to_act, match.outcome
    assert found == ("phasic", 0, 0, 1, None)
    assert isinstance(match.bus, rules.EventBus) and callable(match.bus.on_error)


def test_an_annotation_has_its_attributes():
    match = rules.loads("game = phasic\nenter king Aa1 red ! ; Why\nring Aa1\ncamera 30 25 1.5")
    it = match.annotation
    found = it.note, it.mark, *map(str, (*it.drawings, it.camera))
    assert found == ("Why", "!", "ring Aa1 gold", "camera 30 25 1.5")


def test_a_turn_has_its_attributes():
    turn = rules.Turn(rules.new_match("phasic"))
    found = turn.game, turn.seat, len(turn.actions), turn.pieces, turn.view["to_act"]
    assert found == ("phasic", 1, 384, [], 1)


@pytest.mark.parametrize("game", VIEWS)
def test_a_view_has_its_keys(game):
    view, (of_a_seat, others) = rules.new_match(game).view(), VIEWS[game]
    assert view.keys() >= {*f"game options to_act winners pieces seats {others}".split()}
    assert view["seats"][0].keys() >= {*of_a_seat.split()}


@pytest.mark.parametrize("name", FIELDS)
def test_an_event_or_an_outcome_has_its_fields(name):
    kind = getattr(rules, name)
    assert {field.name for field in dataclasses.fields(kind)} >= {*FIELDS[name].split()}
    assert issubclass(kind, rules.Event) == (name != "Outcome")


@pytest.mark.parametrize("name", ERRORS.split())
def test_one_clause_catches_every_error(name):
    assert issubclass(getattr(rules, name), rules.OddboardError)


@pytest.mark.parametrize("name", COMMANDS)
def test_a_command_has_its_arguments_and_flags(name):
    arguments, flags = COMMANDS[name]
    params = typer.main.get_command(app).commands[name].params
    spellings = [spelling for param in params for spelling in param.opts]
    assert {it for it in spellings if it.startswith("-")} == {*flags.split()}
    assert sum(not spelling.startswith("-") for spelling in spellings) >= arguments


def test_no_command_is_left_unpinned():
    assert typer.main.get_command(app).commands.keys() == COMMANDS.keys()


def test_the_program_has_its_own_flag():
    assert ["--version"] in [param.opts for param in typer.main.get_command(app).params]


def test_a_file_alone_is_opened_in_the_window(monkeypatch):
    window = Mock()
    monkeypatch.setattr(play, "open_window", lambda begin: begin(window))
    monkeypatch.setattr("sys.argv", ["oddboard", __file__])
    with pytest.raises(SystemExit, match="0"):
        main.main()
    window.open_file.assert_called_once_with(Path(__file__))


@pytest.mark.parametrize("game", OPTIONS)
def test_a_game_has_its_options_and_its_conditions(game):
    assert {option.key for option in GAMES[game].options} >= {*OPTIONS[game].split()}
    tests = {usage.split()[0] for usage in RULES[game].syllabus().meanings}
    assert tests >= {*CONDITIONS[game].split()}


@pytest.mark.parametrize("header", NAMED)
def test_a_header_takes_its_names(header):
    for name in NAMED[header].split():
        assert rules.new_match("gathering", players=2, **{header: name}).outcome is None


def test_the_campaign_has_its_scenarios():
    assert {it.key for it in campaign("gathering")} >= {*SCENARIOS.split()}


def test_the_games_folder_does_not_hide_the_function_of_that_name():
    for game in rules.games():
        rules.new_match(game)
    assert rules.games()[0] == "phasic"


@pytest.mark.parametrize("game", VIEWPOINTS)
def test_a_game_has_its_named_views(game):
    assert MANIFESTS[game].scene().viewpoints.keys() >= {*VIEWPOINTS[game].split()}


@pytest.mark.parametrize("words", JSON)
def test_a_commands_json_has_its_keys(words):
    arguments = [str(FOLDER / "study.game") if it == "FILE" else it for it in words.split()]
    printed = CliRunner().invoke(app, [*arguments, "--json"]).stdout
    assert json.loads(printed).keys() >= {*JSON[words].split()}


def test_show_takes_its_parts():
    parts = ["A", "B", "C", "D", "unfolded", "unfolded-black"]
    assert [str(read_arrangement(it)) for it in parts] == parts
    assert read_arrangement("2.5").spread == 2.5
    book = read_book("3,1", 3)
    assert (book.left[0], book.right[0]) == (3, 1)


@pytest.mark.parametrize("grade", ["easy", "medium", "hard"])
def test_a_puzzle_has_its_grade(grade):
    """The released lessons have every other key."""
    text = (FOLDER / "written.lesson").read_text("utf-8")
    assert read_lesson(text.replace("[setup]", f"grade = {grade}\n[setup]")).grade == grade
