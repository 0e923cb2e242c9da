"""Writing a review into its game, beside whatever the game already holds."""

from collections.abc import Iterable
from contextlib import suppress

from rules.analysis.analyst import Actions
from rules.analysis.review import Luck, Mistake
from rules.core import CHANCE, IllegalAction, Match, View

_LONGEST_LINE = 12  # actions, after the turn itself


def add_review(match: Match, mistakes: Iterable[Mistake], luck: Iterable[Luck] = ()) -> None:
    """Mark and annotate the current line, and add the better turns and the answers as variations.

    A person's own marks stay, and so does the main line. Doing it again adds nothing.
    """
    view, step = View(match), match.step
    line = [view.action_at(at + 1) for at in range(match.length)]

    def add_variation(at: int, actions: Actions) -> None:
        while actions and line[at : at + 1] == [actions[0]]:
            actions, at = actions[1:], at + 1
        # Past the end it would become the main line, and another deal is no advice.
        if not actions or at == len(line) or view.actor_at(at + 1) is CHANCE:
            return
        match.go_to(at)
        with suppress(IllegalAction):  # a guessed card is not there, or the tree is at a limit
            for action in actions:
                match.branch(action)
        match.go_to(at)
        for action in line[at:]:
            match.branch(action)

    for mistake in mistakes:
        _add_note(match, mistake.step, mistake.reason)
        match.annotate(mark=match.annotation.mark or mistake.mark)
        add_variation(mistake.step - 1, mistake.better + mistake.sequel[:_LONGEST_LINE])
        add_variation(mistake.end, mistake.punishment[:_LONGEST_LINE])
    for stroke in luck:
        _add_note(match, stroke.step, stroke.words)
    match.go_to(step)


def _add_note(match: Match, step: int, words: str) -> None:
    match.go_to(step)
    if words not in match.annotation.note:
        match.annotate(note=f"{match.annotation.note}\n{words}")
