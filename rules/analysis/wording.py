"""The review's sentences. Each says only what the rules or a proof bear out."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from rules.ai.levels import reason_for
from rules.analysis.analyst import Actions
from rules.analysis.assessment import Chances, Line
from rules.core import Action, AnyGame, Names, Seat
from rules.registry import MANIFESTS

_MOST_TOLD = 2  # actions of a turn
_LONG_TURN = 4  # in actions. With more, the first alone is not the point.
_NAME = "\ufdd2"  # Unicode keeps it for a program's own use, so no name holds it


class Decision(NamedTuple):
    state: Any
    action: Action


class Answer(NamedTuple):
    state: Any  # once the turn is over
    line: Actions
    chances: Chances


def mistake(game: AnyGame, names: Names, decision: Decision, answer: Answer, better: Line) -> str:
    """It says "your" of the seat that erred, as the coach does."""
    seat = game.turn(decision.state)
    if better.chances.victor == seat and answer.chances.victor != seat:
        fault = f"This misses a forced win: {better.chances.forced}."
    else:
        fault = consequence(game, names, decision, answer)
    return f"{fault} {_advice(game, names, decision.state, better)}".lstrip()


def in_third_person(sentence: Callable[[Names], str], names: Names, seat: Seat) -> str:
    """A sentence with the seat's name for "you". Names go in last, as one may hold that word."""
    text = sentence(lambda it: f"{_NAME}{it}{_NAME}")
    text = re.sub(r"\b[Yy]ours?\b", f"{_NAME}{seat}{_NAME}’s", text)
    text = re.sub(r"\b[Yy]ou\b", f"{_NAME}{seat}{_NAME}", text)
    return re.sub(f"{_NAME}([0-9]+){_NAME}", lambda found: names(int(found[1])), text)


def consequence(game: AnyGame, names: Names, decision: Decision, answer: Answer) -> str:
    """What a turn lets the others do; empty if nothing on the board shows it."""
    if outcome := game.outcome(answer.state):
        return f"This ends the game. {outcome.describe(names)}."
    is_lost = answer.chances.victor not in (None, game.turn(decision.state))
    verdict = f"This loses by force: {answer.chances.forced}. " if is_lost else ""
    told = MANIFESTS[game.key].coach().verdict(decision.state, decision.action, names)
    return (verdict + (told or _story(game, names, answer))).strip()


def bad_roll(name: str, roll: Action, expected: float, actual: float) -> str:
    return f"Bad luck, not bad play: with “{roll}”, {name}’s {_fall(expected, actual)}."


def unseen_cards(name: str, expected: float, actual: float) -> str:
    return f"Bad luck: by cards that could not be seen, {name}’s {_fall(expected, actual)}."


def _advice(game: AnyGame, names: Names, state: Any, better: Line) -> str:
    """Tell the better turn by its first action on the board, and not by a purchase before that."""
    coach, after = MANIFESTS[game.key].coach(), state
    for number, action in enumerate(better.actions):
        before, (after, events) = after, game.apply_unchecked(after, action)
        if told := next((it.tell(names) for it in events if coach.places(it)), ""):
            rest = better.actions[number:]
            if len(rest) > _LONG_TURN:
                more = f" {len(rest) - 1} more actions complete the turn."
            else:
                more = "".join(f" Then: {it}" for it in _told(game, names, after, rest[1:])[:1])
            return f"Better: {told} That {reason_for(game, before, rest)}.{more}"
    events = game.apply_unchecked(state, better.actions[0])[1]
    told = next(filter(None, (it.tell(names) for it in events)), f"“{better.actions[0]}”.")
    return f"Better: {told} That {better.reason}."


def _fall(expected: float, actual: float) -> str:
    return f"chances fall from {expected:.0%} to {actual:.0%}"


def _story(game: AnyGame, names: Names, answer: Answer) -> str:
    told = _told(game, names, answer.state, answer.line)
    return f"This could follow: {' '.join(told[-_MOST_TOLD:])}" if told else ""


def _told(game: AnyGame, names: Names, state: Any, line: Actions) -> list[str]:
    """What the next turn of a line does on the board."""
    coach, seat, told = MANIFESTS[game.key].coach(), game.turn(state), list[str]()
    for action in line:
        if game.turn(state) != seat:
            break
        state, events = game.apply_unchecked(state, action)
        told += (words for it in events if coach.places(it) and (words := it.tell(names)))
    return told
