"""Seeded random play, for the tests that every game must pass."""

import random
from importlib import import_module

import pytest

import rules
from rules import CHANCE


def variants():
    """Every game under each set of headers that its `tests/rules/GAME/variants.py` lists."""
    return [
        pytest.param(game, headers, id=f"{game}-{name}")
        for game in rules.games()
        for name, headers in import_module(f"tests.rules.games.{game}.variants").VARIANTS.items()
    ]


def play_randomly(match, rng):
    if match.to_act is CHANCE:
        match.play_chance()
        return
    interrupts = match.interrupts()
    actions = interrupts if interrupts and rng.random() < 0.15 else match.actions()
    # The verb comes first, or a thousand entries would drown the few moves.
    by_verb = {}
    for action in actions:
        by_verb.setdefault(type(action), []).append(action)
    match.play(rng.choice(rng.choice(list(by_verb.values()))))


def playout(game, headers, seed, steps):
    """Yields the one match at each step of a random game, the first and the last included."""
    match = rules.new_match(game, **{**headers, "seed": seed})
    rng = random.Random(seed)
    yield match
    while match.step < steps and not match.outcome:
        play_randomly(match, rng)
        yield match


def played(game, headers, seed, steps):
    *_, match = playout(game, headers, seed, steps)
    return match
