"""From an annotated game to a lesson."""

from dataclasses import replace

import pytest

import rules
from rules.core.bookmark import Bookmark
from rules.lessons.attempt import Verdict
from rules.lessons.search import respond
from rules.lessons.sections import BadLesson
from rules.lessons.validation import check_text
from rules.lessons.writing.compose import compose
from rules.lessons.writing.draft import Role
from rules.lessons.writing.first_draft import first_draft
from tests.playouts import played
from tests.test_docs import blocks

CLASS = blocks("docs/teachers/run-a-class.md", "text")[0]
TWO_PARTS = """game = coasters
position = board red queen a1, blue pawn a2, green drone e5 / roll tip
; Capture, and then spin.
move a1 a2
(
  tip 90 ?
  ; Too soon.
)
(
  move a1 b2 !
  tip 180
)
tip 90 ; Good.
"""


def draft_of(match):
    match = rules.loads(match) if isinstance(match, str) else match
    match.set_bookmark(Bookmark(is_study=True))
    return first_draft(match, "A title")


def lesson_of(draft):
    return check_text(compose(draft).text)


def tried(walkthrough, index, *actions):
    attempt = walkthrough.attempt(index)
    for action in actions:
        attempt, verdict, _ = respond(attempt.after(walkthrough.lesson.game.parse(action)))
    return attempt, verdict


def test_notes_become_the_words_and_the_main_line_the_solution():
    walkthrough = lesson_of(draft_of(CLASS))
    first, second = walkthrough.lesson.steps
    assert first.text.endswith("What can your red rook take?")
    assert first.task.praise == "The rook takes the bishop, and its blue too."
    assert [str(it.action) for it in second.before] == ["move Dd1 yellow Dd2 green"]
    assert second.text == "Black has missed something. What can a blue rook take?"
    assert tried(walkthrough, 1, "move Bb4 blue Bd4 orange")[1] is Verdict.MET
    assert tried(walkthrough, 1, "move Bb4 blue Bc4 green")[1] is Verdict.MISSED
    assert [str(it) for it in walkthrough.opening(0).annotation.drawings] == ["ring Bb2 green"]
    assert [it.text for it in first.task.revealed] == ["arrow Bb2 Bb4 gold"]


def test_a_marked_variation_answers_its_try_and_is_played_out():
    attempt, verdict = tried(lesson_of(draft_of(CLASS)), 0, "move Bb2 red Bd2 orange")
    assert verdict is Verdict.MISSED
    assert attempt.answer == "Orange cannot capture orange, and the bishop gets away."
    assert str(attempt.line[-1]) == "move Bb4 blue Cc4 green"


@pytest.mark.parametrize(
    ("actions", "verdict"),
    [
        (["move a1 a2", "tip 90"], Verdict.MET),
        (["move a1 b2", "tip 180"], Verdict.MET),
        (["move a1 b2", "tip 90"], Verdict.MISSED),
        (["tip 90"], Verdict.MISSED),
        (["move a1 a2"], Verdict.OPEN),
    ],
)
def test_a_turn_of_two_parts_with_a_second_answer_and_a_wrong_order(actions, verdict):
    assert tried(lesson_of(draft_of(TWO_PARTS)), 0, *actions)[1] is verdict


@pytest.mark.parametrize("game", rules.games())
@pytest.mark.parametrize("seed", range(4))
def test_any_mix_of_roles_makes_a_lesson_that_follows_the_game(game, seed):
    draft = draft_of(played(game, {}, seed, 60))
    for at, turn in enumerate(draft.turns):
        draft.set_role(turn, list(Role)[(at * at + at // 2 + seed) % 3])
        draft.set_note(draft.nodes[turn.last], f"Note {at}." * (at % 2))
    walkthrough = lesson_of(draft)
    asked = [turn for turn in draft.turns if draft.role(turn) is Role.ASK]
    steps = walkthrough.lesson.steps
    starts = [walkthrough.attempt(at).state for at, step in enumerate(steps) if step.task]
    write, match = walkthrough.lesson.game.write_position, draft.tree.match
    assert asked
    assert [*map(write, starts)] == [write(match._state_at(it.first - 1)) for it in asked]


def test_long_silences_are_skipped_and_the_opening_note_is_kept():
    match = played("phasic", {}, 1, 30)
    for step, note in (0, "About the game."), (11, "Eleven."), (13, "Thirteen."), (27, "Late."):
        match.go_to(step)
        match.annotate(note=note, mark="!" * bool(step))
    draft = draft_of(match)
    roles = "".join({Role.ASK: "A", Role.SHOW: "s"}.get(draft.role(it), "-") for it in draft.turns)
    assert roles == "----------AsAs------------As--"
    assert lesson_of(draft).lesson.steps[0].text == "About the game."


@pytest.mark.parametrize("words", ["[step]", "; not a comment", "a\n  goal = won", "x -> y"])
def test_an_authors_words_stay_words(words):
    draft = draft_of(CLASS)
    draft.set_note(draft.nodes[0], words)
    draft.set_plan(draft.turns[0], replace(draft.plan(draft.turns[0]), miss=words))
    step = lesson_of(draft).lesson.steps[0]
    assert step.text == " ".join(words.split())
    assert [it.text for it in step.task.answers] == [step.text.replace("->", "→")]


def test_a_fault_is_placed_at_its_turn():
    draft = draft_of(CLASS)
    draft.set_plan(draft.turns[2], replace(draft.plan(draft.turns[2]), goal="won"))
    with pytest.raises(BadLesson) as caught:
        lesson_of(draft)
    cause = "this misses the goal: move Bb4 blue Bd4 orange"
    assert compose(draft).place(str(caught.value)) == (2, cause)


def test_a_resignation_is_no_turn():
    assert len(lesson_of(draft_of(f"{CLASS}resign 2\n")).lesson.steps) == 2
