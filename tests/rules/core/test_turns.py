"""How steps are grouped into turns, and how a turn is told in one line."""

import pytest

import rules
from rules.core import Brief, View, Weight
from rules.core.briefs import summaries
from tests.playouts import played
from tests.staged import staged


@pytest.mark.parametrize("game", rules.games())
def test_turns_cover_every_step_once_and_each_has_a_summary(game):
    view = View(match := played(game, {}, 2, 120))
    numbers = range(1, view.turn_at(match.step).number + 1)
    turns = [view.steps_of_turn(number, match.step) for number in numbers]
    assert [step for steps in turns for step in steps] == list(range(1, match.step + 1))
    for steps in turns:
        seats = {view.game.turn(view.state_at(step - 1)) for step in steps}
        assert seats == {view.turn_at(steps[0]).seat}
        assert next(summaries(view.briefs(steps)))


def test_a_seat_alone_on_the_turn_list_still_has_separate_turns():
    match = rules.new_match("wheel", players=2, seed=1)
    for action in ("leave", "end", "end"):
        while match.to_act is rules.CHANCE:
            match.play_chance()
        match.play(action)
    assert View(match).turn_at(match.step)[:2] == (3, 2)


def test_a_crowded_line_keeps_the_capture_that_ended_the_game():
    view = View(match := staged("gathering"))
    steps = view.steps_of_turn(view.turn_at(match.step).number, match.step)
    assert "akes twin" in [*summaries(view.briefs(steps), or_count=False)][-1]


def test_a_turn_in_which_another_steps_in_is_still_told_as_its_own():
    view = View(rules.loads("game = wheel\ndeal cat\nend\ndeal cat\n@1 buy pawn\nend"))
    assert next(summaries(view.briefs(range(3, 6)))) == "Ends the turn · Player 1 steps in"


def test_a_resignation_is_a_turn_of_whoever_resigns():
    match = played("phasic", {}, 1, 3)
    match.play("resign 1")
    assert View(match).turn_at(4) == (4, 1, 4)


def test_a_summary_gives_up_first_what_matters_least():
    buy = Brief(Weight.ASIDE, "Buys pawn")
    take = Brief(Weight.CAPTURE, "Rook a1 → a2, takes king", "Rook takes king")
    told = list(dict.fromkeys(summaries([buy, buy, take, Brief(Weight.ROUTINE, "Ends")])))
    assert told == [
        "Buys pawn (2) · Rook a1 → a2, takes king",
        "Buys pawn (2) · Rook takes king",
        "Rook a1 → a2, takes king · 2 more",
        "Rook takes king · 2 more",
        "3 events",
    ]


def test_a_summary_keeps_a_secret():
    match = played("gathering", {}, 1, 5)
    own, public = (View(match, frozenset(eyes)).briefs(range(5, 6)) for eyes in ({1}, ()))
    assert public == [Brief(Weight.ROUTINE, "Gets a card")] != own
