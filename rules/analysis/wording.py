"""The review's sentences. Each says only what the rules or a proof bear out."""

from typing import Any, NamedTuple

from rules.analysis.analyst import Actions
from rules.analysis.assessment import Chances, Line
from rules.core import Action, AnyGame, Names
from rules.registry import MANIFESTS

_MOST_TOLD = 2  # events of an answer


class Deed(NamedTuple):
    state: Any
    action: Action
    share: float  # the seat's, once the turn is over


class Answer(NamedTuple):
    state: Any  # once the turn is over
    line: Actions
    chances: Chances


def mistake(game: AnyGame, names: Names, deed: Deed, answer: Answer, better: Line) -> str:
    seat = game.turn(deed.state)
    if better.chances.victor == seat and answer.chances.victor != seat:
        fault = f"This misses a forced win: {better.chances.forced}."
    else:
        fault = consequence(game, names, deed, answer)
    shares = f"{better.chances.shares.get(seat, 0):.0%} against {deed.share:.0%}"
    advice = f"Better is {spelt(better.actions)}, which {better.reason} ({shares})."
    return f"{fault} {advice}".lstrip()


def consequence(game: AnyGame, names: Names, deed: Deed, answer: Answer) -> str:
    """What a turn lets the others do; empty if nothing on the board shows it."""
    if outcome := game.outcome(answer.state):
        return f"This ends the game. {outcome.headline(names)}: {outcome.reason}."
    is_lost = answer.chances.victor not in (None, game.turn(deed.state))
    verdict = f"This loses by force: {answer.chances.forced}. " if is_lost else ""
    told = MANIFESTS[game.key].coach().verdict(deed.state, deed.action, names)
    return (verdict + (told or _story(game, names, answer))).strip()


def bad_roll(name: str, roll: Action, expected: float, actual: float) -> str:
    return f"Bad luck, not bad play: with “{roll}”, {name}’s {_fall(expected, actual)}."


def unseen_cards(name: str, expected: float, actual: float) -> str:
    return f"Bad luck: by cards that could not be seen, {name}’s {_fall(expected, actual)}."


def spelt(actions: Actions) -> str:
    return f"“{', '.join(map(str, actions))}”"


def _fall(expected: float, actual: float) -> str:
    return f"chances fall from {expected:.0%} to {actual:.0%}"


def _story(game: AnyGame, names: Names, answer: Answer) -> str:
    """What the next turn of the line does on the board."""
    coach, state, told = MANIFESTS[game.key].coach(), answer.state, list[str]()
    seat = game.turn(state)
    for action in answer.line:
        if game.turn(state) != seat:
            break
        state, events = game.apply_unchecked(state, action)
        told += (words for it in events if coach.places(it) and (words := it.tell(names)))
    return f"This could follow: {' '.join(told[-_MOST_TOLD:])}" if told else ""
