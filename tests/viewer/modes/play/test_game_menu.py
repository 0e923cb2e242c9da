"""Resigning, draws, the clock, notes, and passing a game by the clipboard."""

import pytest

import rules
from rules.coach import sportsmanship
from tests.playouts import played
from tests.viewer import looking, screens
from viewer.modes.demo.screen import show_record
from viewer.ui import clipboard

KINGS = "enter king Aa1 red", "enter king Dd4 blue"
LONE_KING = (
    "white king Cc3 red, queen, 2 rook, 2 bishop, 2 knight, 2 unicorn / black king Aa1 orange"
)


def choose(hands, *keys):
    for key in ("Table menu", *keys):
        hands.use(key)


def offer_a_draw_to_the_computer(app, hands):
    choose(hands, "Offer a draw")
    while looking.controller(app).conceding.offered_to:
        hands.tick()
    hands.wait()


@pytest.mark.parametrize("game", rules.games())
def test_resigning_ends_the_game_and_can_be_undone(app, hands, game):
    app.play(rules.new_match(game, players=2, seed=1))
    hands.wait()
    choose(hands, "Resign", "Yes, resign")
    assert looking.winners(app) == (2,)
    assert "Resignation" in looking.words(app)
    assert not app.table.picker.offered
    hands.key("f4")
    while looking.controller(app).is_reviewing:
        hands.tick()
    assert looking.controller(app).findings.review.chances[looking.step(app)].shares == {2: 1}
    assert not looking.controller(app).findings.review.has_failed
    hands.key("escape")
    hands.use("Undo")
    assert (looking.winners(app), looking.seat(app)) == (None, 1)


def test_with_more_seats_leaving_hands_the_seat_to_a_computer(app, hands):
    app.play(rules.new_match("coasters", seed=1))
    hands.wait()
    choose(hands)
    assert "Offer a draw" not in looking.words(app)
    hands.use("Leave the game")
    hands.use("Leave")
    assert (app.table.session.humans, looking.winners(app)) == ([2, 3, 4], None)


def test_a_human_may_accept_or_decline_a_draw(app, hands):
    app.play(rules.new_match("phasic"))
    choose(hands, "Offer a draw", "Cancel")
    assert looking.winners(app) is None
    choose(hands, "Offer a draw", "Accept")
    assert looking.winners(app) == ()


def test_a_computer_declines_an_early_draw(app, hands):
    app.play(rules.new_match("phasic", seat2="easy"))
    offer_a_draw_to_the_computer(app, hands)
    assert (looking.winners(app), looking.notice(app)) == (None, "Black declines the draw.")


def test_a_computer_that_is_losing_accepts_a_draw(app, hands):
    app.play(rules.new_match("phasic", seat2="easy", position=LONE_KING))
    offer_a_draw_to_the_computer(app, hands)
    assert looking.winners(app) == ()


def test_a_level_computer_accepts_only_in_a_long_game():
    assert [sportsmanship.accepts_draw(0.5, step) for step in (10, 80)] == [False, True]
    assert not sportsmanship.accepts_draw(0.7, 500)


@pytest.mark.parametrize(("level", "resigns"), [("medium", True), ("easy", False)])
def test_a_strong_computer_resigns_after_three_hopeless_turns(app, hands, level, resigns):
    match = rules.new_match("phasic", seat2=level, position=LONE_KING, seed=1)
    app.play(match)
    for kind in ("unicorn", "unicorn", "knight"):
        assert match.outcome is None
        entry = next(it for it in match.actions() if str(it).startswith(f"enter {kind} Dd"))
        looking.controller(app).submit(entry)
        hands.wait()
    assert (match.outcome is not None) == resigns
    assert rules.dumps(match).endswith("resign 2\n") == resigns


def test_the_clock_runs_for_the_seat_to_act_and_pays_the_increment(app, hands):
    app.play(rules.new_match("phasic", time="1m+5s"))
    clocks = app.table.session.clocks
    hands.tick(20)
    assert clocks.time_left == (60, 60)  # it starts with the first action
    hands.play(KINGS[0])
    before = clocks.time_left[1]
    hands.tick(20)
    assert clocks.time_left == (65, before - 20)
    assert "1:05" in looking.words(app)
    hands.key("page_up")
    hands.tick(20)
    hands.key("page_down")
    assert clocks.time_left == (65, before - 20)

    app.play(rules.loads(rules.dumps(app.table.match, whole=True)))
    assert app.table.session.clocks.time_left == pytest.approx((65, before - 20), abs=0.1)
    hands.tick(41)
    hands.wait()
    assert rules.dumps(app.table.match).endswith("flag 2\n")
    hands.use("Undo")
    assert (looking.winners(app), looking.seat(app)) == (None, 2)


def test_a_line_that_is_taken_back_stays_as_a_variation(app, hands):
    app.play(match := rules.new_match("phasic"))
    hands.play(*KINGS)
    hands.use("Undo")
    hands.play("enter king Dd1 blue")
    assert rules.dumps(match, whole=True).endswith(f"Dd1 blue\n(\n  {KINGS[1]}\n)\n")
    hands.key("f5")
    hands.use(("log turn", 2))
    assert "(1 variation)" in looking.words(app)


def test_a_note_and_a_mark_are_kept_and_shown_as_text(app, hands):
    app.play(match := rules.new_match("phasic"))
    hands.play(KINGS[0])
    hands.key(";")
    hands.type("<b>Bold</b> ; play")
    hands.key("escape")
    match.annotate(mark="!?")
    hands.tick()
    assert "enter king Aa1 red !? ; <b>Bold</b> ; play\n" in rules.dumps(match)
    hands.move((0, 0))
    assert "!? <b>Bold</b> ; play" in looking.words(app)


def test_the_opening_note_is_in_the_log(app, hands):
    app.play(rules.loads("My best game\ngame = phasic"))
    hands.key("f5")
    assert "My best game" in looking.words(app)


@pytest.mark.parametrize("game", rules.games())
def test_a_copied_game_or_position_opens_when_pasted(app, hands, game):
    app.play(match := played(game, {}, 1, 20))
    hands.wait()
    match.annotate(note="Mine")
    choose(hands, "Copy the game")
    hands.key("ctrl+v")
    assert app.table.match is not match
    assert (
        rules.dumps(app.table.match).partition("\n\n")[2] == rules.dumps(match).partition("\n\n")[2]
    )
    hands.key("ctrl+shift+c")
    hands.key("ctrl+v")
    assert app.table.match.length == 0
    assert set(app.table.match.actions()) == set(match.actions())


def test_pasting_something_else_says_why_and_keeps_the_game(app, hands):
    app.play(match := rules.new_match("phasic"))
    clipboard.copy("game = phasic\ncastle")
    hands.key("ctrl+v")
    assert "clipboard: line 2: 'castle' is not an action" in looking.notice(app)
    assert app.table.match is match


@pytest.mark.parametrize("key", ["f4", "f11", "f10", ";", "?", "/", "page_up", "ctrl+z", "demo"])
def test_a_game_with_no_actions_works_on_every_screen(app, hands, key):
    position = "white king Cc3 red, queen Bb2 blue / black king Aa1 orange / turn black"
    app.play(match := rules.new_match("phasic", position=position))
    hands.wait()
    if key == "demo":
        show_record(app, match)
    elif key == "f4":
        hands.use("Review")
        while looking.controller(app).is_reviewing:
            hands.tick()
        for step in ("left", "right", "up", "end"):
            hands.key(step)
    else:
        hands.key(key)
    screens.settle(app)
    assert app.picture().size == app.shell.size
    assert ("Photo mode" if key == "f11" else "White") in looking.words(app)
