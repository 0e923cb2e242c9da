"""Names that other programs already use. Add to these lists, and never take from them."""

import dataclasses
import inspect

import pytest
import typer

import rules
from viewer.cli.main import app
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
# How many arguments each command takes, and its flags.
COMMANDS = {
    "play": (1, "--seats --seed --set"),
    "teach": (2, "--list --check"),
    "demo": (1, ""),
    "edit": (1, ""),
    "shot": (1, "-o --output --size --at --view --seat --no-hud --transparent --quality --blur"),
    "clip": (1, "-o --output --from --to --size --fps --quality"),
    "replay": (1, "--json"),
    "perft": (2, "--divide"),
    "hint": (1, "--level --json"),
    "simulate": (1, "--seats --games --seed --set --alternate --max-actions --jobs --save --json"),
}


def test_the_package_exports_its_names():
    named = {name.partition(".")[0] for name in [*FUNCTIONS, *FIELDS, *ERRORS.split()]}
    for name in named | {"Action", "CHANCE", "OddboardError"}:
        assert name in rules.__all__ and hasattr(rules, name), name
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
    assert {*spellings} >= {*flags.split()}
    assert sum(not spelling.startswith("-") for spelling in spellings) >= arguments


def test_the_program_has_its_own_flag():
    assert ["--version"] in [param.opts for param in typer.main.get_command(app).params]


def test_the_games_folder_does_not_hide_the_function_of_that_name():
    for game in rules.games():
        rules.new_match(game)
    assert rules.games()[0] == "phasic"


@pytest.mark.parametrize("game", VIEWPOINTS)
def test_a_game_has_its_named_views(game):
    assert MANIFESTS[game].scene().viewpoints.keys() >= {*VIEWPOINTS[game].split()}
