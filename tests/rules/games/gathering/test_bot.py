"""The computer player: tactics at a fixed budget of work, secrets, hints, and its fast geometry."""

from random import Random

import pytest

import rules
from rules.ai import levels
from rules.ai.bitboards import each
from rules.ai.bot import SearchLimits
from rules.ai.budget import Budget
from rules.ai.simulation import play_out
from rules.core.view import View
from rules.games.gathering.ai.bot import BOT
from rules.games.gathering.ai.cards import sample_hand, worst_case_hand
from rules.games.gathering.ai.position import geometry_of, position_of
from rules.games.gathering.movement import destinations
from tests.rules.games.gathering.tables import play, state, table
from tests.rules.games.gathering.variants import VARIANTS

WORK = {"easy": 0, "medium": 1_500, "hard": 3_000}
strong = pytest.mark.parametrize("level", ["medium", "hard"])
every_level = pytest.mark.parametrize("level", WORK)

FORK = "seat 1 twin a1, twin b1, mana 3, hand fish / seat 2 twin d8, twin h4"
FORKED = "seat 1 twin c1, twin g1, mana 1, hand swamp / seat 2 twin a8, twin h8, fish e3"


def think(view, level, luck=1):
    return BOT.plan(view, SearchLimits(level, Budget(WORK[level]), Random(luck)))


def seen(match):
    return View(match, frozenset({match.to_act})).state


def take_turn(match, level):
    seat, played = match.to_act, []
    while match.to_act == seat:
        played += (plan := think(seen(match), level))
        play(match, *plan)
    while match.to_act is rules.CHANCE:
        match.play_chance()
    return list(map(str, played))


def can_take_a_twin(match):
    board = state(match).board
    moves = [action for action in match.actions() if str(action).startswith("move")]
    return any((prey := board.piece_on(move.target)) and prey.is_twin for move in moves)


@every_level
def test_takes_a_twin_rather_than_an_eagle(level):
    match = table("seat 1 twin a1, twin b1, snake e4 / seat 2 twin e8, twin h8, eagle g4")
    assert take_turn(match, level) == ["move e4 e8"]


@every_level
def test_answers_a_fork_with_a_step_and_a_swamp(level):
    match = table(FORKED)
    take_turn(match, level)
    assert not can_take_a_twin(match)


@strong
@pytest.mark.parametrize("order", ["move-first", "cast-first"])
def test_casts_a_fork_and_wins(level, order):
    match = table(FORK, order=order, twins=0, deck="eagle:5")
    take_turn(match, level)
    take_turn(match, "hard")
    take_turn(match, level)
    assert match.outcome.winners == (1,)


@strong
def test_steps_out_of_a_fork_that_is_coming(level):
    """Taking the snake would let the fish fork both twins from d4."""
    position = "seat 1 twin b6, twin f2, snake h3 / seat 2 twin e8, twin f8, fish a1, snake h5"
    for first, lost in (("move h3 h5", True), (None, False)):
        match = table(position, twins=0, deck="wrap:5")
        if first:
            match.play(first)
        for _ in range(4):
            take_turn(match, level)
        assert bool(match.outcome) == lost


def test_hard_finishes_a_won_game():
    army = "twin a1, twin b1, eagle d2, snake e2, fish f2"
    position = f"seat 1 {army} / seat 2 twin b8, twin g7, hand swamp wall, mana 5"
    match = table(position, twins=0, deck="wrap:5")
    for level in ["hard", "medium"] * 15:
        if not match.outcome:
            take_turn(match, level)
    assert match.outcome.winners == (1,)


@strong
def test_leaves_a_guarded_creature_to_its_guard(level):
    match = table("seat 1 twin a1, twin h2, eagle d1 / seat 2 twin d7, twin g7, fish d6")
    assert "move d1 d6" not in take_turn(match, level)


@strong
def test_keeps_its_blocker_until_it_is_needed(level):
    match = table("seat 1 twin b2, twin c2, mana 9, hand swamp wall / seat 2 twin g7, twin f7")
    assert not any(action.startswith("cast") for action in take_turn(match, level))


@pytest.mark.parametrize(
    ("hand", "choice"),
    [("ricochet ricochet wrap wrap eagle", "redraw"), ("fish fish snake swamp wall", "keep")],
)
def test_redraws_a_hand_with_nothing_to_play(hand, choice):
    places = ("place b2", "place g7", "place c2", "place f7")
    match = table("", *places, *(f"deal {card}" for card in hand.split()))
    assert str(think(seen(match), "medium")[0]) == choice


@every_level
def test_hidden_cards_and_the_deal_to_come_change_nothing(level):
    plans = set()
    for seed, hand in enumerate(["swamp wall", "wrap ricochet", "eagle fish"]):
        match = table(f"{FORK}, mana 4, hand {hand}", seed=seed)
        plans.add(think(seen(match), level))
    assert len(plans) == 1


def test_an_imagined_hand_holds_no_card_that_was_played():
    match = table("", "place b2", "place g7", "place c2", "place f7", deck="swamp:1 eagle:9")
    play(match, "deal swamp", *["deal eagle"] * 4, "keep", "deal swamp", *["deal eagle"] * 4)
    play(match, "keep", "move b2 b3", "cast swamp e5", "draw twin")
    hands = {sample_hand(seen(match), 1, Random(luck)) for luck in range(20)}
    assert hands == {("twin", "eagle", "eagle", "eagle", "eagle")}


@pytest.mark.parametrize(("pick", "fish"), [(sample_hand, {0, 1}), (worst_case_hand, {1})])
def test_only_a_feared_hand_is_sure_to_hold_a_creature(pick, fish):
    match = table(f"{FORK}, hand wrap:5", deck="fish:1 wrap:9")
    assert {pick(seen(match), 2, Random(luck)).count("fish") for luck in range(20)} == fish


@pytest.mark.parametrize(
    ("position", "plan", "words"),
    [
        (FORKED, "move c1 b1, cast swamp f2", "is the first step in saving your twin"),
        (FORKED, "move c1 b1", "moves your twin out of an attack"),
        (FORK.replace("d8", "h8"), "move a1 a2", "moves your twin to a tile that nothing attacks"),
        (FORK, "move b1 c2", "brings your twin nearer to an enemy twin"),
        (FORK, "move b1 b2, cast fish f6", "prepares an attack on two twins"),
        (
            "seat 1 twin a1, twin b1, fish c3 / seat 2 twin d8, twin h4",
            "move c3 f6",
            "forks two twins",
        ),
        (
            "seat 1 twin a1, twin b1, fish c3 / seat 2 twin f6, twin h4",
            "move c3 f6",
            "takes a twin and wins",
        ),
        (
            "seat 1 twin a1, twin c1 / seat 2 twin f8, twin h8, snake a5",
            "move a1 b1",
            "saves your twin",
        ),
    ],
)
def test_a_reason_says_what_happens(position, plan, words):
    match = table(position)
    actions = tuple(map(View(match).game.parse, plan.split(", ")))
    assert BOT.reason(seen(match), actions) == words


@pytest.mark.parametrize("variant", VARIANTS)
def test_plays_every_variant_legally_with_a_reason_and_true_geometry(variant):
    def checked(game, view, luck):
        geometry = geometry_of(view)
        position = position_of(view, geometry)
        for piece, unit in zip(view.board.pieces, position.units, strict=True):
            barred = sum(other.at for other in position.units if other.seat == unit.seat)
            barred |= sum(position.walls) * unit.is_twin
            fast = map(geometry.tile, each(unit.rays.reach(position.blocked) & ~barred))
            assert set(fast) == set(destinations(view.board, piece))
        plan = levels.plan(game, view, ("medium", "easy", "easy", "random")[luck % 4], luck)
        assert BOT.reason(view, plan)
        return plan

    match = rules.new_match("gathering", seed=3, **VARIANTS[variant])
    play_out(match, dict.fromkeys(range(1, 5), checked), 120)
    assert match.outcome or match.step == 120
