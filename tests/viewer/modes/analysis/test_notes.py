"""Annotating a game on the board, as a teacher does."""

import pytest

import rules
from rules.core import View
from rules.core.marking import step_to_mark
from rules.lessons.writing.first_draft import first_draft
from tests.viewer import looking
from viewer.modes.analysis.launch import open_analysis

pytestmark = pytest.mark.usefixtures("no_workers")

TWINS = "game = gathering\nposition = seat 1 twin b2, twin e1 / seat 2 twin b8, twin h6\n"
COASTERS = "game = coasters\nplayers = 2\nscoring = captures\nroll swap\nmove a2 a4\nswap sw se\n"


def test_a_mark_after_a_deal_is_for_the_move_and_makes_its_player_the_learner(app, hands):
    open_analysis(
        app, rules.loads(TWINS + "move b2 b3\ndraw twin\nmove b8 b7\ndraw deck\ndeal fish")
    )
    hands.key(";")
    assert "Note after “Twin b8 → b7”" in looking.words(app)
    hands.type("Well played.")
    hands.use(("mark", "!"))
    hands.key("escape")
    text = rules.dumps(app.table.match)
    assert "move b8 b7 !\n" in text and "deal fish ; Well played." in text
    assert first_draft(rules.loads(text), "").learner == 2
    hands.key(";")
    hands.use(("mark", ""))
    hands.key("escape")
    assert "!" not in rules.dumps(app.table.match)


def test_a_mark_never_leaves_its_variation(app, hands):
    open_analysis(app, match := rules.loads(COASTERS))
    hands.key(" ")  # a roll past the game's end
    assert (match.step, step_to_mark(match)) == (4, 4)


def test_a_roll_that_has_a_mark_keeps_it():
    match = rules.loads(COASTERS + "roll tip ?")
    assert View(match).annotation_at(step_to_mark(match)).mark == "?"


def test_a_crowded_row_still_says_what_was_played(app, hands):
    turn = "roll tip\nmove a4 a2\ntip 270 ? ; Greedy.\nring a4"
    open_analysis(app, rules.loads(COASTERS + turn), step=0)
    assert "Takes drone" in looking.words(app) and "events" not in looking.words(app)


def test_the_computer_stays_off_after_presenting(app, hands):
    open_analysis(app, rules.loads(COASTERS))
    for key in "l", "f9", "escape":
        hands.key(key)
    assert "The computer is off" in looking.words(app)
