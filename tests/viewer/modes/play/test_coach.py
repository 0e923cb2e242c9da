from concurrent.futures import Future

import pytest

import rules
from rules.coach.showcases import branch
from rules.core.seating import amend
from tests.staged import staged
from tests.viewer import looking
from viewer.modes.play.coaching import HeldAction, Judge
from viewer.storage.preferences import read_preferences


@pytest.fixture
def blunder(app, hands):
    """The action that allows the staged game's mate, at a table of two humans with the coach on."""
    whole = staged("phasic")
    match = branch(whole, whole.length - 2)
    amend(match, {"seat1": "human", "seat2": "human"})
    app.play(match)
    hands.key("f3")
    hands.wait()
    return rules.dumps(whole).splitlines()[-2]


def test_the_switch_and_its_key_are_kept_in_the_preferences(app, hands):
    app.play(rules.new_match("phasic"))
    hands.play("enter king Aa1 red")
    reason = "first turn must enter"
    assert reason not in looking.words(app)
    hands.use("Coach")
    assert read_preferences().coach and reason in looking.words(app)
    hands.key("f3")
    assert not read_preferences().coach and reason not in looking.words(app)


def test_a_losing_action_waits_and_can_be_dropped_or_played(app, hands, blunder):
    step, picks = looking.step(app), looking.route(app, blunder)[0]
    hands.pick(*picks)
    assert looking.step(app) == step and "could then mate" in looking.words(app)
    assert app.table.guides == (picks,)
    hands.use("Think again")
    assert (looking.step(app), app.table.guides) == (step, ())
    assert "could then mate" not in looking.words(app)
    hands.pick(*picks)
    hands.use("Play it")
    assert (looking.step(app), app.table.guides) == (step + 1, ())


def test_a_typed_action_is_warned_of_too(app, hands, blunder):
    step = looking.step(app)
    hands.type(f"/{blunder}")
    hands.key("enter")
    hands.wait()
    assert looking.step(app) == step and "could then mate" in looking.words(app)
    hands.key("enter")
    assert looking.step(app) == step + 1


def test_picking_something_else_drops_the_warning(app, hands, blunder):
    picks = looking.route(app, blunder)[0]
    hands.pick(*picks, picks[0])
    assert "could then mate" not in looking.words(app) and looking.chosen(app) == picks[:1]


def test_with_the_coach_off_nothing_is_held_back(app, hands, blunder):
    step = looking.step(app)
    hands.key("f3")
    hands.pick(*looking.route(app, blunder)[0])
    assert looking.step(app) == step + 1


def test_the_coach_sees_no_more_than_the_screen_does(app, hands):
    match = branch(staged("gathering"), 76)
    amend(match, {"seat2": "human"})
    app.play(match)
    hands.key("f3")
    hands.wait()
    advice = looking.controller(app).advice
    assert advice.view.eyes == {2} and set(advice.view.state.player(1).deck) <= {None}
    assert "2 pieces could be taken" in looking.words(app)


def test_the_card_is_whole_beside_a_scene_that_fills_the_smallest_window(app, hands):
    match = branch(staged("wheel"), 43)
    amend(match, {"seat1": "human"})
    app.shell.resize((1024, 640))
    app.play(match)
    hands.key("f3")
    hands.wait()
    assert looking.controller(app).advice.remark.reason in looking.words(app)


def test_a_warning_moves_no_button_from_under_the_pointer(app, hands):
    app.play(rules.new_match("wheel", position="seat 1 king 1D5 in / seat 2 king 1E4 in"))
    hands.key("f3")
    hands.wait()
    before = {spot.key: spot.rect for spot in app.shell.ui.spots if spot.stands_for}
    hands.key("e")
    hands.wait()
    assert "could then take your king" in looking.words(app)
    assert {spot.key: spot.rect for spot in app.shell.ui.spots if spot.stands_for} == before


@pytest.fixture
def verdict(app, hands, monkeypatch):
    """An action has been clicked, and this is the verdict that its worker has yet to give."""
    verdict = Future()
    monkeypatch.setattr(Judge, "hold", lambda _, view, action: HeldAction(action, verdict))
    app.play(rules.new_match("phasic"))
    hands.key("f3")
    hands.type("/enter king Aa1 red")
    hands.key("enter")
    hands.tick(1)
    return verdict


@pytest.mark.parametrize("fails", [False, True])
def test_the_window_goes_on_while_the_coach_looks(app, hands, verdict, fails):
    assert looking.step(app) == 0 and "The coach is looking" in looking.words(app)
    verdict.set_exception(OSError()) if fails else verdict.set_result(None)
    hands.wait()
    assert looking.step(app) == 1 and "The coach is looking" not in looking.words(app)


def test_a_verdict_on_a_dropped_action_is_ignored(app, hands, verdict):
    hands.key("escape")
    verdict.set_result(None)
    hands.wait()
    assert looking.step(app) == 0
