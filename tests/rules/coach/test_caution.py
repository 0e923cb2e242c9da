"""The coach foresees forks, skewers and DIGs, and says nothing where there is an answer."""

from pathlib import Path

import pytest

import rules
from tests.rules.coach.games import warning


def verdict(match, action):
    return warning(match, action, "verdict")


def test_lining_up_two_twins_is_held_back():
    match = rules.load(Path(__file__).parents[2] / "viewer/crowded/skewer.game")
    match.go_to(20)
    assert "snake on a3, and skewer your twins on d3 and f3" in verdict(match, "move f2 f3")
    assert verdict(match, "move f2 g2") is None


def test_a_fork_by_a_creature_on_the_board_is_foreseen_unless_a_swamp_answers_it():
    rival = "seat 2 twin a8, twin h8, snake d7"

    def said(hand):
        position = f"seat 1 twin a1, twin g2, {hand} / {rival}"
        return verdict(rules.new_match("gathering", position=position), "move g2 g1")

    assert "move the snake to d1, and fork your twins on a1 and g1" in said("mana 0")
    assert said("mana 0, hand swamp") is None


def phasic(white):
    position = f"white {white} / black king Dd4 red, knight Cc3 orange"
    return rules.new_match("phasic", position=position)


def test_a_knight_s_fork_of_king_and_queen_is_foreseen():
    match = phasic("king Aa1 blue, queen")
    said = {it: verdict(match, it) for it in map(str, match.actions()[::7])}
    forks = {it: words for it, words in said.items() if "fork your king and queen" in (words or "")}
    assert len(forks) > 5 and [*said.values()].count(None) > 5
    for action, words in forks.items():
        phase, _, _, cell = words.removesuffix(".").split()[-4:]
        forked = match.copy()
        forked.play(action)
        forked.play(f"move Cc3 orange {cell} {phase}")
        for answer in forked.actions():
            after = forked.copy()
            after.play(answer)
            queen = next(it["at"] for it in after.view()["pieces"] if it["kind"] == "queen")
            assert any(str(it).split()[3] == queen for it in after.actions())


@pytest.mark.parametrize(("scoring", "is_warned"), [("hand", True), ("captures", False)])
def test_an_aim_that_opens_the_hand_to_a_dig_is_held_back(scoring, is_warned):
    position = "board blue pawn a1, yellow pawn f1 / hand 1 red queen / roll aim"
    match = rules.new_match("coasters", position=position, scoring=scoring)
    said = verdict(match, "aim ccw")
    assert bool(said) == is_warned
    assert verdict(match, "aim cw") is None
    if said:
        assert "on DIG or WILD could take the red queen" in said
        for action in "aim ccw", "end", "roll dig", "dig red queen":
            match.play(action)
