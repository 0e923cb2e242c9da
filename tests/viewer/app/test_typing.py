"""The keyboard and the clipboard, from the window's events on."""

import subprocess

from panda3d.core import ButtonEvent, KeyboardButton

import rules
from tests.playouts import played
from tests.viewer import looking
from tests.viewer.real_window import RealWindow, virtual_display
from viewer.app.devices import Buttons, Typed
from viewer.table.note_editor import NoteEditor


def test_control_with_a_letter_does_not_type_it_but_altgr_does():
    def typed(*modifiers):
        downs = [*modifiers, KeyboardButton.ascii_key("v")]
        events = [ButtonEvent(button, ButtonEvent.T_down) for button in downs]
        buttons = Buttons()
        return [it for event in [*events, ButtonEvent(ord("v"))] for it in buttons.translate(event)]

    assert typed(KeyboardButton.control()) == [Typed("ctrl+v")]
    assert typed(KeyboardButton.control(), KeyboardButton.alt()) == [Typed("v")]


def test_a_path_from_another_program_is_pasted_into_load(window, home):
    rules.save(played("phasic", {}, 1, 7), home / "partie d’été.game")
    user = window("play", "phasic")
    user.copy(f"{home}/partie d’été.game\n")
    for key in ("ctrl+o", "ctrl+v", "enter"):
        user.key(key)
    assert user.see(looking.step) == 7


def test_a_note_is_selected_with_the_mouse_and_copied_to_another_program(window):
    user = window("play", "phasic")
    x, y = user.see(open_note)
    user.type("first second")
    user.key("enter")
    user.type("third")
    user.move((x + 20, y + 18))
    user.xdotool("click", "--repeat", 2, "--delay", 30, 1)
    user.key("ctrl+c")
    assert user.paste() == "first"
    user.move((x + 300, y + 38))
    user.xdotool("keydown", "shift", "click", 1, "keyup", "shift")
    user.key("ctrl+x")
    assert (user.paste(), user.see(field_text)) == ("first second\nthird", "")


def test_paste_works_under_a_russian_layout():
    with virtual_display() as display:
        subprocess.run(["setxkbmap", "-display", display, "ru"], check=True)
        user = RealWindow(display, ["play", "phasic"])
        try:
            user.see(open_note)
            user.copy("Ладья")
            user.key("ctrl+55")  # the key that has V on an American keyboard
            assert user.see(field_text) == "Ладья"
        finally:
            user.close()


def open_note(app):
    app.shell.push(NoteEditor(app.shell, "Note", "", "", lambda note, mark: None))
    return [round(it) for it in app.shell.ui.spot(NoteEditor.FOCUS).rect[:2]]


def field_text(app):
    return app.shell.ui.spot(NoteEditor.FOCUS).field.text
