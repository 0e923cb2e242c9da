"""Seeded nonsense: clicks, drags, keys and resizes, whatever is going on.

A spell of them starts in a random game, or at any screen that `screens` lists. The gestures come in
bursts, with no frame between them. Afterwards Escape must lead out, the screen must still answer,
and the scene must still match the state. The user may be a `RealWindow`, or headless `Hands`.
"""

import contextlib
import math
import random
import time
from dataclasses import replace
from functools import partial

import rules
from tests.playouts import played
from tests.viewer import looking
from tests.viewer.monkey_gestures import as_xdotool, gesture
from tests.viewer.monkey_keeper import Keeper
from tests.viewer.real_window import RealWindow
from tests.viewer.screens import SCREENS
from tests.viewer.test_conformance import assert_as_built
from viewer.modes.lesson.launch import offer_first_lesson
from viewer.modes.play.screen import PlayScreen
from viewer.storage import paths
from viewer.storage.progress import Progress, write_progress

SPELL = 50
PATIENCE = 120
STARTS = [*rules.games(), *SCREENS, "offer", "renaming"]

_keepers = {}  # by application


@contextlib.contextmanager
def let_loose(user):
    user.see(hire_keeper)
    try:
        yield
    finally:
        user.see(dismiss_keeper)


def spell(user, start, seed, gestures=SPELL):
    rng = random.Random(f"{start} {seed}")
    user.see(begin, start, rng.getrandbits(30))
    while gestures:
        count = min(gestures, rng.choice([1, 1, 1, 1, 2, 3, 8]))
        moves = user.see(burst, count, rng.getrandbits(30))
        if isinstance(user, RealWindow):
            user.xdotool(*(word for move in moves for word in as_xdotool(user.id, *move)))
        else:
            user.see(perform, moves)
        user.tick(rng.choice([0.02, 0.1, 0.5]))
        if rng.random() < 0.7:  # or it would cancel all that takes a moment
            _until(user, lambda: not user.see(looking.is_reading))
        gestures -= count
    check(user)


def check(user):
    user.key("escape")
    assert not (found := user.see(mismatch)), found
    for _ in range(12):
        if user.see(is_uncovered):
            break
        pixel = user.see(looking.control, "Don’t save")
        user.click(pixel) if pixel else user.key("escape")
    assert user.see(is_uncovered), f"Escape does not lead out of: {user.see(looking.words)}"
    if user.see(hides_panels):
        user.key("f8")
    before = user.see(progress)
    _until(user, lambda: user.see(awaits_a_human) or user.see(progress) != before)
    assert not (found := user.see(mismatch)), found
    assert not (found := user.see(faults)), found[0]


def _until(user, is_done):
    deadline = time.monotonic() + PATIENCE
    while not is_done():
        assert time.monotonic() < deadline, f"stuck at: {user.see(looking.words)}"
        user.tick()


# The rest runs inside the application's process.


def hire_keeper(app):
    _keepers[app] = Keeper(app)


def dismiss_keeper(app):
    _keepers.pop(app).close()


def tally(app):
    return _keepers[app].tally


def begin(app, start, seed):
    """Other settings stay as the monkey left them. These two would only cost time."""
    app.prefer(replace(app.preferences, graphics="draft", thinking=0.2))
    app._exports.close()  # a clip of a whole game takes minutes
    app._exports = type(app._exports)(app.shell, app._exports._make_host)
    poses = SCREENS | {"offer": _offer, "renaming": _renaming}
    poses.get(start, partial(_deal, game=start, rng=random.Random(seed)))(app)


def _offer(app):
    """As on the first start, which a used home would not show."""
    write_progress(Progress())
    app.show_menu()
    offer_first_lesson(app)


def _renaming(app):
    SCREENS["gathering-games"](app)
    app.shell.key("f2")


def _deal(app, game, rng):
    headers = {"seat2": rng.choice(["human", "random", "easy", "easy"])}
    app.play(played(game, headers, rng.getrandbits(30), rng.choice([0, 20, 50])))


def burst(app, count, seed):
    rng, keeper, table = random.Random(seed), _keepers[app], app.table
    keeper.tally.screens[keeper.screen] += count
    keeper.tally.in_animation += count * app.stage.animator.busy
    keeper.tally.in_thought += count * bool(table and table.session.is_automatic)
    return [move for _ in range(count) for move in gesture(app, keeper, rng)]


def perform(app, moves):
    for verb, value in moves:
        getattr(app.shell, verb)(value)


def faults(app):
    """The errors that workers met, and those from which a real window has recovered."""
    keeper, reports = _keepers[app], sorted(paths.reports_folder().glob("*"))
    found, keeper.failures = keeper.failures + [it.read_text() for it in reports], []
    for report in reports:
        report.unlink()
    return found


def is_uncovered(app):
    return len(app.shell.screens) == 1


def hides_panels(app):
    return bool(app.table) and app.shell.screens[0].hides_panels


def progress(app):
    return app.table and app.table.match.step


def awaits_a_human(app):
    table = app.table
    if (
        table is None
        or table.match.outcome
        or table.session.is_looking_back
        or not isinstance(app.shell.screens[0], PlayScreen)
        or not is_uncovered(app)
    ):
        return any(spot.click for spot in app.shell.ui.spots)
    return bool(table.picker.offered or table.session.behind_curtain)


def mismatch(app):
    """It must not raise, or a real window would give no answer."""
    if app.table:
        if adviser := getattr(looking.controller(app), "adviser", None):
            adviser.point_at(None)  # or the board may be showing another step
        if parting := getattr(app.table.scene, "_parting", None):
            parting.close()  # Phasic's pieces step aside for the pointer, and at checkmate
        app.table.animate(0, math.inf)
        try:
            assert_as_built(app.table)
        except AssertionError as error:
            record = rules.dumps(app.table.match)
            return f"{error}\nwith the words: {looking.words(app)}\nin the game:\n{record}"
    return ""
