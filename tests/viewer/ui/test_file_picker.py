import pytest

from tests.viewer import looking
from viewer.ui import clipboard
from viewer.ui.file_picker import FilePicker


@pytest.fixture
def opened(app, home):
    """The files that a picker in the home folder has opened."""
    for name in ("a.game", " a.game", "b c.game", "two\nlines.game"):
        (home / name).touch()
    (home / "loop.game").symlink_to("loop.game")
    (home / "dangling.game").symlink_to("gone")
    (home / "more").mkdir()
    paths = []
    app.show_menu()
    app.shell.push(FilePicker(app.shell, "Load", home, (".game",), paths.append), FilePicker.FOCUS)
    return paths


@pytest.mark.parametrize("name", ["a.game", " a.game", "two\nlines.game", "loop.game"])
def test_the_file_that_is_clicked_is_the_one_opened(hands, home, opened, name):
    hands.use(("file", name))
    hands.use("confirm")
    assert opened == [home / name]


@pytest.mark.parametrize(
    ("pasted", "name"),
    [
        (" a", " a.game"),
        (" b c ", "b c.game"),
        ("~/b c.game\n", "b c.game"),
        ('"{home}/b c.game"', "b c.game"),
        ("file://{home}/b%20c.game\r\n", "b c.game"),
    ],
)
def test_a_pasted_path_opens(hands, home, opened, pasted, name):
    clipboard.copy(pasted.format(home=home))
    hands.key("ctrl+v")
    hands.key("enter")
    assert opened == [home / name]


def test_the_name_keeps_the_keyboard_after_a_click_in_the_list(app, hands, opened):
    hands.use(("file", "more"))
    hands.type("typed")
    assert "typed" in looking.words(app)
