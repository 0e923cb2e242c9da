import json
from dataclasses import replace

import pytest

from rules.core import BadFile
from viewer.storage import paths
from viewer.storage.preferences import Preferences, read_preferences

GOOD = {"animation": "fast", "sound": False, "coach": True, "thinking": 2.5}
LOOK = {"theme": "light", "scale": 1.25, "full_screen": True, "window": (1600, 900)}


def store(text):
    paths.preferences_file().parent.mkdir(parents=True)
    paths.preferences_file().write_text(text)


def test_case_and_quotes_are_forgiven():
    store('{"animation": "Fast", "Sound": "OFF", "coach": " True", "THINKING": "2.5"}')
    assert read_preferences(pytest.fail) == Preferences(**GOOD)


@pytest.mark.parametrize(
    ("key", "value", "named"),
    [
        ("animation", "Quick", "animation must be slow, normal, fast or off, not 'Quick'"),
        ("animation", [], "not '[]'"),
        ("sound", None, "sound must be true or false, not 'null'"),
        ("coach", "\x1b[2J", "not '\ufffd[2J'"),
        *[("thinking", it, "up to 600") for it in (0, 601, True, "x", float("nan"), 10**400)],
        ("theme", "sepia", "theme must be dark or light, not 'sepia'"),
        *[("scale", it, "from 0.75 to 2") for it in (0.5, 125, "big", float("nan"))],
        *[("window", it, "a width and a height") for it in ([-5, 7], [9], 3, [10**400, 1])],
    ],
)
def test_a_bad_value_costs_that_setting_alone_and_is_named(app, key, value, named):
    text = json.dumps(GOOD | LOOK | {key: value})
    store(text)
    app.start()
    assert app.preferences == replace(
        Preferences(**GOOD, **LOOK), **{key: getattr(Preferences(), key)}
    )
    [notice] = app.shell.notices
    assert (key in notice.text, named in notice.text) == (True, True)
    assert paths.preferences_file().read_text() == text


def test_a_file_that_is_not_json_names_its_line():
    store('{\n"sound": False}')
    with pytest.raises(BadFile, match=r"set aside as .*: line 2 is not valid JSON"):
        read_preferences()
