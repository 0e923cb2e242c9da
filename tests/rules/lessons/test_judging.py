"""Tries at small lessons, with chance, secrets, long turns, many seats and play out of turn."""

import pytest

from rules.lessons.attempt import Verdict
from rules.lessons.course import course
from rules.lessons.reader import read_lesson
from rules.lessons.search import advise, respond
from rules.lessons.sections import BadLesson
from rules.lessons.validation import check
from rules.lessons.walkthrough import Walkthrough

OPEN, MET, MISSED = Verdict


def lesson(game, setup, step, head=""):
    return read_lesson(
        f"game = {game}\ntitle = T\n{head}\n[setup]\n{setup}\n[step]\nsay = S\n{step}"
    )


def tried(lesson, *actions):
    attempt = Walkthrough(lesson).attempt(0)
    for action in actions:
        attempt, verdict, _ = respond(attempt.after(lesson.game.parse(action)))
    return verdict, [str(action) for action in attempt.line]


def sand(reply=""):
    setup = "position = seat 1 sand, urn"
    return lesson("wheel", setup, f"goal = event handdoubled\nsolution = play sand\n{reply}")


def test_a_roll_that_is_not_scripted_falls_against_the_learner():
    assert tried(sand(), "play sand") == (MISSED, ["play sand", "roll 1"])
    with pytest.raises(BadLesson, match=r"line 9: this misses the goal of line 8: .* roll 1"):
        check(sand())


def test_scripted_rolls_and_deals_are_played_in_order():
    fixed = sand("reply = roll 2 / deal cat")
    assert tried(fixed, "play sand") == (MET, ["play sand", "roll 2", "deal cat"])
    check(fixed)


def test_a_try_misses_soon_after_the_learner_has_left_the_table():
    ladder = next(each for each in course("wheel") if each.key == "ladder")
    verdict, line = tried(ladder, "leave")
    assert (verdict, len(line) < 20) == (MISSED, True)


def test_a_reply_that_is_never_legal_is_a_fault():
    with pytest.raises(BadLesson, match="line 11: 'deal urn' is never played"):
        check(sand("reply = roll 2 / deal cat\nreply = deal urn"))


def test_a_learner_may_act_out_of_turn():
    setup = "players = 3\nposition = seat 2 5 pc"
    step = "seat = 2\ngoal = event bought seat=2 item=rook\nsolution = @2 buy rook"
    buying = lesson("wheel", setup, step)
    check(buying)
    assert tried(buying, "@2 buy pawn") == (MISSED, ["@2 buy pawn"])
    with pytest.raises(BadLesson, match="'end' is not for seat 2 to play"):
        check(lesson("wheel", setup, step.replace("@2 buy rook", "end")))


def test_a_turn_of_several_actions_passes_in_any_order():
    step = "goal = 2 did buy and did buy rook\nwithin = 2 actions\nsolution = buy pawn / buy rook"
    shopping = lesson("wheel", "position = seat 1 9 pc", step)
    assert tried(shopping, "buy rook")[0] is OPEN
    assert tried(shopping, "buy rook", "buy knight")[0] is MET
    assert tried(shopping, "buy pawn", "buy knight")[0] is MISSED
    assert tried(shopping, "end")[0] is MISSED
    attempt = Walkthrough(shopping).attempt(0).after(shopping.game.parse("buy knight"))
    assert str(advise(attempt)) == "buy rook"


def test_a_lasting_goal_is_tested_after_every_seat_has_rolled_and_replied():
    setup = "players = 2\nposition = board red queen d5, green pawn d4, red pawn a1 / roll dig"
    step = "goal = not event moved seat=2 captive\nlasting = yes\nsolution = move a1 a2 / end"
    verdict, line = tried(lesson("coasters", setup, step), "move a1 a2", "end")
    assert verdict is MISSED
    assert line[2].startswith("roll") and any(action.startswith("move") for action in line[3:])


def fork(hand):
    setup = f"""position = seat 1 twin a1, twin b1, snake d1, deck, pile 0
        / seat 2 twin a8, twin h8, deck, pile 0, mana 3 {hand}"""
    step = "goal = won\nwithin = 2 turns\nsolution = move d1 d8 / end"
    return lesson("gathering", setup, step, "grade = easy")


def test_a_win_in_two_is_proved_against_every_defence_and_finished_by_search():
    line = check(fork("")).solved(0).attempt.line
    assert str(line[-1]) in ("move d8 a8", "move d8 h8")
    assert tried(fork(""), "move d1 d7", "end")[0] is MISSED


def test_a_card_in_a_hidden_hand_refutes_it():
    with pytest.raises(BadLesson, match=r"misses the goal .* cast swamp"):
        check(fork(", hand swamp"))


def test_a_puzzle_may_not_script_its_defence():
    setup = "position = white king Aa1 red, rook / black king Dd4 red"
    step = "goal = 2 did *\nwithin = 2 turns\nsolution = enter rook Bb2 red\n"
    step += "reply = move Dd4 red Dd3 orange"
    check(lesson("phasic", setup, step))
    with pytest.raises(BadLesson, match="line 11: a puzzle scripts no defence"):
        check(lesson("phasic", setup, step, "grade = easy"))


def test_a_lost_defence_holds_out_for_as_long_as_it_can():
    setup = "position = white king Aa1 red, rook Ab4 orange / black king Dd1 red, unicorn Ca1 green"
    step = "goal = did move * * * green\nwithin = 3 turns\nsolution = move Ab4 orange Ac4 yellow"
    verdict, line = tried(lesson("phasic", setup, step), "move Ab4 orange Ac4 yellow")
    assert verdict is OPEN
    assert line[1].startswith("move Ca1 green Bb2")  # only a check costs the learner a turn
