"""An annotated record, as the demo tells it and as the presenter steps through it."""

from pathlib import Path

import pytest

import rules
from rules.coach.captions import pages, reading_seconds
from rules.core import Acted
from rules.core.annotations import Camera
from tests.playouts import played
from tests.viewer import looking
from tests.viewer.modes.demo.test_demo import run
from tests.viewer.screens import settle
from tests.viewer.table.test_drawings import stroke
from viewer.modes.analysis.screen import AnalysisScreen
from viewer.modes.demo.screen import DemoScreen, show_record
from viewer.modes.play.screen import PlayScreen
from viewer.modes.presenter.screen import PresenterScreen
from viewer.table.camera_line import read_camera

STORY = Path(__file__).with_name("story.game")
SECRET = STORY.with_name("secret.game")
TOLD = [
    (0, "You win by checkmating"),
    (0, "This game is over"),
    (1, "The middle is best"),
    (2, "A king in the corner"),
    (1, "What if, instead"),
    (2, "One step inward"),
    (3, "White enters a purple queen"),
    (2, "Back to the game"),
    (3, "White enters a purple queen"),
    (4, "Black does not see"),
    (5, "White’s purple queen goes"),
]


def watch(app, match):
    """For each caption of a demo: its step, its text, its seconds, its drawings and its camera."""
    show_record(app, match)
    demo, seen = looking.controller(app), []
    while not demo.is_paused:
        caption, table = demo.narrator.caption, app.table
        app.shell.focus(None)  # or else, while things move, the last frame's panels may be reused
        assert caption.text in looking.words(app)
        now = looking.step(app), caption.text, len(table.context.drawings), read_camera(table)
        seconds = run(app, lambda: demo.narrator.caption is not caption or demo.is_paused)  # noqa: B023
        seen.append((*now[:2], seconds, *now[2:]))
    return seen


def is_at(app, step, words):
    return looking.step(app) == step and words in looking.words(app)


def test_a_long_note_is_cut_into_pages_between_its_sentences():
    note = "One is short.\nTwo is on a new line. " + "Three goes on, " * 20 + "and ends.\n\nFour."
    found = pages(note)
    assert " ".join(found).split() == note.split()
    assert (found[0], found[-1]) == ("One is short. Two is on a new line.", "Four.")
    assert all(80 < len(page) <= 180 for page in found[1:-1])
    assert pages("") == [] and max(map(len, pages("x" * 999))) <= 180


def test_a_demo_tells_the_notes_drawings_cameras_and_variations(app):
    seen = watch(app, rules.load(STORY))
    assert len(seen) == len(TOLD)
    for (step, text, *_), (expected, words) in zip(seen, TOLD, strict=True):
        assert step == expected and text.startswith(words)
    assert all(it[2] >= reading_seconds(it[1]) - 0.1 for it in (*seen[:4], seen[5], seen[9]))
    assert [it[3] for it in seen] == [0, 0, 1, 1, 1, 1, 0, 1, 0, 2, 0]
    assert seen[3][4] == seen[7][4] == Camera(-20, 24, 1.9, "Aa1")
    assert seen[4][4].zoom < 1.1


def test_an_annotated_game_skips_its_set_up(app):
    match, acted = played("gathering", {}, 3, 60), []
    actions = rules.dumps(match).partition("\n\n")[2].splitlines()
    first = next(at for at, it in enumerate(actions) if it.startswith(("move", "cast")))
    match = rules.loads("; Take a twin to win.\n" + rules.dumps(match, first + 1))
    match.bus.subscribe(Acted, lambda it: acted.append(it.step))
    opening, move = watch(app, match)
    assert first > 15 and acted == [first + 1]
    assert opening[2] < reading_seconds(opening[1]) + 1.5 and move[0] == first + 1


def summed_up(ending):
    """Twelve actions of Coasters, with a note on the third and one on the last."""
    head, _, actions = rules.dumps(played("coasters", {}, 1, 12)).partition("\n\n")
    lines = actions.splitlines()
    lines[2] += f"\n; Little happens{ending}"
    return rules.loads("\n".join([head, *lines, "; Look now."]))


@pytest.mark.parametrize("ending", ["\n; …", "\n; ..."])
def test_the_actions_that_a_note_sums_up_are_all_played_but_fast(app, ending):
    seconds = []
    for match in summed_up("…"), summed_up(ending):
        show_record(app, match)
        app.table.session.look_at(3)
        run(app, lambda: looking.step(app) == 5)
        assert ("Fast forward" in looking.words(app)) == bool(seconds)
        acted = []
        match.bus.subscribe(Acted, lambda it, acted=acted: acted.append(it.step))
        seconds.append(run(app, lambda: looking.step(app) == 12))
        assert acted == list(range(6, 13))
    assert seconds[1] < seconds[0] / 3


def test_one_click_crosses_the_actions_that_a_note_sums_up(app, hands):
    app.play(summed_up("\n; …"))
    app.table.session.look_at(3)
    hands.key("f9")
    hands.key("right")
    run(app, lambda: looking.step(app) == 12)
    assert "Look now" in looking.words(app)
    hands.key("left")
    assert is_at(app, 3, "Little happens") and "Fast forward" not in looking.words(app)


def test_taking_over_leaves_the_authors_camera_and_drawings_behind(app, hands):
    show_record(app, rules.load(STORY))
    app.table.session.look_at(2)
    assert app.stage.camera.is_held and looking.drawings(app)
    hands.key("t")
    hands.use(("take", 1))
    assert not app.stage.camera.is_held and not looking.drawings(app)


def test_a_story_shows_no_card_that_is_still_hidden(app):
    told = " ".join(it[1] for it in watch(app, rules.load(SECRET))).lower()
    assert "or it advances" in told and "fish" not in told and "wrap" not in told
    finished = rules.loads(SECRET.read_text() + "resign 2")
    told = " ".join(it[1] for it in watch(app, finished)).lower()
    assert "better to cast the fish" in told and "casts a fish" in told


def test_the_presenter_is_stepped_with_a_clicker_and_drawn_on(app, hands):
    app.play(match := rules.load(STORY))
    hands.use("Present")
    assert app.preferences.full_screen and is_at(app, *TOLD[0])
    for key, beats in ("page_down", TOLD[1:]), ("page_up", TOLD[-2::-1]):
        for beat in beats:
            hands.key(key)
            assert is_at(app, *beat)
    settle(app, steps=3)
    assert is_at(app, *TOLD[0])
    hands.use(("pen", "red"))
    stroke(app, hands, "Db2", "Dd2")
    assert looking.drawings(app) == ["arrow Db2 Dd2 red"]
    hands.key(".")
    assert looking.words(app) == ""
    hands.key("page_down")
    hands.key("escape")
    assert (app.table.match, match.step, app.preferences.full_screen) == (match, 5, False)
    assert "Db2" not in rules.dumps(match)


def test_a_click_passes_the_draws_and_deals_and_none_is_lost(app, hands):
    app.play(rules.load(SECRET))
    hands.key("f9")
    hands.key("right")
    hands.key("right")
    settle(app)
    assert is_at(app, 4, "The snake retreats") and app.table.session.eyes == set()
    hands.key("home")
    for _ in range(4):
        hands.key("right")
    assert is_at(app, 4, "Or it advances")


@pytest.mark.parametrize("screen", [DemoScreen, PlayScreen, AnalysisScreen])
def test_the_presenter_opens_where_the_user_is_and_leads_back(app, hands, screen):
    (show_record if screen is DemoScreen else type(app).play)(app, rules.load(STORY))
    if screen is AnalysisScreen:
        hands.key("f4")
    app.table.session.look_at(4)
    hands.key("f9")
    assert isinstance(app.shell.screens[0], PresenterScreen) and is_at(app, *TOLD[9])
    hands.key("left")
    hands.key("escape")
    assert isinstance(app.shell.screens[0], screen)
    assert looking.step(app) == (5 if screen is PlayScreen else 4)


@pytest.mark.parametrize("game", rules.games())
def test_a_game_with_no_actions_can_be_presented(app, hands, game):
    app.play(rules.new_match(game))
    for key in "f9", "right", "left", "end", "f8", "v", "x":
        hands.key(key)
        assert app.table.session.game.title in looking.words(app)


def test_a_record_is_presented_in_a_real_window(window):
    user = window("demo", STORY, "--present")
    for _ in range(3):
        user.key("Next")  # the keyboard's own name for Page Down
    user.wait()
    assert user.see(looking.step) == 2 and "in the corner" in user.see(looking.words)
    user.use("Pen")
    user.xdotool("keydown", "ctrl")
    user.click(user.see(looking.place, "Ab1"))
    user.xdotool("keyup", "ctrl")
    assert user.see(looking.drawings) == ["ring Aa1 red", "ring Ab1 gold"]
