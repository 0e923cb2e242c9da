"""Short ways to set a game up and to ask what it allows."""

import pytest

import rules
from rules import IllegalAction


def game(position="", actions="", **headers):
    match = rules.new_match("wheel", position=position, seed=1, **headers)
    return play(match, actions)


def play(match, actions):
    for action in filter(None, actions.split(", ")):
        match.play(action)
    return match


def listed(match, prefix=""):
    """What follows `prefix` in each action or interrupt that begins with it."""
    spelled = map(str, match.actions() + match.interrupts())
    return {text.removeprefix(prefix).strip() for text in spelled if text.startswith(prefix)}


def refusal(match, action):
    assert action not in listed(match)
    with pytest.raises(IllegalAction) as caught:
        match.play(action)
    return str(caught.value)


def names(squares):
    return set(map(str, squares))
