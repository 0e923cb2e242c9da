"""What the tests of the library share: restarts, and a look at its files."""

import os
from itertools import count

import rules
from tests.viewer.hands import Hands
from viewer.app.app import App
from viewer.storage import paths

_MINUTES = count()


def restart(app, is_killed=False):
    """A killed window gets no chance to write its game."""
    app.shell.clear() if is_killed else app.close()
    App.__init__(app, app.stage, app.shell.size)
    app.start()
    Hands(app).wait()


def name_file(hands, button, name):
    hands.use(button) if button == "Save" else hands.key("ctrl+o")
    hands.type(name)
    hands.key("enter")


def write(path, text):
    """Write a file that is newer than the last one written, and older than any of the app's."""
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")
    os.utime(path, (0, 1_700_000_000 + 60 * next(_MINUTES)))
    return path


def kept_files():
    return sorted(paths.games_folder().glob("*.game"), key=lambda path: path.stat().st_mtime_ns)


def kept_texts():
    return sorted(path.read_text("utf-8") for path in kept_files())


def whole(*matches):
    return sorted(rules.dumps(match, whole=True) for match in matches)


def snapshot():
    """Every file of the user's data, with its content and the time it was written."""
    files = (path for path in paths.data_folder().rglob("*") if path.is_file())
    return {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in files}
