import pytest

from tests.viewer import looking
from viewer.storage import paths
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
    chosen = []
    app.show_menu()
    app.shell.push(FilePicker(app.shell, "Load", home, (".game",), chosen.append), FilePicker.FOCUS)
    return chosen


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


def test_downloads_and_the_hidden_saves_are_each_one_click_away(app, hands, home):
    (home / "Downloads").mkdir()
    (home / "Downloads/theirs.game").write_text("game = phasic")
    paths.saves_folder().mkdir(parents=True)
    (paths.saves_folder() / "mine.game").touch()
    app.show_menu()
    for button in "Load", ("place", "Downloads"), ("file", "theirs.game"), "confirm":
        hands.use(button)
    assert app.table
    hands.use("Load")
    hands.use(("place", "Saves"))
    assert "mine.game" in looking.words(app)
