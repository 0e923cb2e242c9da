"""The computer player: tactics at a fixed budget of work, dice, hints, and its fast geometry."""

from random import Random

import pytest

import rules
from rules.ai import levels
from rules.ai.bitboards import each
from rules.ai.bot import SearchLimits
from rules.ai.budget import Budget
from rules.ai.simulation import Computer, interruption, play_out
from rules.core.view import View
from rules.games.wheel.ai.bot import BOT
from rules.games.wheel.ai.geometry import square_of
from rules.games.wheel.ai.position import geometry_of, position_of
from rules.games.wheel.legal import placing_squares
from rules.games.wheel.movement import attacks
from tests.rules.games.wheel.tables import game
from tests.rules.games.wheel.variants import VARIANTS

WORK = {"easy": 0, "medium": 2_000, "hard": 6_000}
strong = pytest.mark.parametrize("level", ["medium", "hard"])
every_level = pytest.mark.parametrize("level", WORK)

NO_CARDS = "urn:999 record:999 grin:999"
SMOTHERED = "king 2A1 in, pawn 2A2 left, pawn 2B1 out, pawn 2B2 right"
ASKEW = "seat 1 king 1A5 in, pawn 2B4 in, 30 cc / seat 2 king 2A5 in"


def quick(position, actions="", **headers):
    return game(position, actions, rest="true", **headers)


def think(match, level):
    return BOT.plan(View(match).state, SearchLimits(level, Budget(WORK[level]), Random(1)))


def take_turn(match, level):
    played = []
    while not match.outcome and "end" not in played:
        for action in think(match, level):
            match.play(action)
            played.append(str(action))
        while match.to_act is rules.CHANCE:
            if "deal cat" in map(str, match.actions()):
                match.play("deal cat")  # a card that changes no tactic
            else:
                match.play_chance()
    return played


def winners_after(match, *levels):
    for level in levels:
        take_turn(match, level)
    return match.outcome.winners if match.outcome else ()


@every_level
def test_takes_the_king_rather_than_a_rook(level):
    match = quick("seat 1 king 1A5 in, rook 2E5 in / seat 2 king 2A5 in, rook 2E1 in")
    assert take_turn(match, level) == ["move 2E5 2A5"]


@every_level
def test_turns_a_pawn_onto_the_king(level):
    match = quick(ASKEW)
    assert take_turn(match, level)[:2] == ["buy record", "play record"]
    assert match.outcome.winners == (1,)


@pytest.mark.parametrize(("roll", "aims"), [(1, True), (2, True), (3, False), (4, False)])
def test_picks_the_pawn_only_when_the_roll_aims_it(roll, aims):
    match = quick(ASKEW, f"buy record, play record, roll {roll}")
    pick, *rest = map(str, think(match, "medium"))
    assert (pick == "turn 2B4") == aims
    assert rest == (["move 2B4 2A5"] if aims else ["buy record", "play record"])


def test_turns_a_pawn_from_one_prize_to_an_equal_one():
    position = "seat 1 king 1A5 in, pawn 2C6 in, record / seat 2 king 2A1 in, pawn 2D7 in"
    match = quick(f"{position}, pawn 2B7 in", "play record, roll 2")
    assert str(think(match, "medium")[0]) == "turn 2C6"


@every_level
def test_fears_a_pawn_that_a_record_could_turn(level):
    match = quick("seat 1 king 1A5 in / seat 2 king 2A5 in, pawn 1B4 in, rook 1B1 in, 30 cc")
    assert winners_after(match, level, "hard") == ()


@strong
def test_lands_by_the_king_and_mates_with_a_new_piece(level):
    match = quick(f"seat 1 king 1A5 in, rook H4 in, 3 pc / seat 2 {SMOTHERED}", prices=NO_CARDS)
    assert winners_after(match, level, "hard", level) == (1,)


@strong
def test_sees_that_mate_coming(level):
    position = f"seat 1 king 1A5 in, rook H4 in, 1 pc / seat 2 {SMOTHERED} / list 2 1"
    assert winners_after(quick(position, prices=NO_CARDS), level, "hard", level, "hard") == ()


def test_hard_finishes_a_won_game():
    army = "king 1A5 in, rook 1C4 in, rook 1C2 in, knight 1D6 in, 12 pc"
    match = quick(f"seat 1 {army} / seat 2 king 2A5 in, pawn 2B5 in")
    assert winners_after(match, *["hard", "medium"] * 15) == (1,)


@strong
def test_a_grin_builds_a_way_out(level):
    match = quick(f"seat 1 king 1A5 in, knight 2C2 in / seat 2 {SMOTHERED}, 5 cc / list 2 1")
    view = View(match)
    plan = BOT.plan(view.state, SearchLimits(level, Budget(WORK[level]), Random(0)))
    assert f"saving your king, with a Grin on {plan[1].square}" in BOT.reason(view.state, plan)
    assert take_turn(match, level)[0] == "buy grin"
    assert winners_after(match, "hard") == ()


@strong
def test_a_king_leaves_a_corner_that_a_record_could_turn_a_pawn_onto(level):
    match = quick("seat 1 king 1A4 in / seat 2 king 2A5 in, pawn 1B3 in, 90 cc, 4 record")
    take_turn(match, level)
    assert not {"1A4", "1A2"} & {it["at"] for it in match.view()["pieces"] if it["seat"] == 1}


@strong
def test_a_grin_builds_a_post_beyond_the_edge(level):
    walled = "king 2A5 in, pawn 2B4 in, pawn 2B5 in, pawn 2B6 in, pawn 2A4 in"
    position = f"seat 1 king 1A5 in, pawn 2A6 in, 1 pc, 5 cc / seat 2 {walled}"
    played = take_turn(game(position), level)
    assert "play grin 2Z6" in played and played[-1] == "move 2Z6 2A5"


def test_the_search_builds_only_where_a_grin_may():
    state = View(quick("", "deal grin, play grin H9", players=3)).state
    geometry = geometry_of(state)
    fringe = geometry.fringe(position_of(state, geometry).present)
    assert set(map(square_of, each(fringe))) == set(state.wheel.fringe())


@pytest.mark.parametrize(("counters", "plays"), [(40, True), (0, False)])
def test_a_hunted_king_plays_a_cat_if_it_can_afford_grins(counters, plays):
    position = f"seat 1 king 1A5 in, cat, {counters} cc / seat 2 king 2A5 in, pawn 1C5 out"
    assert (str(think(quick(position), "medium")[0]) == "play cat") == plays


@pytest.mark.parametrize(("cc", "last"), [(30, "play record"), (6, "end")])
def test_spare_counters_turn_a_pawn_away_from_a_rook(cc, last):
    position = f"seat 1 king 1A5 in, rook 2D4 in, {cc} cc / seat 2 king 2A5 in, pawn 2C3 in"
    assert str(think(quick(position, "move 1A5 1A6"), "medium")[-1]) == last


@pytest.mark.parametrize(
    ("hand", "action"),
    [
        ("urn", "@2 play urn"),
        ("sand, 2 cat", "@2 play sand"),
        ("sand, 2 grin", None),
        ("6 cat, 5 cc", "@2 buy sand"),
        ("cat, 50 cc", None),
    ],
)
def test_out_of_turn_it_draws_cards_when_the_odds_are_good(hand, action):
    match = quick(f"seat 1 king 1A5 in / seat 2 king 2A5 in, {hand}")
    chosen = interruption(match, {1: "hard", 2: "medium"})
    assert (chosen and str(chosen)) == action


def test_in_a_simulation_a_computer_that_was_timed_out_rejoins():
    match = quick("", "deal cat, timeout, deal cat")
    play_out(match, {1: Computer("beginner"), 2: Computer("easy")}, match.step + 1)
    assert rules.dumps(match).endswith("@1 rejoin\n")


def test_a_turn_keeps_to_its_budget_however_many_rolls_miss():
    position = "seat 1 king 1A5 in, pawn 2D4 in, 60 cc, 3 pc / seat 2 king 2A5 in, rook 2C3 in"
    match, shares = quick(position), []
    for roll in (4, 1, 4, 2):
        budget = Budget(4_000)
        for action in BOT.plan(View(match).state, SearchLimits("hard", budget, Random(1))):
            match.play(action)
        shares.append(budget.used)
        match.play(f"roll {roll}")
    budget = Budget(4_000)
    rest = BOT.plan(View(match).state, SearchLimits("hard", budget, Random(1)))
    assert "move 2D4 2C3" in map(str, rest)
    assert sum(shares) + budget.used <= 1


def test_medium_players_open_in_several_ways():
    view = View(rules.loads("game = wheel\nstart = kings\nrest = true\ndeal cat"))
    assert len({levels.plan(view.game, view.state, "medium", seed) for seed in range(6)}) > 3


def test_easy_players_open_in_several_ways():
    view = View(rules.loads("game = wheel\nstart = kings\nrest = true\ndeal cat"))
    turns = [[*map(str, levels.plan(view.game, view.state, "easy", seed))] for seed in range(16)]
    assert len({turn[0] for turn in turns}) > 3 and len({*map(len, turns)}) > 2


@pytest.mark.parametrize(("others", "is_new"), [("", True), (", pawn 2G1 in", False)])
def test_only_the_first_piece_on_a_board_is_a_foothold(others, is_new):
    view = View(quick(f"seat 1 king 1A5 in, rook H2 in{others} / seat 2 king 2A5 in"))
    assert ("foothold" in BOT.reason(view.state, (view.game.parse("move H2 2E2"),))) == is_new


@every_level
def test_without_rest_a_chain_of_pawns_takes_the_king(level):
    match = game("seat 1 king 1A5 in, 7 pc / seat 2 king 2A5 in, pawn 2B5 in")
    assert winners_after(match, level) == (1,)


@strong
def test_with_no_king_it_places_one_before_it_takes_the_other(level):
    match = quick("seat 1 rook 2E5 in, 50 pc / seat 2 king 2A5 in")
    assert winners_after(match, level) == (1,)


@strong
def test_never_hands_the_game_to_a_third_seat(level):
    match = quick("seat 1 rook 2E5 in / seat 2 king 2A5 in / seat 3 king 3A5 in", players=3)
    assert winners_after(match, level) == ()


def test_from_the_empty_start_it_builds_a_home_and_buys_a_king():
    match = game(prices="king:12")
    match.play_chance()
    played = [action for _ in range(24) for action in take_turn(match, "medium")]
    assert played.index("buy pawn") < played.index("buy king")


@every_level
def test_the_rolls_to_come_change_nothing(level):
    position = "seat 1 king 1A5 in, pawn 2D4 in, 9 cc, 3 pc / seat 2 king 2A5 in, rook 2C3 in"
    matches = (rules.new_match("wheel", position=position, rest="true", seed=n) for n in range(3))
    assert len({think(match, level) for match in matches}) == 1


@pytest.mark.parametrize(
    ("plan", "words"),
    [
        ("move 2E5 2E1", "takes a bishop"),
        ("move 2E5 2A5, end", "attacks a king"),
        (
            "buy pawn, place pawn 1B4 in",
            "stands guard beside your king, once placed",
        ),
        ("move 2E5 2C5, buy pawn, place pawn 2B5 right", "is the first step in attacking a king"),
        ("end", "saves your counters for later"),
    ],
)
def test_a_reason_says_what_happens(plan, words):
    match = quick("seat 1 king 1A5 in, rook 2E5 in, 2 pc / seat 2 king 2A6 in, bishop 2E1 in")
    view = View(match)
    assert BOT.reason(view.state, tuple(map(view.game.parse, plan.split(", ")))) == words


@pytest.mark.parametrize("variant", VARIANTS)
def test_plays_every_variant_legally_with_a_reason_and_true_geometry(variant):
    def checked(rulebook, state, luck):
        geometry = geometry_of(state)
        position = position_of(state, geometry)
        for piece, unit in zip(state.wheel.pieces(), position.units, strict=True):
            fast = map(square_of, each(unit.facing.reach(position.occupied) & position.present))
            assert set(fast) == set(attacks(state.wheel, piece.kind, piece.square, piece.bearing))
        footholds = map(square_of, each(position.footholds(state.turn, geometry)))
        assert set(footholds) == set(placing_squares(state))
        level = ("medium", "easy", "easy", "random")[luck % 4]
        plan = levels.plan(rulebook, state, level, luck)
        if level != "random":
            assert BOT.reason(state, plan)
            assert "leave" not in map(str, plan)
        return plan

    match = rules.new_match("wheel", seed=3, **VARIANTS[variant])
    play_out(match, dict.fromkeys(range(1, 9), checked), 120)
    assert match.outcome or match.step == 120


@pytest.mark.parametrize(
    ("level", "cc", "last"),
    [("medium", 30, "play record"), ("medium", 6, "end"), ("easy", 30, "end")],
)
def test_spare_counters_aim_a_pawn(level, cc, last):
    position = f"seat 1 king 1C5 in, pawn 2D4 in, {cc} cc / seat 2 king 2A8 in, rook 2C3 in"
    assert str(think(quick(position, "move 1C5 1C6"), level)[-1]) == last


def test_a_hint_leaves_spare_counters_unspent():
    position = "seat 1 king 1C5 in, pawn 2D4 in, 30 cc / seat 2 king 2A8 in, rook 2C3 in"
    view = View(quick(position, "move 1C5 1C6"))
    assert str(levels.hint(view.game, view.state, 0)[0]) == "end"


def test_a_spare_record_aims_the_pawn_when_the_roll_allows():
    position = "seat 1 king 1C5 in, pawn 2D4 in, record / seat 2 king 2A8 in, rook 2C3 in"
    match = quick(position, "move 1C5 1C6, play record, roll 2")
    assert str(think(match, "medium")[0]) == "turn 2D4"


@pytest.mark.parametrize(("rest", "built"), [("true", {"1Z4", "1Z5", "1Z6"}), ("false", set())])
def test_spare_counters_build_room_behind_the_king(rest, built):
    position = "seat 1 king 1A5 in, pawn 1C1 in, 60 cc / seat 2 king 2A5 in"
    match = game(position, "move 1C1 1D1", rest=rest)
    plan = think(match, "medium")
    assert {str(it).split()[-1] for it in plan if "play grin" in str(it)} == built
    if built:
        first = next(at for at, it in enumerate(plan) if str(it) == "buy grin")
        for action in plan[:first]:
            match.play(action)
        assert "give your king room" in BOT.reason(View(match).state, plan[first:])
