"""The theme, the interface's scale, full screen, and the window's size."""

import json
import time
from unittest.mock import Mock

import pytest
from panda3d.core import WindowProperties

from tests.viewer import looking
from tests.viewer.screens import SCREENS
from viewer.app.placement import SETTLING, Placement, fitted
from viewer.storage import paths
from viewer.storage.preferences import Preferences, read_preferences, write_preferences


def test_the_look_changes_at_once_and_is_there_at_the_next_start(app, hands):
    app.start()
    app.shell.resize((1920, 1080))
    hands.key("f2")
    hands.use(("theme", "light"))
    hands.use(("scale", 1.5))
    assert (app.shell.ui.scale, app.shell.ui.is_light) == (1.5, True)
    app.shell.set_look(1, False)
    app.start()
    assert (app.shell.ui.scale, app.shell.ui.is_light) == (1.5, True)


def test_settings_says_when_the_window_is_too_small_for_the_scale(app, hands):
    app.start()
    hands.key("f2")
    assert "This window holds" not in looking.words(app)
    hands.use(("scale", 2))
    assert "This window holds 112%. 200% needs one of 2048×1280." in looking.words(app)


@pytest.mark.parametrize("screen", ["phasic-seats", "phasic-typing", "gathering-note"])
def test_the_keys_for_full_screen_come_before_any_field_or_button(app, screen):
    app.start()
    SCREENS[screen](app)
    screens = list(app.shell.screens)
    for key, is_full in [("alt+enter", True), ("ctrl+shift+f", False)]:
        app.shell.key(key)
        assert (read_preferences().full_screen, app.shell.screens) == (is_full, screens)


@pytest.mark.parametrize(
    ("stored", "display", "opened"),
    [
        ((10**12, 900), (1920, 1200), (1920, 900)),
        ((0, 1), (1920, 1200), (512, 320)),
        ((10**12, 900), (0, 0), (2048, 900)),
    ],
)
def test_a_stored_size_is_kept_to_what_can_be_shown(stored, display, opened):
    assert fitted(stored, display) == opened


def test_dragging_an_edge_stores_only_the_size_that_it_ends_at(app, monkeypatch):
    written, window = [], Mock()
    monkeypatch.setattr("viewer.app.app.write_preferences", written.append)
    properties = WindowProperties(open=True, size=(1280, 720), origin=(0, 0), fullscreen=False)
    window.get_properties.return_value = properties
    pipe = window.get_pipe()
    pipe.get_display_width.return_value, pipe.get_display_height.return_value = 1920, 1080
    placement = Placement(window, app)
    for frame in range(600):
        properties.set_size(1280 + min(frame, 200), 720)
        placement.update(now=frame / 60)
    assert [it.window for it in written] == [(1480, 720)]

    properties.set_size(1300, 700)
    placement.update(now=10)
    placement.remember()  # as the window closes
    assert written[-1].window == (1300, 700)


def size(app):
    return app.shell.size


def stored():
    return json.loads(paths.preferences_file().read_text())


def wait_for(is_so):
    deadline = time.monotonic() + 60
    while not is_so():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def test_a_real_window_remembers_its_size_and_returns_to_it_from_full_screen(window):
    write_preferences(Preferences(window=(1100, 10**9)))
    user = window()
    wait_for(lambda: user.see(size) == (1100, 1200))
    user.xdotool("windowsize", user.id, 1050, 660)
    wait_for(lambda: stored()["window"] == [1050, 660])

    user.key("alt+Return")
    wait_for(lambda: user.see(size) == (1920, 1200))
    time.sleep(2 * SETTLING)
    assert (stored()["full_screen"], stored()["window"]) == (True, [1050, 660])
    user.key("ctrl+shift+f")
    wait_for(lambda: user.see(size) == (1050, 660))
    assert not stored()["full_screen"]
