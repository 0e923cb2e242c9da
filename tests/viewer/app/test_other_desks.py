"""Trackpads, sharp displays, other layouts, and the keys of Windows and macOS."""

import ast
import subprocess
from types import SimpleNamespace

import panda3d
import pytest
from panda3d.core import ButtonEvent

from tests.viewer import looking
from tests.viewer.real_window import ROOT, RealWindow, virtual_display
from tests.viewer.screens import SCREENS
from viewer.app.buttons import Buttons, Scrolled, Typed, in_keystrokes
from viewer.app.placement import zoomed
from viewer.modes.photo.screen import PhotoScreen
from viewer.storage.preferences import read_preferences
from viewer.ui import key_label, key_labels

ORDERS = {"x11": (0, 1, 2), "windows": (1, 2, 0), "macos": (2, 0, 1)}


@pytest.fixture
def mac(monkeypatch):
    monkeypatch.setattr(key_labels, "IS_MAC", True)


def event(name, kind=ButtonEvent.T_down, keycode=0):
    return SimpleNamespace(button=SimpleNamespace(name=name), type=kind, keycode=keycode)


def press(character, name, place, system="x11"):
    parts = [
        character and event("none", ButtonEvent.T_keystroke, ord(character)),
        name and event(name),
        event(place, ButtonEvent.T_raw_down),
    ]
    return [parts[at] for at in ORDERS[system] if parts[at]]


def typed(held, events):
    buttons, events = Buttons(), [*map(event, held.split()), *events]
    return [it for each in in_keystrokes(events) for it in buttons.translate(each)]


@pytest.mark.parametrize("system", ORDERS)
@pytest.mark.parametrize(
    ("held", "key", "expected"),
    [
        ("", ("h", "h", "h"), Typed("h")),
        ("", (" ", "space", "space"), Typed(" ")),
        ("", ("\r", "enter", "enter"), Typed("enter")),
        ("control", ("v", "v", "v"), Typed("ctrl+v")),  # macOS types the letter too
        ("meta shift", ("Z", "z", "z"), Typed("ctrl+shift+z")),
        ("meta", ("", "arrow_left", "arrow_left"), Typed("ctrl+left")),
        ("control alt", ("@", "q", "q"), Typed("@")),  # AltGr
        ("alt", ("", "f4", "f4"), Typed("alt+f4")),
        ("alt", ("\r", "enter", "enter"), Typed("alt+enter")),
        ("", ("я", "я", "z"), Typed("я", "z")),
        ("control", ("", "я", "z"), Typed("ctrl+z")),
        ("control", ("", "", "z"), Typed("ctrl+z")),
        ("", ("o", "o", "s"), Typed("o")),  # Dvorak
        ("control", ("", "'", "q"), Typed("ctrl+'")),
        ("", ("&", "&", "1"), Typed("&", "1")),  # French
        ("control", ("", "-", "/"), Typed("ctrl+-", "ctrl+/")),  # German
        ("shift", ("!", "1", "1"), Typed("!")),
    ],
)
def test_a_key_is_one_input_on_every_system_and_layout(system, held, key, expected):
    assert typed(held, press(*key, system) * 2) == [expected] * 2


def test_option_moves_by_words_on_a_mac(mac):
    assert typed("alt shift", press("", "arrow_left", "arrow_left")) == [Typed("ctrl+shift+left")]


def notches(frames):
    """How many get through, of each frame's time and wheel events."""
    buttons, found = Buttons(), []
    buttons.begin_frame(1)
    for seconds, names in frames:
        buttons.begin_frame(1 + seconds)
        found += [it for name in names for it in buttons.translate(event(name))]
    return found


def test_a_trackpads_flood_is_a_few_notches_and_a_wheel_loses_none():
    flood = [((n + 1) / 120, ["wheel_down"]) for n in range(15)]
    assert notches(flood) == [Scrolled(1)] * 2
    assert len(notches(((n + 1) / 10, ["wheel_up"]) for n in range(15))) == 15
    assert len(notches([(0.3, ["wheel_up"] * 3)])) == 3  # in one slow frame
    assert notches([(0.01, ["wheel_up", "wheel_down"])]) == [Scrolled(-1), Scrolled(1)]
    assert typed("", [event("wheel_left")]) == []


def test_a_stand_in_serves_only_where_the_key_itself_means_nothing(app):
    app.start()
    SCREENS["phasic-table"](app)
    app.shell.key("-", "v")
    assert not app.preferences.flat
    app.shell.key("м", "v")
    assert app.preferences.flat
    app.shell.key("/")
    app.shell.key("м", "v")
    assert "м" in [spot.field.text for spot in app.shell.ui.spots if spot.field]


def test_a_letters_command_works_under_a_russian_layout():
    with virtual_display() as display:
        subprocess.run(["setxkbmap", "-display", display, "ru"], check=True)
        user = RealWindow(display, ["play", "phasic"], is_watched=False)
        try:
            user.key(55)  # where V is
            assert read_preferences().flat
        finally:
            user.close()


def test_a_mac_is_told_of_its_own_keys(app, mac):
    app.start()
    SCREENS["phasic-keys"](app)
    words = looking.words(app)
    assert all(label in words for label in ("Cmd+Z", "Cmd+Shift+I", "Option+Enter"))
    assert not any(label in words for label in ("Ctrl", "F11", "F12"))
    assert key_label("ctrl+h") == "Ctrl+H"  # Cmd+H hides the window
    app.shell.key("escape")
    app.shell.key("ctrl+shift+i")
    assert isinstance(app.shell.screens[-1], PhotoScreen)


def test_no_text_on_screen_spells_out_a_key_that_a_mac_calls_otherwise():
    spelt = []
    for path in (ROOT / "viewer").rglob("*.py"):
        if "Ctrl" in (source := path.read_text()):
            nodes = list(ast.walk(ast.parse(source)))
            docstrings = [it.value for it in nodes if isinstance(it, ast.Expr)]
            texts = [it for it in nodes if isinstance(it, ast.Constant) and it not in docstrings]
            spelt += [it.value for it in texts if "Ctrl" in str(it.value)]
    assert spelt == []


@pytest.mark.parametrize(
    ("zoom", "display", "size"),
    [
        (1, (1280, 720), (1280, 720)),
        (2, (3840, 2160), (2560, 1440)),
        (1.5, (1920, 1080), (1632, 918)),  # a title bar still fits
        (1.25, (1366, 768), (1280, 720)),
        (2, (0, 0), (1280, 720)),
    ],
)
def test_a_window_grows_with_the_displays_zoom_while_it_has_room(zoom, display, size):
    assert zoomed((1280, 720), zoom, display) == size


def test_a_sharp_display_gets_the_same_layout_in_more_pixels(window, monkeypatch, tmp_path):
    (tmp_path / "zoom.prc").write_text("display-zoom 1.25\n")
    monkeypatch.setenv("PANDA_PRC_PATH", f"{tmp_path}:{panda3d.__path__[0]}/etc")
    user = window("play", "phasic")
    assert user.see(size_and_scale) == ((1600, 900), 1.25)
    user.play("enter king Cc3 red")
    user.xdotool("windowsize", "--sync", user.id, 1500, 1000)
    user.key("v")
    user.xdotool("key", "ctrl+q")
    assert user.process.wait(60) == 0
    assert read_preferences().window == (1200, 800)


def size_and_scale(app):
    return app.shell.size, app.shell.ui.scale
