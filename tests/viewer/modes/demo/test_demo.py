import subprocess
import sys
import time

import pytest

import rules
from rules.coach.captions import pages
from rules.coach.showcases import branch, fresh, showcase
from rules.coach.story import Kind
from rules.games.gathering.cards import Card
from tests.staged import staged
from tests.viewer import looking
from tests.viewer.libraries import kept_files
from viewer.modes.demo.screen import DemoScreen, open_demo, show_record
from viewer.ui.strokes import Label


def run(app, until, tick=0.1):
    """Returns the demo's own seconds."""
    for ticks in range(20_000):
        if until():
            return ticks * tick
        app.shell.update(tick)
        if looking.worker(app) and looking.controller(app)._may_autoplay:
            time.sleep(0.01)
    raise AssertionError("the demo has stalled")


def positions(demo):
    beats = enumerate(demo.narrator.story.beats)
    return [(at, it.line.node_at(it.step)) for at, it in beats if it.kind is Kind.ACTION]


def panel_with(app, start):
    """The panel that has a line which starts so."""
    app.shell.focus(None)  # or else the last frame's panels may be reused
    return next(
        panel
        for panel in app.shell.ui.panels
        if any(isinstance(it, Label) and it.text.startswith(start) for it in panel.strokes)
    )


def spin(app, seconds):
    for _ in range(round(seconds * 4)):
        app.shell.update(0.25)


@pytest.mark.parametrize("game", rules.games())
def test_a_showcase_tells_all_its_notes_in_a_few_minutes(app, home, game):
    open_demo(app, game)
    demo, camera, orbits, told = looking.controller(app), app.stage.camera, set(), []
    view, narrator, seconds = app.table.session.view, demo.narrator, 0
    notes = [
        page for at in range(view.match.length + 1) for page in pages(view.annotation_at(at).note)
    ]
    while not demo.is_paused:
        shown = narrator.index, narrator.caption
        told.append(narrator.caption.text)
        app.shell.focus(None)  # or else, while things move, the last frame's panels may be reused
        assert all(part in looking.words(app) for part in narrator.caption), shown
        seconds += run(app, lambda: (narrator.index, narrator.caption) != shown or demo.is_paused)  # noqa: B023
        orbits.add((round(camera.goal.yaw), round(camera.magnification, 1)))
        points = map(camera.project, app.table.scene.extent(camera.orbit))
        is_whole = all(map(app.shell.ui.screen.inset(-12).holds, points))
        assert is_whole or shown[0] == 0 or narrator.cameras.is_leading
    assert set(notes) <= set(told)
    assert 150 <= seconds <= 240
    assert app.table.match.outcome and len(orbits) > 1
    assert list(home.rglob("*.*")) == []


@pytest.mark.parametrize("game", rules.games())
def test_a_showcases_cameras_put_no_piece_behind_the_controls(app, game):
    open_demo(app, game)
    demo, table = looking.controller(app), app.table
    for index, node in positions(demo):
        if not node.annotation.note:
            continue
        demo.go_to(index)
        app.stage.animator.finish()
        bar = panel_with(app, "1×").rect.inset(-12)
        app.stage.camera.settle()
        for figure in table.scene.figures(table.context):
            at = app.stage.camera.project(figure.node.get_pos(table.scene.root))
            assert not bar.holds(at), (index, figure.picks)


def test_a_variation_that_ends_the_game_does_not_look_like_the_end(app, hands):
    open_demo(app, "gathering")
    demo = looking.controller(app)
    supposed, real = (index for index, node in positions(demo) if node.outcome)
    for index, expected in (supposed, {"Would win"}), (real, {"Winner", "Watch again"}):
        demo.go_to(index)
        hands.key("t")
        labels = {it.text for it in looking.labels(app)}
        assert labels & {"Would win", "Winner", "Watch again", "Take over a seat"} == expected


def test_a_long_caption_is_whole_and_keeps_clear_of_its_cards_edges(app):
    match = showcase("coasters")
    match.annotate(note="A long note, " + "which goes on and on, " * 5 + "ends.")
    show_record(app, match)
    demo = looking.controller(app)
    demo.go_to(demo.narrator.last_index)
    card = panel_with(app, "A long note")
    lines = [it for it in card.strokes if isinstance(it, Label)]
    caption = demo.narrator.caption
    assert " ".join(it.text for it in lines) == f"{caption.heading} {caption.text}"
    assert len(lines) == 4 and all(18 <= it.anchor[1] <= card.rect.height - 18 for it in lines)


def test_pause_step_back_and_speed(app, hands):
    open_demo(app, "phasic")
    usual = run(app, lambda: looking.step(app) == 4)
    hands.use("Pause")
    spin(app, 30)
    assert looking.step(app) == 4
    hands.use("Step on")
    hands.key("right")
    hands.key("left")
    spin(app, 30)
    assert looking.step(app) == 5
    open_demo(app, "phasic")
    hands.key("up")
    assert run(app, lambda: looking.step(app) == 4) == pytest.approx(usual / 2, rel=0.1)


def test_the_cycle_goes_on_from_game_to_game_and_then_to_the_computers(app, hands, home):
    open_demo(app)
    for game in rules.games():
        match = app.table.match
        assert (match.game, match.step) == (game, 0)
        app.table.session.look_at(match.length - 1)
        run(app, lambda: app.table.match is not match)  # noqa: B023
    assert (app.table.match.game, app.table.match.length) == (rules.games()[0], 0)
    run(app, lambda: looking.step(app) == 3)
    hands.key("left")
    hands.key("right")
    hands.key("right")
    run(app, lambda: looking.step(app) == 4)
    spin(app, 30)
    assert looking.step(app) == 4
    hands.key("f4")
    hands.key("escape")
    run(app, lambda: looking.step(app) != 4)
    assert (app.table.match.game, looking.step(app)) == (rules.games()[0], 5)
    assert list(home.rglob("*.*")) == []


def test_only_a_finished_game_is_shown_with_open_hands(app):
    whole = staged("gathering")
    for match, eyes in (
        (branch(whole, 40), set()),
        (fresh("gathering"), set()),
        (whole, {1, 2, 3}),
    ):
        show_record(app, match)
        assert app.table.context.eyes == eyes


@pytest.mark.parametrize("size", [(1024, 640), (1920, 1080)])
def test_a_hand_of_cards_leaves_the_controls_clear(app, size):
    app.shell.resize(size)
    open_demo(app, "gathering")
    app.table.session.look_at(16)
    spin(app, 2)
    ui = app.shell.ui
    assert ui.spot("progress").rect.bottom <= ui.spot(("card", Card.WRAP)).rect.y


def test_a_seat_that_is_out_is_not_offered(app, hands):
    show_record(app, staged("gathering"))
    app.table.session.look_at(76)
    hands.key("t")
    assert [bool(looking.control(app, ("take", seat))) for seat in (1, 2, 3)] == [True, True, False]


def test_choosing_human_on_a_seats_panel_takes_it_over(app, hands):
    open_demo(app, "coasters")
    run(app, lambda: looking.step(app) == 4)
    hands.key(" ")
    hands.use(("kind", 2))
    hands.use(("plays", "human"))
    assert not isinstance(app.shell.screens[0], DemoScreen)
    assert (app.table.session.humans, app.table.match.length) == ([2], 4)


def test_a_demo_is_paused_and_taken_over_in_a_real_window(window):
    user = window("demo", "phasic")
    user.click(user.see(looking.control, ("rate", 4.0)))
    while user.see(looking.step) < 2:
        user.tick()
    user.use("Pause")
    if user.see(looking.step) % 2:
        user.use("Step back")
    step = user.see(looking.step)
    assert kept_files() == []
    user.use("Take over")
    user.use(("take", 1))
    assert (user.see(looking.seat), user.see(looking.step)) == (1, step)
    match = branch(showcase("phasic"), step)
    action = str(match.actions()[0])
    user.play(action)
    assert rules.dumps(rules.load(*kept_files()), step + 1).endswith(f"{action}\n")


@pytest.mark.parametrize(
    ("text", "cause"), [("game = phasic", "no action to show"), ("game = go", "line 1")]
)
def test_a_record_that_cannot_be_shown_gets_one_line(tmp_path, text, cause):
    (path := tmp_path / "a.game").write_text(text)
    command = [sys.executable, "-m", "viewer", "demo", path]
    done = subprocess.run(command, capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n")) == (2, 1) and cause in done.stderr
