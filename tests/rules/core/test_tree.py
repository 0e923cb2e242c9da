"""The tree under a match: variations, notes, drawings and the three endings."""

import random

import pytest

import rules
from rules.core import limits
from rules.core.perft import divide
from rules.core.state_cache import CHECKPOINT
from rules.core.view import View
from tests.playouts import play_randomly

KING, ROOK, QUEEN = "enter king Aa1 red", "enter king Bb2 red", "enter king Cc3 red"
REPLY = "enter king Dd4 blue"


def continuations(match):
    return [str(action) for action in match.continuations()]


@pytest.fixture
def match():
    """Two actions, both undone."""
    match = rules.loads(f"game = phasic\n{KING}\n{REPLY}")
    match.go_to(0)
    return match


def test_play_after_undo_replaces_the_line_and_grows_no_tree(match):
    for action in match.actions():
        match.play(action)
        match.undo()
    assert (len(match.continuations()), match.length) == (1, 1)


def test_play_replaces_only_its_own_line(match):
    match.branch(ROOK)
    match.undo()
    match.play(QUEEN)
    match.undo()
    assert continuations(match) == [KING, QUEEN]


def test_a_branch_keeps_the_line_and_can_go_back_to_it(match):
    match.branch(ROOK)
    assert (match.step, match.length) == (1, 1)
    match.undo()
    assert continuations(match) == [KING, ROOK]
    match.branch(KING)
    assert (match.step, match.length, continuations(match)) == (1, 2, [REPLY])


def test_promote_and_delete(match):
    heard = []
    match.bus.subscribe(rules.LineChanged, heard.append)
    match.branch(ROOK)
    match.promote()
    match.undo()
    assert continuations(match) == [ROOK, KING]
    match.delete(ROOK)
    assert (continuations(match), match.length, len(heard)) == ([KING], 2, 2)
    with pytest.raises(rules.IllegalAction, match="has no 'enter king Bb2 red'"):
        match.delete(ROOK)
    match.delete(KING)
    assert (match.length, match.redo()) == (0, False)


def test_an_illegal_branch_changes_nothing(match):
    before = rules.dumps(match, whole=True)
    for attempt in (match.branch, match.play):
        with pytest.raises(rules.IllegalAction):
            attempt("move Aa1 red Aa2 orange")
    assert (rules.dumps(match, whole=True), match.length) == (before, 2)


def test_states_are_right_after_switching_between_long_lines():
    match, rng, lines = rules.new_match("coasters", seed=1, rounds=0), random.Random(1), []
    match.play("roll tip")
    for first in match.actions()[:2]:
        match.go_to(1)
        match.branch(first)
        states = {}
        while match.step < 3 * CHECKPOINT + 5 and not match.outcome:
            play_randomly(match, rng)
            states[match.step] = match._state
        lines.append((first, states))
    assert max(len(states) for _, states in lines) > 2 * CHECKPOINT
    for first, states in lines * 2:
        match.go_to(1)
        match.branch(first)
        for step in rng.sample(sorted(states), 30):
            assert View(match).state_at(step) == states[step]


def test_dumps_writes_the_current_line_and_whole_writes_the_tree(match):
    match.branch(ROOK)
    assert rules.dumps(match).endswith(f"\n\n{ROOK}\n(\n  {KING}\n  {REPLY}\n)\n")
    assert rules.dumps(match, whole=True).endswith(f"\n\n{KING}\n(\n  {ROOK}\n)\n{REPLY}\n")


def test_annotate_sets_only_what_is_given(match):
    match.redo()
    match.annotate(note=" Two\r\n\r\nlines ", mark="!?", drawings=["RING aa1"])
    match.annotate(camera="30, 25, 1.5")
    annotation = match.annotation
    assert (annotation.note, annotation.mark) == ("Two\n\nlines", "!?")
    assert [*map(str, annotation.drawings)] == ["ring Aa1 gold"]
    assert str(annotation.camera) == "camera 30 25 1.5"
    match.annotate(note="", mark="", drawings=[], camera="")
    assert rules.dumps(match).endswith(f"\n\n{KING}\n")


@pytest.mark.parametrize(
    "bad",
    [
        {"mark": "!!!"},
        {"drawings": ["ring Ee5"]},
        {"drawings": ["ring Aa1"] * 201},
        {"camera": "1"},
    ],
)
def test_a_bad_annotation_changes_nothing(match, bad):
    match.redo()
    with pytest.raises(rules.MalformedAction):
        match.annotate(note="lost", **bad)
    assert match.annotation.note == ""


def test_no_branch_is_too_deep_to_be_read_back():
    match = rules.new_match("wheel", seed=1)
    with pytest.raises(rules.IllegalAction, match="limit of 200 deep"):
        for _ in range(limits.VARIATION_DEPTH + 1):
            while match.to_act is rules.CHANCE:
                match.play_chance()
            match.play("resign 1")
            match.undo()
            match.branch("end")
    assert rules.loads(rules.dumps(match, whole=True)).outcome


@pytest.mark.parametrize("game", rules.games())
@pytest.mark.parametrize(
    ("ending", "winners"), [("resign 1", (2,)), ("flag 2", (1,)), ("agree", ())]
)
def test_an_ending_is_a_step_but_never_a_legal_action(game, ending, winners):
    match = rules.new_match(game, players=2)
    assert ending not in map(str, [*match.actions(), *match.interrupts()])
    legal = match.actions()
    match.play(ending)
    assert (match.step, match.to_act, match.outcome.winners) == (1, None, winners)
    assert (match.actions(), match.interrupts(), list(divide(match, 1))) == ([], [], [])
    with pytest.raises(rules.IllegalAction, match="the game is over"):
        match.play(legal[0])
    assert rules.loads(rules.dumps(match)).outcome == match.outcome
    match.undo()
    assert match.actions() == legal


def test_rolling_after_an_undone_ending_rolls():
    match = rules.new_match("coasters", players=2)
    match.play("agree")
    match.undo()
    match.play_chance()
    assert match.outcome is None


def test_promoting_makes_the_whole_way_here_the_main_line():
    match, rng = rules.new_match("coasters", seed=1, rounds=0), random.Random(2)
    for _ in range(600):
        if rng.random() < 0.25 or match.outcome:
            match.go_to(rng.randint(0, match.length))
        else:
            rng.choice([match.play, match.branch, match.branch])(rng.choice(match.actions()[:3]))
        if rng.random() < 0.1:
            match.promote()
            main = rules.loads(rules.dumps(match, whole=True))
            main.go_to(match.step)
            assert main._state == match._state
