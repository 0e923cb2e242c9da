"""The keyboard and the clipboard, from the window's events on."""

import subprocess

import pytest

import rules
from tests.playouts import played
from tests.viewer import looking
from tests.viewer.real_window import RealWindow, virtual_display
from viewer.table.note_editor import NoteEditor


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


def test_a_drag_selects_in_a_seats_name(window):
    user = window("play", "phasic")
    user.key("ctrl+n")
    user.use(("name", 1))
    user.type("Ada Lovelace")
    x, y = user.see(looking.control, ("name", 1))
    user.move((x + 50, y))
    user.press()
    user.move((5, y))
    user.release()
    user.key("ctrl+c")
    assert user.paste() == "Ada Lovelace"


@pytest.mark.parametrize(("layout", "keycode"), [("us", 55), ("ru", 55), ("us(dvorak)", 60)])
def test_each_ctrl_v_pastes_once_under_any_layout(layout, keycode):
    with virtual_display() as display:
        subprocess.run(["setxkbmap", "-display", display, layout], check=True)
        user = RealWindow(display, ["play", "phasic"], is_watched=False)
        try:
            user.see(open_note)
            user.copy("Ладья")
            user.xdotool("keydown", "ctrl", "key", keycode, keycode, "keyup", "ctrl")
            user.key("End")
            assert user.see(field_text) == "ЛадьяЛадья"
        finally:
            user.close()


def open_note(app):
    app.shell.push(NoteEditor(app.shell, "Note", "", "", lambda note, mark: None))
    return [round(it) for it in app.shell.ui.spot(NoteEditor.FOCUS).rect[:2]]


def field_text(app):
    return app.shell.ui.spot(NoteEditor.FOCUS).field.text
