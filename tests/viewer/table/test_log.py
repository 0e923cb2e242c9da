"""The log: a line for each turn, which opens to its steps."""

from dataclasses import replace

import pytest

import rules
from rules.core import View
from tests.playouts import played
from tests.viewer import looking
from tests.viewer.screens import show
from viewer.table.log import Log
from viewer.table.log_rows import Row, Rows
from viewer.table.session import Session
from viewer.ui import Rect, Ui
from viewer.ui.strokes import Label


class Drawer:
    """A log on its own, with each emblem written as its seat's number."""

    def __init__(self, match, height=400):
        self.session, self._height = Session(match), height
        self._log = Log(self.session, lambda on, at, seat: on.text(at, f"s{seat}"), True, True)

    @property
    def ui(self):
        self._log.draw(ui := Ui((1280, 720)), Rect(0, 0, 264, self._height))
        return ui

    @property
    def words(self):
        return " ".join(it.text for it in self.ui.panels[0].strokes if isinstance(it, Label))

    def click(self, *key):
        self.ui.spot(key).click()


def capture():
    position = "white king Aa1 red, rook Bb1 red / black king Dd4 red, bishop Bd1 blue"
    match = rules.new_match("phasic", position=position)
    match.play("move Bb1 red Bd1 blue")
    match.play("move Dd4 red Dd3 orange")
    return match


def test_a_turn_is_one_line_until_it_is_opened():
    log = Drawer(capture())
    closed = "Log 1 s1 Rook Bb1 → Bd1, takes bishop 2 s2 King Dd4 → Dd3"
    assert log.words == closed
    log.click("log turn", 2)
    assert log.words == f"{closed} Black’s red king goes Dd4 to Dd3 and turns orange."
    assert log.session.match.step == 2
    log.click("log turn", 2)
    assert log.words == closed


def test_looking_back_opens_the_turn_on_the_board_and_a_step_can_be_clicked():
    log = Drawer(played("coasters", {}, 1, 12))
    log.click("log", 3)
    assert (log.session.match.step, "Player 1 rolls" in log.words) == (3, True)
    log.click("log step", 2)
    assert (log.session.match.step, log.session.latest) == (2, 12)
    log.session.look_at(12)
    assert "Player 1 rolls" not in log.words


def test_a_new_note_is_shown_and_a_closed_turn_keeps_its_mark():
    log = Drawer(match := capture())
    match.annotate(note="You wins", mark="?!")
    assert log.words.endswith("?! You wins")
    log.click("log turn", 2)
    assert log.words.endswith("?! King Dd4 → Dd3")


def test_opening_the_last_turn_scrolls_its_steps_into_view():
    log = Drawer(match := played("coasters", {}, 1, 60), height=280)
    log.click("log turn", View(match).turn_at(60).number)
    assert log.ui.spot(("log step", 60))


@pytest.mark.parametrize("game", rules.games())
def test_no_line_is_cut_short(game):
    log = Drawer(match := played(game, {}, 4, 120), height=3200)
    assert log.ui.spot(("log", match.step)) and "…" not in log.words


def test_only_the_turns_in_view_are_worded(monkeypatch):
    log, worded = Drawer(played("coasters", {}, 1, 90), height=150), set()
    briefs = View.briefs
    monkeypatch.setattr(View, "briefs", lambda it, steps: worded.update(steps) or briefs(it, steps))
    assert log.ui.spot(("log", 90))
    assert min(worded) > 90 - 4 * 3


def test_each_row_is_found_again_by_its_index():
    view = View(played("gathering", {}, 1, 40))
    rows = Rows(view, 40, {5, 6, 9, 999})
    listed = [rows.at(index) for index in range(rows.count)]
    assert listed[4:6] == [Row(5), Row(5, rows.steps(5)[0])]
    assert listed[-1] == Row(view.turn_at(40).number)
    assert list(map(rows.index, listed)) == list(range(rows.count))


def test_a_lone_human_is_you_until_they_have_a_name(app, hands):
    app.prefer(replace(app.preferences, log=True))
    match = capture()
    table = show(app, match)
    table.session.assign(2, "easy")
    hands.use(("log turn", 1))
    words = looking.words(app)
    assert "You White" in words and "Your red rook" in words and "Pick a piece" in words
    assert Session(rules.new_match("phasic", seat2="easy", name1="Ada")).you is None
    assert Session(match, spectator=frozenset()).name(1) == "White"
