"""A first guess at a lesson: who its learner is, and which turns are asked, shown and skipped."""

from collections import Counter
from itertools import pairwise

from rules.core import Match, Seat, View
from rules.core.annotations import Annotation
from rules.core.explorer import Explorer
from rules.lessons.writing.draft import LessonDraft, Role
from rules.lessons.writing.turns import BAD_MARKS, GOOD_MARKS, PlayedTurn, Worth

_LONGEST_SILENCE = 4  # turns with nothing said of them that are shown, and not skipped


def first_draft(match: Match, title: str) -> LessonDraft:
    """It takes the match over, and leaves it at the lesson's first position."""
    draft = LessonDraft(Explorer(match), title)
    turns = draft.turns
    if told := [at for at, it in enumerate(turns) if _is_marked(draft, it) or _is_noted(draft, it)]:
        _follow_notes(draft, told)
    else:
        _begin_here(draft)
    kept = (turn.first - 1 for turn in turns if draft.role(turn) is not Role.SKIP)
    draft.tree.go_to_game(next(kept, len(draft.nodes) - 1))
    return draft


def _follow_notes(draft: LessonDraft, told: list[int]) -> None:
    draft.choose_learner(_likely_learner(draft, draft.turns[told[0]].seat))
    kept = {*told}
    for before, after in pairwise(told):
        kept.update(range(before, after) if after - before <= _LONGEST_SILENCE + 1 else ())
    for at, turn in enumerate(draft.turns):
        role = Role.ASK if at in kept and _is_worth_asking(draft, turn) else Role.SHOW
        draft.set_role(turn, role if at in kept else Role.SKIP)


def _begin_here(draft: LessonDraft) -> None:
    """With no notes to go by, begin at the turn on the board, or at a finished game's last."""
    match = draft.tree.match
    last, coming = draft.around(match.step)
    first = last if last and (match.step < last.last or match.outcome) else coming
    view = View(match)
    draft.choose_learner(first.seat if first else view.game.turn(view.state))
    for turn in draft.turns:
        if first is None or turn.first < first.first:
            draft.set_role(turn, Role.SKIP)


def _likely_learner(draft: LessonDraft, otherwise: Seat) -> Seat:
    """Whoever has the most turns that are marked as worth finding, or else the winner."""
    marked = Counter(turn.seat for turn in draft.turns if _is_marked(draft, turn))
    winners = outcome.winners if (outcome := draft.nodes[-1].outcome) else ()
    return (*(seat for seat, _ in marked.most_common(1)), *winners, otherwise)[0]


def _annotations(draft: LessonDraft, turn: PlayedTurn) -> list[Annotation]:
    return [it.annotation for it in draft.nodes[turn.first : turn.last + 1]]


def _is_marked(draft: LessonDraft, turn: PlayedTurn) -> bool:
    is_good = any(it.mark in GOOD_MARKS for it in _annotations(draft, turn))
    return is_good or any(it.worth is Worth.WRONG for it in draft.tries(turn))


def _is_noted(draft: LessonDraft, turn: PlayedTurn) -> bool:
    """Whether anything is said of it, or of the position that it is played in."""
    last, _ = draft.around(turn.first - 1)
    before = (it.annotation for it in draft.nodes[last.last if last else 0 : turn.first])
    has_words = any(it.note or it.drawings for it in before)
    # The note at the head of a whole game is about all of it.
    is_introduced = has_words and bool(last or View(draft.tree.match).has_custom_position)
    return is_introduced or any(it != Annotation() for it in _annotations(draft, turn))


def _is_worth_asking(draft: LessonDraft, turn: PlayedTurn) -> bool:
    is_mistake = any(it.mark in BAD_MARKS for it in _annotations(draft, turn))
    is_told = _is_noted(draft, turn) or _is_marked(draft, turn)
    return turn.seat == draft.learner and is_told and not is_mistake
