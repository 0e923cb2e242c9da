import pyperclip
import pytest

from tests.viewer.hands import Hands
from tests.viewer.real_window import RealWindow, virtual_display
from viewer.app.app import App
from viewer.modes.analysis import assessor, findings
from viewer.render import disk_cache, engine
from viewer.render.stage import Stage


@pytest.fixture(autouse=True)
def no_disk_cache(monkeypatch):
    """A command that one test runs must not leave the cache switched on for the next."""
    monkeypatch.setattr(disk_cache, "_folders", [])


@pytest.fixture(autouse=True)
def own_clipboard(monkeypatch):
    """No test touches the real user's clipboard. A real window has that of its own display."""
    held = [""]
    monkeypatch.setattr(pyperclip, "copy", held.append)
    monkeypatch.setattr(pyperclip, "paste", lambda: held[-1])


@pytest.fixture(autouse=True)
def shallow_analysis(monkeypatch):
    """The board takes only its first look, which is quick and which no clock can change."""
    monkeypatch.setattr(findings, "SECONDS", 0)
    monkeypatch.setattr(assessor, "DEEPENING", (0,))


@pytest.fixture
def app():
    """The whole application, with no window."""
    app = App(Stage(engine.headless()), (1280, 720))
    yield app
    app.shell.clear()
    assert app._failures == []


@pytest.fixture
def hands(app):
    return Hands(app)


@pytest.fixture(scope="session")
def display():
    with virtual_display() as name:
        yield name


@pytest.fixture
def window(display):
    """Call it with a command line's arguments to get the hands of a user at a real window."""
    opened = []

    def open_window(*arguments):
        opened.append(RealWindow(display, arguments))
        opened[-1].wait()
        return opened[-1]

    yield open_window
    for each in opened:
        each.close()
