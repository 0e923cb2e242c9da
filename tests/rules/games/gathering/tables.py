"""Short ways to set up a game and ask about it."""

import pytest

import rules
from rules import IllegalAction
from rules.core.view import View
from rules.games.gathering.tiles import tile_named

FREE = "fish:0 snake:0 eagle:0 twin:0 ricochet:0 wrap:0 swamp:0 wall:0"
# Two rooms, with a corridor on i4 and j4.
TWO_ROOMS = "/".join(["........##........"] * 4 + ["." * 18] + ["........##........"] * 3)


def table(position="", *actions, **headers):
    match = rules.new_match("gathering", position=position, **{"seed": 1, **headers})
    return play(match, *actions)


def play(match, *actions):
    for action in actions:
        match.play(action)
    return match


def legal(match, start=""):
    """What follows `start` in each legal action that begins with it."""
    spelled = map(str, match.actions())
    return {text.removeprefix(start).strip() for text in spelled if text.startswith(start)}


def targets(match, origin):
    return legal(match, f"move {origin} ")


def refusal(match, action):
    assert action not in legal(match)
    with pytest.raises(IllegalAction) as caught:
        match.play(action)
    return str(caught.value)


def open_view(match):
    return View(match, frozenset(View(match).seats))


def state(match):
    return open_view(match).state


def piece(match, name):
    return state(match).board.piece_on(tile_named(name))


def event(match, kind):
    """The last action's one event of a kind."""
    (found,) = [e for e in open_view(match).events_at(match.step) if isinstance(e, kind)]
    return found


def story(match):
    return View(match).log_line_at(match.step)


def names(tiles):
    return " ".join(map(str, tiles))


def tiles(text):
    return set(text.split())
