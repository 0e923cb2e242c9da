"""Sight, costs, and where each card may go."""

import pytest

from rules.games.gathering.events import Enchanted, Summoned
from tests.rules.games.gathering.tables import (
    FREE,
    TWO_ROOMS,
    event,
    legal,
    piece,
    play,
    refusal,
    state,
    story,
    table,
    tiles,
)


def casting(own, hand, enemy="", terrain="", **headers):
    position = f"seat 1 {own}, hand {hand} / seat 2 twin g8, {enemy} / {terrain} / turn 1 cast"
    return table(position, **{"costs": FREE, **headers})


@pytest.mark.parametrize("card", ["twin", "fish", "snake", "eagle"])
def test_every_piece_is_cast_only_in_sight_and_not_next_to_the_twin(card):
    match = casting("twin a1", card, "fish a5, fish e1, fish d4")
    assert legal(match, f"cast {card}") == tiles("a3 a4 c1 d1 c3")
    assert "none of your twins sees b3" in refusal(match, f"cast {card} b3")
    assert "next to your twin on a1" in refusal(match, f"cast {card} b2")


@pytest.mark.parametrize(
    ("own", "enemy", "terrain", "blocker"),
    [
        ("", "twin a4", "", "the twin on a4"),
        ("", "fish a4", "", "the fish on a4"),
        ("fish a4", "", "", "the fish on a4"),
        ("", "", "swamp a4", "the swamp on a4"),
        ("", "", "wall a4 b4", "the wall on a4"),
    ],
)
def test_anything_ends_a_line_of_sight_unseen(own, enemy, terrain, blocker):
    match = casting(f"twin a1, {own}", "fish", enemy, terrain)
    assert legal(match, "cast fish a") == {"3"}
    reason = f"your twin on a1 cannot see a5: {blocker} is in the way"
    assert refusal(match, "cast fish a5") == reason


def test_rock_ends_a_line_of_sight():
    match = casting("twin g2", "fish", map=TWO_ROOMS)
    assert "the rock on i2 is in the way" in refusal(match, "cast fish k2")


def test_sight_passes_between_corners():
    assert "c3" in legal(casting("twin a1", "fish", terrain="wall a2 a3, b1 c1"), "cast fish")


def test_a_tile_next_to_one_twin_is_good_if_another_sees_it():
    match = play(casting("twin a1, twin b4", "fish"), "cast fish a4")
    assert str(event(match, Summoned).caster) == "twin on a1"


def test_a_twin_in_a_swamp_sees_as_usual():
    dry, wet = (casting("twin d4", "fish", terrain=terrain) for terrain in ("", "swamp d4"))
    assert legal(wet) == legal(dry)


def test_a_new_twin_sees_at_once():
    match = casting("twin a1", "twin fish")
    assert "d3" not in legal(match, "cast fish")
    assert "d3" in legal(play(match, "cast twin a3"), "cast fish")


def test_cards_are_cast_while_the_mana_lasts():
    match = casting("twin a1, mana 5", "fish:2 swamp:3", costs="")
    play(match, "cast fish a3", "cast swamp h1")
    assert refusal(match, "cast fish c3") == "a fish costs 3 mana, and you have 1"
    assert refusal(match, "cast eagle c3") == "you hold no Eagle card"
    match.play("cast swamp h2")
    assert legal(match) == {"draw deck", "draw twin"}
    assert (state(match).mover.mana, state(match).mover.hand) == (0, ("fish", "swamp"))


def test_spells_go_on_anyones_creature_unseen_and_never_on_a_twin():
    match = casting("twin a1, fish b3, snake c2", "ricochet wrap", "eagle h2, snake h3")
    assert legal(match, "cast ricochet") == tiles("b3 h2")
    assert legal(match, "cast wrap") == tiles("c2 h2 h3")
    assert refusal(match, "cast wrap a1") == "no spell can be cast on a twin"
    reason = "Ricochet is cast on a fish or an eagle, not a snake"
    assert refusal(match, "cast ricochet c2") == reason


@pytest.mark.parametrize(("spell", "other"), [("ricochet", "wrap"), ("wrap", "ricochet")])
def test_a_second_spell_cancels_the_first(spell, other):
    match = casting("twin a1", f"{spell}:2", f"eagle h2 {other}")
    eagle = piece(match, "h2")
    match.play(f"cast {spell} h2")
    assert piece(match, "h2").spells == {spell, other}
    assert not event(match, Enchanted).cancelled
    match.play(f"cast {spell} h2")
    assert piece(match, "h2") == eagle
    assert story(match).endswith("on Player 2’s eagle on h2, which cancels the first.")


def test_swamps_and_walls_need_bare_floor():
    match = casting("twin a1", "swamp wall", terrain="swamp c3 / wall e5 e6")
    assert len(legal(match, "cast swamp")) == 64 - 5
    assert len(legal(match, "cast wall")) == 112 - (2 + 3 + 4 + 7)
    assert refusal(match, "cast swamp c3") == "there is already a swamp on c3"
    assert refusal(match, "cast swamp e6") == "there is already a wall on e6"
    assert refusal(match, "cast wall a1 a2") == "there is already a twin on a1"
    assert refusal(match, "cast wall h1 i1") == "i1 is rock"


@pytest.mark.parametrize("pair", ["c4 d5", "c4 e4", "c4 c4"])
def test_a_walls_tiles_lie_side_by_side(pair):
    assert "side by side" in refusal(casting("twin a1", "wall"), f"cast wall {pair}")


def test_a_wall_is_read_either_way_round_and_written_west_first():
    game = casting("twin a1", "wall")._game
    assert str(game.parse("cast wall aa4 z4")) == "cast wall z4 aa4"
    assert str(game.parse("cast wall c10 c9")) == "cast wall c9 c10"
