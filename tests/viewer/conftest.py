import gc
from concurrent.futures import Future
from functools import cache

import pebble
import pyperclip
import pytest

from rules.analysis.assessment import assess
from rules.analysis.examination import examine
from rules.formats.files import make_folder
from tests.viewer.forked_workers import forked_pool, start_server
from tests.viewer.hands import Hands
from tests.viewer.real_window import RealWindow, virtual_display
from viewer.app.app import App
from viewer.jobs import Jobs
from viewer.modes.analysis import assessor, findings, review
from viewer.render import disk_cache, engine
from viewer.render.stage import Stage
from viewer.storage import paths

_REMEMBERING = {it: cache(it) for it in (assess, examine)}


@pytest.fixture(scope="session")
def generated(run_folder):
    """The meshes and pictures that any test of this run has made."""
    return make_folder(run_folder / "generated")


@pytest.fixture(autouse=True)
def shared_disk_cache(monkeypatch, generated):
    """A command that one test runs must not leave its own cache in use for the next."""
    monkeypatch.setattr(disk_cache, "_folders", [generated])


@pytest.fixture
def warm_cache(home, generated):
    """The commands that a test runs find what was generated before, as on a user's second start."""
    make_folder(paths.cache_folder())
    paths.generated_folder().symlink_to(generated)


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
    monkeypatch.setattr(review, "_kept", {})


@pytest.fixture(scope="session")
def fork_server():
    start_server()


@pytest.fixture
def quick_workers(request, monkeypatch):
    """A test that is about the processes themselves is marked `spawned_workers`."""
    if not request.node.get_closest_marker("spawned_workers"):
        request.getfixturevalue("fork_server")
        monkeypatch.setattr(pebble, "ProcessPool", forked_pool)


@pytest.fixture
def no_workers(monkeypatch):
    """Each job is done on the spot, and what several tests analyse is analysed once."""

    def submit(jobs, function, *arguments):
        answer = Future()
        answer.set_result(_REMEMBERING.get(function, function)(*arguments))
        return answer

    monkeypatch.setattr(Jobs, "submit", submit)


@pytest.fixture
def app(quick_workers, monkeypatch):
    """The whole application, with no window."""
    # A full collection at every new table is slow in so large a process. A test's garbage is young.
    for module in "viewer.app.app", "viewer.modes.demo.controller":
        monkeypatch.setattr(f"{module}.release_memory", lambda: None)
    gc.collect(generation=1)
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
def window(display, warm_cache):
    """Call it with a command line's arguments to get the hands of a user at a real window.

    A test that reads the window's pixels says `is_watched=True`.
    """
    opened = []

    def open_window(*arguments, is_watched=False):
        opened.append(RealWindow(display, arguments, is_watched=is_watched))
        opened[-1].wait()
        return opened[-1]

    yield open_window
    for each in opened:
        each.close()
