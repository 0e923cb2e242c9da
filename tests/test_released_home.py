"""All that the second release stores must open in every later one.

The files in `fixtures/release2/` are NEVER regenerated or edited. If a test here fails, mend the
reader. `test_released_files` has those of the first release, and the records of format 2.
"""

import hashlib

import pytest

import rules
from rules.ai.bot_file import compile_bot
from rules.games.gathering.decks.files import load_deck
from rules.games.gathering.maps.files import load_map
from rules.lessons.campaign import load_scenario
from rules.lessons.own_course import courses_in
from rules.lessons.validation import check_file
from rules.puzzles.bank import bank
from tests.released_home import FOLDER, stock_home
from tests.viewer import looking
from tests.viewer.hands import Hands
from viewer.app.app import headless_app
from viewer.games.gathering.decks.shelf import shelf
from viewer.modes.campaign.launch import open_campaign
from viewer.storage import paths
from viewer.storage.library.game_file import read_game
from viewer.storage.new_game_choices import read_choices
from viewer.storage.preferences import Preferences, read_preferences
from viewer.storage.progress import read_progress


@pytest.fixture(autouse=True)
def stored(home):
    return stock_home()


def test_the_files_are_the_ones_that_were_released(stored):
    digest = hashlib.sha256()
    for name in sorted(stored):
        digest.update(name.encode() + (FOLDER / name).read_bytes())
    assert digest.hexdigest()[:16] == "8add20b4bb2c05a1"


def test_a_study_opens_at_its_step_with_its_variation(stored):
    match = read_game(stored["study.game"])
    assert (match.bookmark.is_study, match.step, match.length) == (True, 1, 3)
    assert (match.annotation.mark, *map(str, match.annotation.drawings)) == (
        "!",
        "arrow Bb2 Bb4 gold",
    )
    match.undo()
    assert str(match.continuations()[1]) == "move Bb2 red Bd2 orange"


def test_a_lesson_from_the_writer(stored):
    first, second = check_file(stored["written.lesson"]).lesson.steps
    (mistake,) = first.task.mistakes
    assert [*map(str, mistake.own + mistake.sequel), mistake.text] == [
        "move Bb2 red Bd2 orange",
        "move Bb4 blue Cc4 green",
        "Orange cannot capture orange, and the bishop gets away.",
    ]
    drawn = [it.text for it in first.pictures + first.task.revealed]
    assert drawn == ["ring Bb2 green", "arrow Bb2 Bb4 gold"]
    assert (first.carries_on, second.carries_on) == (False, True)
    assert [str(it.action) for it in second.task.defence] == ["move Dd2 green Dd1 yellow"]


def test_a_zipped_course_and_its_ticks():
    _, club = courses_in(paths.lessons_folder())
    ticks = {it.key: read_progress().has_done(club.key, it.key) for it in club.lessons}
    assert (club.title, club.faults, ticks) == ("club", (), {"written": True, "capture": False})


def test_a_deck(stored):
    cards = {"fish": 12, "ricochet": 6, "swamp": 4}
    assert load_deck(stored["reef.deck"]) == (cards, ("Zoë’s corridor deck",))
    assert shelf("")[-1].path == stored["reef.deck"]
    match = rules.new_match("gathering", deck1=stored["reef.deck"])
    assert match.view()["options"]["deck1"] == "fish:12 ricochet:6 swamp:4"


def test_a_map_with_homes_and_comments(stored):
    found = load_map(stored["closets.map"])
    assert str(found.drawing) == "11..###..22/.....~...../....###...."
    assert (found.comments.above, found.comments.among) == (
        ("; Two closets and a passage",),
        ((1, "; wet", True),),
    )


def test_a_scenario(stored):
    scenario = load_scenario(stored["cell.scenario"])
    told = scenario.title, scenario.hint, scenario.praise, scenario.seat
    assert told == ("The cell", "Flood the corridor behind you.", "You are free.", 1)
    match = scenario.new_match()
    pieces = {it["at"]: (it["kind"], it["seat"]) for it in match.view()["pieces"]}
    assert (len(pieces), pieces["l3"], match.name(2)) == (5, ("snake", 2), "Gaoler")


def test_a_won_scenario_is_still_won():
    app = headless_app()
    app.show_menu()
    open_campaign(app, "gathering")
    assert "1 of 8" in Hands(app).see(looking.words)
    app.close()


@pytest.mark.parametrize(
    ("game", "level"), [("phasic", 2.36), ("coasters", 2.2), ("gathering", 2.18), ("wheel", 2.36)]
)
def test_a_level_in_puzzles_and_the_puzzles_that_were_met(game, level):
    standing = read_progress().standing(game)
    assert (standing.level, standing.solved(bank(game))) == (level, 1)
    assert {it.key for it in bank(game)} > {*standing.seen} > {*standing.missed} != set()


def test_preferences():
    shown = dict.fromkeys(("coach", "danger", "flat", "log", "map", "legend", "full_screen"), True)
    looks = {"theme": "light", "graphics": "draft", "scale": 1.25, "window": (1600, 900)}
    assert read_preferences(pytest.fail) == Preferences(
        animation="slow", sound=False, thinking=0.5, unknown={"format": 1}, **shown, **looks
    )


def test_the_menus_choices():
    chosen = read_choices()["gathering"]
    kept = [chosen[key] for key in ("players", "seat3", "map", "deck1")]
    assert kept == ["3", "easy", "trefoil", "shoal"]


def test_a_bot(stored):
    bot, match = {}, rules.loads((FOLDER / "study.game").read_text("utf-8").partition("\n\n")[0])
    exec(compile_bot(stored["greedy.py"]), bot)
    assert str(bot["choose"](rules.Turn(match))) == "move Bb2 red Bb4 blue"
