"""Seeded nonsense: clicks, drags, keys and resizes, during animations too. Nothing may break."""

import os
import random

import pytest

import rules
from tests.playouts import played
from tests.viewer import looking
from tests.viewer.test_conformance import assert_as_built

GESTURES = int(os.environ.get("MONKEY_GESTURES", 250))
SEED = int(os.environ.get("MONKEY_SEED", 0))
KEYS = [
    *"1234abcdefgilmorty /?[]+-",
    *("enter", "escape", "escape", "escape", "tab", "up", "down", "left", "right", "backspace"),
    *("ctrl+z", "ctrl+y", "page_up", "page_down", "home", "end", "shift+left", "ctrl+up"),
    *("f1", "f2", "f3", "f4", "f11"),
]
SIZES = [(1024, 640), (1280, 720), (700, 900), (1700, 640), (320, 200)]
SLOW = ("Save", "Photo", "Export the game", "Export the last turn")


def somewhere(app, rng):
    """Mostly on something that answers, or the monkey would do little but miss."""
    ui, table, roll = app.shell.ui, app.table, rng.random()
    offered = list(table.picker.offered) if table else []
    if roll < 0.5 and offered and (pixel := looking.aim(app, rng.choice(offered))):
        return pixel
    keys = [spot.key for spot in ui.spots if spot.key is not None and spot.key not in SLOW]
    if roll < 0.8 and keys:
        return looking.control(app, rng.choice(keys))
    return rng.uniform(-5, ui.size[0] + 5), rng.uniform(-5, ui.size[1] + 5)


def gesture(app, hands, rng):
    roll = rng.random()
    if roll < 0.55:
        hands.click(somewhere(app, rng))
    elif roll < 0.68:
        button = rng.choice(["left", "left", "right", "middle"])
        hands.move(somewhere(app, rng))
        hands.press(button)
        hands.tick(0.05)
        hands.move(somewhere(app, rng))
        hands.release(button)
    elif roll < 0.93:
        hands.key(rng.choice(KEYS))
    elif roll < 0.98:
        hands.move(somewhere(app, rng))
        app.shell.scroll(rng.choice([-3, -1, 1, 3]))
    else:
        app.shell.resize(rng.choice(SIZES))


@pytest.mark.parametrize("game", rules.games())
def test_a_monkey_breaks_nothing_and_the_scene_still_matches_the_state(app, hands, game):
    rng = random.Random(SEED)
    for count in range(GESTURES):
        if count % 125 == 0:
            app.play(played(game, {"seat2": "random"}, SEED + count, rng.choice([0, 20, 50])))
        gesture(app, hands, rng)
        hands.tick(rng.choice([0, 0.05, 0.4]))
        assert app.shell.ui.sheets()
        if count % 25 == 24 and app.table:
            app.stage.animator.finish()
            app.table.refresh()
            assert_as_built(app.table)
    app.close()
