"""The weights that ship, the chances that they give, and the script that fits them."""

import numpy as np
import pytest

import rules
from rules.ai.chances import shares
from rules.ai.weights import SCALE
from rules.registry import MANIFESTS
from scripts.tuning.fitting import fit
from scripts.tuning.nudging import nudged
from scripts.tuning.self_play import TABLES, Game, Table, played, terms_of, turn_starts

RULE_SETS = [(game, rule_set) for game in rules.games() for rule_set in TABLES[game]]


@pytest.mark.parametrize(("game", "rule_set"), RULE_SETS)
def test_the_terms_that_are_fitted_add_up_to_the_scores_that_are_played_with(game, rule_set):
    bot = MANIFESTS[game].bot()
    assert bot.weights.keys() == TABLES[game].keys()
    weights = bot.weights[rule_set]
    match = played(Table(game, TABLES[game][rule_set][0], ("easy",), None, 40, 1, weights))
    states = [it for it in turn_starts(match) if bot.rule_set(it) == rule_set]
    points = [1, *(it for name, it in weights.items() if name != SCALE)]
    assert len(states) > 3
    for state in states:
        scores = [score for _, score in sorted(bot.scores(state, weights).items())]
        assert terms_of(bot, state) @ points == pytest.approx(scores)


def planted_games(truth):
    """Games of one position each, won with the chances that these weights give."""
    rng = np.random.default_rng(1)
    for _ in range(6000):
        lead = np.array([0, *rng.normal(size=2)])
        won = rng.random() < 1 / (1 + np.exp(-lead[1:] @ truth / 100))
        yield Game(np.array([[lead, 0 * lead]]), np.array([won, not won], float))


def test_a_fit_finds_the_chances_that_were_planted():
    found = fit([*planted_games([120, -40])], {SCALE: 100, "good": 60, "bad": 0})
    odds = [found[name] / found[SCALE] for name in ("good", "bad")]
    assert odds == pytest.approx([1.2, -0.4], abs=0.12)


def test_matches_move_a_weight_that_wins_and_leave_one_that_does_not_matter():
    gains = np.random.default_rng(1).normal([0.2, 0], 0.5, size=(400, 2)).tolist()
    found = nudged({SCALE: 100, "good": 0, "idle": 0}, {"good": 10, "idle": 10}, gains)
    assert found["good"] > 8 and abs(found["idle"]) < 4 and found[SCALE] == 100


@pytest.mark.parametrize(
    ("game", "position"),
    [
        ("phasic", "white king Aa1 red, queen Ab1 red / black king Dd4 red, unicorn"),
        ("gathering", "seat 1 twin a1, twin c1, snake h2 / seat 2 twin h8, twin a7"),
        ("wheel", "seat 1 king 1A5 in, rook H5 in / seat 2 king 2A5 in"),
        ("coasters", "board red pawn a1, blue pawn f6 / hand 1 red queen, green queen"),
    ],
)
def test_the_seat_that_is_far_ahead_has_most_of_the_chances(game, position):
    match = rules.new_match(game, position=position, players=2)
    assert shares(match._game, match._state)[1] > 0.6
