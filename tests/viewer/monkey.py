"""Seeded nonsense in the real window: clicks, drags, keys and resizes, whatever is going on.

The gestures come in bursts, each sent by one xdotool command. After every spell of them, the
screen must still answer and the scene must still match the state.
"""

import math
import random
import time

from tests.playouts import played
from tests.viewer import looking
from tests.viewer.test_conformance import assert_as_built
from viewer.modes.play.screen import PlayScreen
from viewer.ui.file_picker import FilePicker

SPELL = 125
KEYS = [
    *"1234abcdefghijklmnoprty",
    *("comma", "period", "Delete", "ctrl+d", "ctrl+r"),
    *("space", "slash", "question", "bracketleft", "bracketright", "plus", "minus", "BackSpace"),
    *("Return", "Escape", "Escape", "Escape", "Tab", "Up", "Down", "Left", "Right"),
    *("ctrl+z", "ctrl+y", "Prior", "Next", "Home", "End", "shift+Left", "ctrl+Up"),
    *("F1", "F2", "F3", "F4", "F9", "F11"),
]
SIZES = [(1024, 640), (1280, 720), (700, 900), (1700, 640), (320, 200)]
# These take seconds, or lead away from the game under test.
AVOIDED = ("New", "Save", "Photo", "Export the game", "Export the last turn", "Copy the command")
PATIENCE = 120


def run_riot(user, game, gestures, seed):
    """Returns how many gestures met an animation, and how many a computer's turn."""
    rng, during_animation, during_thought = random.Random(seed), 0, 0
    for done in range(0, gestures, SPELL):
        user.see(deal, game, rng.getrandbits(30))
        left = min(SPELL, gestures - done)
        while left:
            count = min(left, rng.randint(1, 8))
            words, is_animated, is_thinking = user.see(burst, user.id, count, rng.getrandbits(30))
            user.xdotool(*words)
            left -= count
            during_animation += count * is_animated
            during_thought += count * is_thinking
        check(user)
    return during_animation, during_thought


def check(user):
    user.key("escape")
    user.see(matches)
    for _ in range(8):
        if user.see(is_uncovered):
            break
        user.key("escape")
    assert user.see(is_uncovered), f"Escape does not lead out of: {user.see(looking.words)}"
    before, deadline = user.see(progress), time.monotonic() + PATIENCE
    while not user.see(awaits_a_human) and user.see(progress) == before:
        assert time.monotonic() < deadline, f"stuck at: {user.see(looking.words)}"
    user.see(matches)


# The rest runs inside the window's process.


def deal(app, game, seed):
    rng = random.Random(seed)
    headers = {"seat2": rng.choice(["human", "random", "easy", "easy"])}
    app.play(played(game, headers, seed, rng.choice([0, 20, 50])))


def burst(app, window, count, seed):
    rng, table = random.Random(seed), app.table
    app.quit = lambda: None  # a stray click on the menu's cross is no fault
    if isinstance(app.shell.screens[-1], FilePicker):  # it must not save all over the disk
        words = ["key", "Escape"] * count
    else:
        words = [word for _ in range(count) for word in gesture(app, window, rng)]
    return words, app.stage.animator.busy, bool(table and table.session.is_automatic)


def gesture(app, window, rng):
    def move():
        return "mousemove", "--window", window, "--", *somewhere(app, rng)

    roll, button = rng.random(), rng.choice("1132")
    if roll < 0.55:
        return *move(), "mousedown", 1, "mouseup", 1
    if roll < 0.68:
        return *move(), "mousedown", button, *move(), "sleep", 0.02, "mouseup", button
    if roll < 0.94:
        return "key", "--delay", 0, rng.choice(KEYS)
    if roll < 0.99:
        return *move(), "click", "--delay", 0, rng.choice("45")
    return "windowsize", window, *rng.choice(SIZES)


def somewhere(app, rng):
    """Mostly on something that answers, or the monkey would do little but miss."""
    ui, table, roll = app.shell.ui, app.table, rng.random()
    offered = list(table.picker.offered) if table else []
    if roll < 0.55 and offered and (pixel := looking.aim(app, rng.choice(offered))):
        return pixel
    keys = [spot.key for spot in ui.spots if spot.key is not None and spot.key not in AVOIDED]
    if roll < 0.8 and keys:
        return looking.control(app, rng.choice(keys))
    return rng.randint(-5, ui.size[0] + 5), rng.randint(-5, ui.size[1] + 5)


def is_uncovered(app):
    return len(app.shell.screens) == 1


def progress(app):
    return app.table and app.table.match.step


def awaits_a_human(app):
    table = app.table
    if (
        table is None
        or table.match.outcome
        or table.session.is_looking_back
        or not isinstance(app.shell.screens[0], PlayScreen)
    ):
        return any(spot.click for spot in app.shell.ui.spots)
    return bool(table.picker.offered or table.session.behind_curtain)


def matches(app):
    if app.table:
        if adviser := getattr(looking.controller(app), "adviser", None):
            adviser.point_at(None)  # or the board may be showing another step
        app.table.animate(0, math.inf)
        assert_as_built(app.table)
