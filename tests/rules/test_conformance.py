"""What every registered game must do, over seeded random play. No game gets a special case."""

import contextlib
import dataclasses
import pickle
import random

import pytest

import rules
from rules import CHANCE, IllegalAction, MalformedAction
from rules.core.narrowing import Narrowing
from rules.core.view import View
from tests.playouts import played, playout, variants

pytestmark = pytest.mark.parametrize(("key", "headers"), variants())

STEPS = 120


def positions(key, headers, every, seed=1):
    for match in playout(key, headers, seed, STEPS):
        if match.step % every == 0 or match.outcome:
            yield match, match._game, match._state


def test_every_listed_action_applies_and_survives_writing(key, headers):
    for match, game, state in positions(key, headers, every=7):
        listed = match.actions() + match.interrupts()
        assert len(set(map(str, listed))) == len(listed)
        assert game.count_actions(state) == len(match.actions())
        assert bool(match.actions()) == (match.outcome is None) == (match.to_act is not None)
        for action in listed:
            assert game.parse(str(action)) == action == game.parse(f" {action}\t".swapcase())
            game.apply(state, action)


def test_unlisted_actions_are_refused_with_a_reason(key, headers):
    rng = random.Random(2)
    seen = [
        rng.choice(actions)
        for match in playout(key, headers, 2, STEPS)
        for actions in [match.actions()] * 6 + [match.interrupts()]
        if actions
    ]
    refused = 0
    for match, game, state in positions(key, headers, every=3, seed=2):
        legal = match.actions() + match.interrupts()
        listed = set(legal)
        for action in {*seen, *near_misses(game, legal, seen, rng)} - listed:
            with pytest.raises(IllegalAction, match=r"\w+ \w+"):
                game.apply(state, action)
            refused += 1
    assert refused > 100


def near_misses(game, legal, others, rng):
    """Legal actions with one word changed for that word of another action."""
    for action in rng.choices(legal, k=150) if legal else ():
        words, donor = str(action).split(), str(rng.choice(others)).split()
        at = rng.randrange(min(len(words), len(donor)))
        words[at] = donor[at]
        with contextlib.suppress(MalformedAction):
            yield game.parse(" ".join(words))


def test_a_saved_game_replays_to_the_same_state(key, headers):
    match = played(key, headers, 3, STEPS)
    again = rules.loads(rules.dumps(match))
    assert again._state == match._state
    assert rules.dumps(again) == rules.dumps(match)


def test_a_seed_repeats_a_game(key, headers):
    first, second = (rules.dumps(played(key, headers, 4, 60)) for _ in range(2))
    assert first == second


def test_undo_and_redo_restore_every_state(key, headers):
    states = []
    for match in playout(key, headers, 5, STEPS):
        states.append(pickle.loads(pickle.dumps(match._state)))
    for state in reversed(states[:-1]):
        assert match.undo()
        assert match._state == state
    assert not match.undo()
    for state in states[1:]:
        assert match.redo()
        assert match._state == state


def test_states_and_events_are_immutable_values_that_tell_their_story(key, headers):
    for match, _, state in positions(key, headers, every=1):
        hash(state)
        view = View(match)
        for event in view.events_at(match.step):
            assert dataclasses.is_dataclass(event)
            assert event in {pickle.loads(pickle.dumps(event))}
        assert match.step == 0 or view.log_line_at(match.step)


def test_chance_has_odds_for_exactly_its_actions(key, headers):
    for match, game, state in positions(key, headers, every=1):
        if match.to_act is CHANCE:
            assert {a for a, weight in game.odds(state).items() if weight > 0} == {*match.actions()}
        else:
            with pytest.raises(IllegalAction):
                match.play_chance()


def test_each_seats_picks_reach_exactly_its_legal_actions(key, headers):
    for match, game, state in positions(key, headers, every=7):
        if match.to_act is CHANCE:
            continue
        everything = set()
        for seat in View(match).seats:
            own_view = View(match, frozenset({seat})).state
            reached = list(walk(Narrowing.begin(game, own_view, seat)))
            assert all(game.actor(state, action) in (seat, None) for action in reached)
            everything.update(reached)
        legal = {*match.actions(), *match.interrupts()}
        typed = set(filter(game.is_typed_only, legal))
        assert everything == legal - typed
        assert {game.picks(state, it) for it in typed} <= {
            game.picks(state, it) for it in everything
        }


def walk(narrowing):
    if narrowing.action:
        assert not narrowing.offered, "one action's picks begin another's"
        yield narrowing.action
    for pick in narrowing.offered:
        yield from walk(narrowing.choose(pick))


def test_every_wrong_pick_is_explained(key, headers):
    rng = random.Random(6)
    known = {}
    for match, game, _ in positions(key, headers, every=3):
        if match.to_act in (CHANCE, None):
            continue
        seat = match.to_act
        state = View(match, frozenset({seat})).state
        narrowing = Narrowing.begin(game, state, seat)
        while narrowing.offered:
            known |= dict.fromkeys(narrowing.offered)
            for pick in known.keys() - narrowing.offered.keys():
                assert " " in game.why_not(state, seat, (*narrowing.chosen, pick))
            narrowing = narrowing.choose(rng.choice(list(narrowing.offered)))
