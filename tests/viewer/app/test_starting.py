"""Ways into a game from the menu: the remembered form, a pasted record, and a lesson's file."""

import json
import shutil
from pathlib import Path

import pytest

import rules
from rules.core import View
from tests.viewer import looking
from tests.viewer.libraries import name_file, restart, snapshot, write
from viewer.storage import paths
from viewer.ui import clipboard

FIXTURES = Path(__file__).parents[2] / "fixtures" / "format1"


def started(app, hands, game=None):
    """The headers of the game that Play starts."""
    if game:
        hands.use(("game", game))
    hands.click(looking.control(app, "Play"))
    lines = rules.dumps(app.table.match).partition("\n\n")[0].splitlines()
    return {key: value for key, _, value in (it.partition(" = ") for it in lines) if key != "seed"}


def test_the_form_is_remembered_for_each_game(app, hands):
    app.start()
    hands.use((("kind", 2), "medium"))
    hands.use(("time", "10m+5s"))
    phasic = started(app, hands)
    app.show_menu()
    for key in [("game", "gathering"), ("players", 3), (("kind", 2), "hard"), ("name", 1)]:
        hands.use(key)
    hands.type("Zoë")
    for key in [("page", "Options"), (("option", "reshuffle"), "true"), ("page", "Map")]:
        hands.use(key)
    hands.use(("map", "citadel"))
    gathering = started(app, hands)
    assert (phasic["seat2"], phasic["time"]) == ("medium", "10m+5s")
    chosen = [gathering[key] for key in ("players", "name1", "seat2", "reshuffle", "map")]
    assert chosen == ["3", "Zoë", "hard", "true", headers_of(map="citadel")["map"]]
    restart(app)
    assert started(app, hands) == gathering
    restart(app)
    assert started(app, hands, "phasic") == phasic


def headers_of(**given):
    return rules.new_match("gathering", **given)._setup.options


def test_a_remembered_value_that_is_no_longer_good_costs_only_itself(app, hands):
    app.start()
    usual = started(app, hands, "gathering")
    bad = {"map": "/gone.map", "players": "9", "order": "Cast-first", "deck": "?", "name1": 7}
    games = {"go": {}, "wheel": [], "gathering": {**bad, "seat1": "god", "seat2": "hard"}}
    write(paths.choices_file(), json.dumps({"games": games}))
    restart(app)
    for page in ("Map", "Options"):
        hands.use(("page", page))
    assert started(app, hands) == {**usual, "seat2": "hard"}


@pytest.mark.parametrize(("rounds", "scoring"), [("16", "captures"), ("0", "hand"), ("10", "hand")])
def test_a_new_option_leaves_a_remembered_choice_what_it_was(app, hands, rounds, scoring):
    write(paths.choices_file(), json.dumps({"games": {"coasters": {"rounds": rounds}}}))
    app.start()
    headers = started(app, hands, "coasters")
    assert (headers["rounds"], headers["scoring"]) == (rounds, scoring)


@pytest.mark.parametrize("damage", ["{", "[1]", '{"games": 3}'])
def test_damaged_choices_are_set_aside(app, hands, damage):
    write(paths.choices_file(), damage)
    app.start()
    assert started(app, hands)["seat2"] == "beginner"
    assert [it.read_text() for it in paths.choices_file().parent.glob("*damaged*")] == [damage]


def test_the_clock_is_typed_or_chosen_and_is_for_two_players_only(app, hands):
    app.start()
    hands.use(("game", "gathering"))
    hands.use("time")
    hands.type("7m+x")
    hands.click(looking.control(app, "Play"))
    assert (app.table, looking.notice(app).startswith("Time: ")) == (None, True)
    hands.use(("time", "5m"))
    hands.use(("players", 3))
    assert looking.control(app, "time") is None
    assert "time" not in started(app, hands)


def test_a_pasted_record_opens_and_is_not_yet_kept(app, hands):
    app.start()
    clipboard.copy("> game = phasic\r\n> title = Sent\r\n> 1. enter king Aa1 red\r\n")
    hands.key("ctrl+v")
    assert (View(app.table.match).title, looking.step(app), snapshot()) == ("Sent", 1, {})


@pytest.mark.parametrize(
    ("text", "notice"),
    [
        (" ", "The clipboard holds no text"),
        ("game = phasic\ncastle", "The clipboard: line 2: 'castle'"),
    ],
)
def test_pasting_anything_else_is_a_notice(app, hands, text, notice):
    app.start()
    clipboard.copy(text)
    hands.key("ctrl+v")
    assert (app.table, looking.notice(app).startswith(notice)) == (None, True)


def test_load_opens_a_lesson_and_names_the_fault_in_a_bad_one(app, hands):
    write(paths.saves_folder() / "bad.lesson", "game = go")
    shutil.copy(FIXTURES / "capture.lesson", paths.saves_folder())
    app.start()
    name_file(hands, "Load", "bad.lesson")
    hands.wait()
    assert "bad.lesson: line 1" in looking.notice(app)
    hands.use(("file", "capture.lesson"))
    hands.use("confirm")
    assert "A capture; then “home”" in looking.words(app)
