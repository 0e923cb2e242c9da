"""Fields, used through a shell of their own. In `marked` text, | is the caret and ^ the anchor."""

import pyperclip
import pytest
from hypothesis import given
from hypothesis import strategies as st

from viewer.ui import Key, Rect, Screen, Shell, clipboard, theme
from viewer.ui.strokes import Box, Label
from viewer.ui.text import measure
from viewer.ui.text_area import TextArea
from viewer.ui.text_field import TextField
from viewer.ui.text_rows import rows_of
from viewer.ui.widgets import text_field

LINE, AREA = Rect(100, 100, 200, 32), Rect(100, 100, 200, 96)  # the area shows four rows
LEFT, FIRST_ROW = 110, 118


class Form(Screen):
    def __init__(self, field, focus="field"):
        self.field, self.heard = field, []
        self.rect = AREA if isinstance(field, TextArea) else LINE
        self.shell = Shell((1280, 720))
        self.shell.push(self, focus)

    def keys(self):
        return Key.family({key: key for key in ("ctrl+c", "ctrl+v", "f1")}, "", self.heard.append)

    def draw(self, ui):
        panel = ui.panel(ui.screen)
        if isinstance(self.field, TextArea):
            self.field.draw(panel, self.rect, "field")
        else:
            text_field(panel, self.rect, "field", self.field)

    def hit(self, keys):
        for key in keys.split():
            self.shell.key(" " if key == "space" else key)
        return self.marked

    def point_after(self, text, row=0):
        self.shell.point((LEFT + measure(text, theme.BODY) + 1, FIRST_ROW + 20 * row))

    def click(self, times=1, button="left"):
        for _ in range(times):
            self.shell.press(button)
            self.shell.release()
        return self.marked

    @property
    def marked(self):
        letters = [*self.field.text, ""]
        for index, sign in {self.field.anchor: "^", self.field.caret: "|"}.items():
            letters[index] = sign + letters[index]
        return "".join(letters)

    @property
    def shown(self):
        return [it.text for it in self.shell.ui.panels[0].strokes if isinstance(it, Label)]

    def boxes(self, colour):
        strokes = self.shell.ui.panels[0].strokes
        boxes = [it for it in strokes if isinstance(it, Box) and not it.line]
        return [box.rect for box in boxes if box.colour == colour]


def form(marked, kind=TextField, **more):
    field = kind(marked.replace("|", "").replace("^", ""), **more)
    caret = marked.replace("^", "").index("|")
    field.select(marked.replace("|", "").index("^") if "^" in marked else caret, caret)
    return Form(field)


@pytest.mark.parametrize("kind", [TextField, TextArea])
@pytest.mark.parametrize(
    ("before", "keys", "after"),
    [
        ("a|c", "b", "ab|c"),
        ("|ab", "left backspace", "|ab"),
        ("ab|", "right delete", "ab|"),
        ("a|bc", "delete", "a|c"),
        ("ab|c", "shift+backspace", "a|c"),
        ("a|bc", "shift+end", "a^bc|"),
        ("ab|c", "shift+home", "|ab^c"),
        ("ab|c", "shift+left shift+right shift+right", "ab^c|"),
        ("a^bc|d", "left", "a|bcd"),
        ("a|bc^d", "right", "abc|d"),
        ("a^bc|d", "X", "aX|d"),
        ("a|bc^d", "backspace", "a|d"),
        ("a|b", "ctrl+a", "^ab|"),
        ("|Zoë's  rook", "ctrl+right", "Zoë's|  rook"),
        ("~/my games/a|", "ctrl+left ctrl+shift+left", "~/my |games/^a"),
        ("one two |x", "ctrl+backspace", "one |x"),
        ("one| two x", "ctrl+delete", "one| x"),
        ("^ab|c", "ctrl+x end ctrl+v ctrl+v", "cabab|"),
        ("^ab|c", "ctrl+insert end ctrl+c shift+insert", "abcab|"),
        ("^ab|c", "ctrl+v", "^ab|c"),
        ("^kept|", "a b ctrl+z", "^kept|"),
        ("|", "a b space c d ctrl+z", "ab |"),
        ("|", "a left b ctrl+z ctrl+z ctrl+z ctrl+y ctrl+shift+z", "b|a"),
        ("|", "a ctrl+z b ctrl+y", "b|"),
    ],
)
def test_keys_edit(kind, before, keys, after):
    assert form(before, kind).hit(keys) == after


@pytest.mark.parametrize(
    ("kind", "pasted", "text"),
    [
        (TextField, "a.game\r\n", "a.game"),
        (TextField, "one\n\ntwo\tthree", "one two three"),
        (TextArea, "\ufeffone\r\n\r\ntwo\rthree", "one\n\ntwo\nthree"),
        (TextArea, "<b>\x1b[0m\u202e", "<b>\ufffd[0m\ufffd"),
    ],
)
def test_pasted_text_stays_text(kind, pasted, text):
    clipboard.copy(pasted)
    assert form("|", kind).hit("ctrl+v") == f"{text}|"


def test_too_much_is_refused_whole_and_the_limit_is_named():
    user = form("a^b|", most=4)
    clipboard.copy("wxyz")
    assert user.hit("ctrl+v") == "a^b|"
    assert user.shell.notices[-1].text == "This field takes at most 4 characters"


def test_text_that_came_too_long_can_be_cut_down():
    assert form("abcdef|", most=2).hit("g backspace") == "abcde|"


def test_with_no_clipboard_a_cut_loses_nothing():
    pyperclip.set_clipboard("no")
    user = form("^ab|")
    assert user.hit("ctrl+x") == "^ab|"
    assert user.shell.notices[-1].is_trouble


def test_a_focused_field_takes_its_keys_before_the_screen():
    user = form("a|")
    user.hit("ctrl+c ctrl+v f1")
    assert user.heard == ["f1"]
    user.shell.focus(None)
    user.hit("ctrl+v")
    assert user.heard == ["f1", "ctrl+v"]


@pytest.mark.parametrize(("kind", "after"), [(TextField, "5|"), (TextArea, "35|")])
def test_tab_selects_a_line_but_not_a_note(kind, after):
    assert Form(kind("3"), focus=None).hit("tab 5") == after


@pytest.mark.parametrize("kind", [TextField, TextArea])
def test_clicks_place_the_caret_and_select(kind):
    user = Form(kind("one two three"), focus=None)
    user.point_after("one t")
    assert [user.click() for _ in range(3)] == [
        "one t|wo three",
        "one ^two| three",
        "^one two three|",
    ]
    user.shell.update(1)
    assert user.click() == "one t|wo three"
    user.point_after("o")
    assert user.click(button="shift+left") == "o|ne t^wo three"


@pytest.mark.parametrize(("clicks", "after"), [(0, "o|ne t^wo three"), (1, "|one two^ three")])
def test_a_drag_selects_letters_or_after_a_double_click_words(clicks, after):
    user = form("one two three|")
    user.point_after("one t")
    user.click(clicks)
    user.shell.press()
    user.point_after("o")
    assert user.marked == after


def test_the_selection_is_drawn_under_its_letters():
    [box] = form("one ^two| three").boxes(theme.ACCENT.faded(0.3))
    expected = [LEFT + measure(text, theme.BODY) for text in ("one ", "one two")]
    assert [box.x, box.right] == pytest.approx(expected, abs=0.1)


def test_a_long_line_scrolls_only_when_the_caret_leaves_it():
    user = form("start " + "word " * 30 + "finish|")
    [shown] = user.shown
    assert shown.endswith("finish")
    user.hit("ctrl+left ctrl+left")
    assert user.shown == [shown]
    user.hit("home")
    assert user.shown[0].startswith("start")


@pytest.mark.parametrize(("kind", "beyond"), [(TextField, (400, 118)), (TextArea, (200, 220))])
def test_a_drag_held_past_the_edge_goes_on_selecting(kind, beyond):
    user = form("|" + "word " * 50, kind)
    user.point_after("")
    user.shell.press()
    user.shell.point(beyond)
    for _ in range(150):
        user.shell.update(0.1)
        assert user.shown
    assert user.field.selection == user.field.text


@pytest.mark.parametrize(
    ("before", "keys", "after"),
    [
        ("a|b", "enter shift+enter", "a\n\n|b"),
        ("000|0\n0\n0000", "down", "0000\n0|\n0000"),
        ("000|0\n0\n0000", "down down", "0000\n0\n000|0"),
        ("00\n0|0", "shift+up", "0|0\n0^0"),
        ("0|0\n00", "up", "|00\n00"),
        ("00\n0|0", "down", "00\n00|"),
        ("a\nb|b\nc", "home shift+end", "a\n^bb|\nc"),
        ("a\nb|b\nc", "ctrl+home ctrl+shift+end", "^a\nbb\nc|"),
        ("|1\n2\n3\n4\n5\n6", "page_down", "1\n2\n3\n4\n|5\n6"),
        ("|" + "0" * 15 + " " + "1" * 15, "end", "0" * 15 + "| " + "1" * 15),
        ("|" + "0" * 15 + " " + "1" * 15, "down", "0" * 15 + " |" + "1" * 15),
    ],
)
def test_keys_move_through_rows(before, keys, after):
    assert form(before, TextArea).hit(keys) == after


def test_the_wheel_leaves_the_caret_and_a_key_comes_back_to_it():
    user = form("\n".join("abcdefghij") + "|", TextArea)
    assert user.shown == list("ghij")
    user.point_after("d", row=0)
    user.shell.scroll(-1)
    assert user.shown == list("defg")
    user.hit("x")
    assert user.shown == ["g", "h", "i", "jx"]
    user.point_after("h", row=1)
    assert "h|" in user.click()


TEXT = st.lists(st.sampled_from([*"aWi .\n\tдא\u0301", "word ", "W" * 30]), max_size=40).map(
    "".join
)
KEYS = "a space enter backspace delete left right up down home end shift+left shift+up shift+end"
KEYS += " ctrl+left ctrl+shift+right ctrl+a ctrl+x ctrl+v ctrl+z ctrl+y page_up ctrl+backspace"


@given(TEXT)
def test_rows_fit_and_hold_every_letter(text):
    rows = rows_of(text, 150)
    assert "".join(row.text + "\n" * (not row.wraps) for row in rows) == f"{text}\n"
    assert all(text[row.start : row.end] == row.text for row in rows)
    assert max(row.x_of(row.last) for row in rows) <= 152


@pytest.mark.parametrize("kind", [TextField, TextArea])
@given(text=TEXT, keys=st.lists(st.sampled_from(KEYS.split()), max_size=20))
def test_the_caret_is_always_in_sight_and_every_edit_can_be_undone(kind, text, keys):
    user = Form(kind(text))
    for key in keys:
        user.hit(key)
        [caret] = user.boxes(theme.ACCENT)
        assert user.rect.holds(caret.centre)
    user.hit("ctrl+z " * len(keys))
    assert user.field.text == text
