"""Lessons at the table with chance, hidden hands, long turns, and play out of turn."""

from rules.lessons.reader import read_lesson
from rules.lessons.validation import check
from tests.viewer import looking
from tests.viewer.modes.lesson.learner import click, status
from viewer.modes.lesson import launch


def begin(app, hands, game, setup, step):
    text = f"game = {game}\ntitle = Mine\n[setup]\n{setup}\n[step]\nsay = Do it.\n{step}"
    launch.open_own_lesson(app, check(read_lesson(text)))
    hands.wait()


def test_the_lesson_rolls_the_die_and_a_turn_has_two_parts(app, hands):
    step = "before = roll aim\ngoal = did aim and did move\nwithin = 1 turn\n"
    begin(app, hands, "coasters", "", step + "solution = move a2 a3 / aim cw\nreply = roll tip")
    click(hands, "aim ccw")
    assert status(app) == "TRYING"
    click(hands, "end")
    assert status(app) == "MISSED"
    hands.use("Onward")
    click(hands, "move a2 a3")
    hands.use("Hint")
    assert "circled: turn the board clockwise" in looking.words(app)
    click(hands, "aim ccw")
    assert status(app) == "PASSED"
    assert str(app.table.match._line[-1].action) == "roll tip"


def test_the_learner_sees_no_hand_but_their_own_and_no_curtain(app, hands):
    setup = """position = seat 1 twin a8, twin h8, hand eagle / turn 2
        / seat 2 twin a1, twin b1, snake d1, hand wall"""
    step = "seat = 2\ngoal = won\nwithin = 2 turns\nsolution = move d1 d8 / draw twin"
    begin(app, hands, "gathering", setup, step)
    click(hands, "move d1 d8")
    click(hands, "draw twin")
    assert (status(app), app.table.session.eyes) == ("TRYING", {2})
    assert looking.control(app, "Show my hand") is None
    hands.use("Hint")
    hands.use("Hint")
    hands.pick(*app.table.guides[0])
    assert (status(app), looking.winners(app)) == ("PASSED", (2,))


def test_a_learner_acts_out_of_turn_and_the_clock_has_run_out(app, hands):
    step = "seat = 2\ngoal = did timeout and did @2 buy\nwithin = 2 actions\n"
    setup = "players = 3\nposition = seat 2 5 pc"
    begin(app, hands, "wheel", setup, step + "solution = @2 buy rook / timeout")
    click(hands, "@2 buy pawn")
    click(hands, "timeout")
    assert status(app) == "PASSED"
    assert app.table.session.seconds_left > 0


def test_a_newcomer_opens_no_chooser_over_the_lesson(app, hands):
    begin(app, hands, "wheel", "position = seat 1 5 pc", "goal = did join\nsolution = join")
    click(hands, "join")
    assert (status(app), len(app.shell.screens)) == ("PASSED", 1)
