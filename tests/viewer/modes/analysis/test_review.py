import time

import psutil

import rules
from rules.coach.showcases import branch, showcase
from rules.core.seating import amend
from tests.viewer import looking
from tests.viewer.libraries import kept_files
from viewer.modes.analysis.screen import AnalysisScreen


def analysed(app):
    analysis = looking.controller(app).review
    for _ in range(6000):
        app.shell.update(0.02)
        if not analysis.is_busy:
            assert not analysis.has_failed
            return analysis
        time.sleep(0.02)
    raise AssertionError("the analysis never ended")


def between_humans(game, step=None):
    whole = showcase(game)
    match = branch(whole, step or whole.length)
    amend(match, {"seat1": "human", "seat2": "human"})
    return match


def test_the_end_card_leads_to_turning_points_drawn_on_the_board(app, hands):
    app.play(between_humans("phasic"))
    hands.wait()
    hands.use("Review")
    assert "Weighing up" in looking.words(app)  # the screen is up before the work is done
    points = analysed(app).points
    hands.use(("point", len(points)))
    last, session = points[-1], app.table.session
    assert looking.step(app) == last.step and last.better in app.table.match.actions()
    assert app.table.guides == (session.game.picks(session.view.state, last.better),)
    assert "Better:" in looking.words(app) and "Played:" in looking.words(app)
    hands.key("right")
    hands.wait()
    assert (looking.step(app), app.table.guides) == (last.step + 1, ())


def test_the_timeline_is_scrubbed_and_nobody_plays_at_its_end(app, hands):
    match = branch(showcase("phasic"), 20)
    app.play(match)
    hands.key("f4")
    x, y = looking.control(app, "timeline")
    hands.move((x, y))
    hands.press()
    assert looking.step(app) == 10
    hands.move((x + 2000, y))
    hands.release()
    hands.wait()
    assert (looking.step(app), looking.worker(app)) == (20, None)
    hands.key("escape")
    assert app.table.match is match


def test_play_from_here_leaves_the_original_whole(app, hands):
    original = between_humans("phasic")
    record = rules.dumps(original)
    for step in (2, 4):
        app.play(original)
        hands.key("f4")
        app.table.session.look_at(step)
        hands.use("Play from here")
        hands.play(str(app.table.match.actions()[0]))
        kept = rules.load(kept_files()[-1])
        assert kept.length == step + 1
        kept.go_to(step)
        kept.branch(kept.continuations()[1])
        assert kept.length == original.length
    assert rules.dumps(original) == record


def test_leaving_a_review_ends_its_process(app, hands):
    before = set(psutil.Process().children())
    app.play(between_humans("phasic"))
    hands.key("f4")
    assert isinstance(app.shell.screens[0], AnalysisScreen)
    workers = [
        it for it in set(psutil.Process().children()) - before if "spawn" in str(it.cmdline())
    ]
    hands.key("escape")
    assert workers and not any(worker.is_running() for worker in workers)


def test_a_running_game_gets_no_advice_that_would_show_a_hidden_card(app, hands):
    match = branch(
        showcase("gathering"), 79
    )  # Player 2 has just kept back the swamp that saves them
    amend(match, {"seat1": "human"})
    app.play(match)
    hands.key("f4")
    assert {point.seat for point in analysed(app).points} <= {1}
    app.play(showcase("gathering"))
    hands.key("f4")
    assert 2 in {point.seat for point in analysed(app).points}
