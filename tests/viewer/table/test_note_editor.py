import pytest

import rules
from rules.core import BadFile
from tests.viewer import looking
from viewer.table.note_editor import NoteEditor


def open_editor(app, save, note="Old.", mark="?"):
    app.play(rules.new_match("phasic"))
    editor = NoteEditor(app.shell, "Note", note, mark, lambda *both: save(both))
    app.shell.push(editor, NoteEditor.FOCUS)


WAYS_OUT = {
    "done": lambda app, hands: hands.use("Done"),
    "ctrl+enter": lambda app, hands: hands.key("ctrl+enter"),
    "escape": lambda app, hands: hands.key("escape"),
    "cross": lambda app, hands: hands.use("Close (Esc)"),
    "outside": lambda app, hands: hands.click((5, 5)),
    "quit": lambda app, hands: (app.quit(), app.close()),
    "destroyed": lambda app, hands: app.close(),
    "crash": lambda app, hands: app.recover(KeyError("surprise")),
}


@pytest.mark.parametrize("way", WAYS_OUT)
def test_every_way_out_saves_once(app, hands, way):
    saved = []
    open_editor(app, saved.append)
    hands.key("enter")
    hands.use(("mark", "!!"))
    hands.type("New?")
    WAYS_OUT[way](app, hands)
    assert saved == [("Old.\nNew?", "!!")]
    assert not any(isinstance(screen, NoteEditor) for screen in app.shell.screens)


def test_an_untouched_note_comes_back_as_it_was_and_an_opening_has_no_marks(app, hands):
    saved, note = [], " a\tb \x1b\n\n" + "long " * 30_000
    open_editor(app, saved.append, note, mark=None)
    assert looking.control(app, ("mark", "!")) is None
    hands.key("escape")
    assert saved == [(note, "")]


def test_a_mark_says_what_it_means(app, hands):
    open_editor(app, [].append)
    hands.move(looking.control(app, ("mark", "?!")))
    assert "Dubious" in looking.words(app)


def test_a_note_that_cannot_be_saved_stays_until_it_is_given_up(app, hands):
    def refuse(both):
        raise BadFile("the disk is full")

    open_editor(app, refuse)
    app.quit()
    assert "The disk is full." in looking.words(app)
    hands.use("Cancel")
    hands.type("!")
    assert ("Old.!" in looking.words(app), app.has_quit) == (True, False)
    hands.key("escape")
    hands.use("Discard it")
    assert (len(app.shell.screens), app.shell.notices) == (1, [])
