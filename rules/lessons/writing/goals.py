"""The task of a turn that is asked for: its goal, its solution and the answers to other tries."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import product, takewhile
from math import prod
from typing import Any, TypeAlias

from rules.core import Action, AnyGame, View
from rules.core.marking import last_that_matters
from rules.core.tree import Node
from rules.lessons.sections import BadLesson
from rules.lessons.writing.draft import LessonDraft
from rules.lessons.writing.turns import PlayedTurn, Try, Worth

Entries: TypeAlias = Iterator[tuple[str, object]]

_MOST_CLAUSES = 200
_LONGEST_SEQUEL = 12


def task_entries(draft: LessonDraft, turn: PlayedTurn, states: Sequence[Any]) -> Entries:
    """`states` has one for each of the turn's actions: the state that it is played in."""
    plan, game = draft.plan(turn), View(draft.tree.match).game
    nodes = draft.nodes[turn.first : turn.solved + 1]
    own = [it for it in nodes if it.actor == turn.seat]
    tests = [_test(game, *it) for it in zip(states, nodes, strict=False) if it[1] in own]
    ways, longest = [tests], len(own)
    for tried in draft.tries(turn):
        shared = [it for it in nodes[: tried.step - turn.first] if it in own]
        if tried.worth is Worth.RIGHT:
            rest = tried.own[: last_that_matters(tried.own) + 1]
            ways.append([*tests[: len(shared)], *(str(it.action) for it in rest)])
            longest = max(longest, len(ways[-1]))
        elif tried.worth is Worth.WRONG:
            wrong = [*shared, *_up_to_the_mark(tried)]
            yield "mistake", _mistake(wrong, tried.nodes[len(wrong) - len(shared) :], tried)
            longest = max(longest, len(wrong))
    is_win = (outcome := nodes[-1].outcome) and outcome.winners == (turn.seat,) and not ways[1:]
    goals = [plan.goal] if plan.goal.strip() else ["won"] if is_win else _any_of(ways)
    yield from (("goal", goal) for goal in goals)
    yield "within", f"{longest} actions" * (longest > 1)
    yield "solution", written(own)
    yield "reply", written([it for it in nodes if it not in own])
    yield from (("hint", hint) for hint in plan.hints.splitlines())
    yield "miss", plan.miss.replace("->", "→")


def written(nodes: Sequence[Node]) -> str:
    return " / ".join(str(it.action) for it in nodes)


def notes_of(nodes: Sequence[Node]) -> str:
    return " ".join(filter(None, (it.annotation.note for it in nodes)))


def _test(game: AnyGame, state: Any, node: Node) -> str:
    """An action's words. Of one that cannot be clicked, only those that its clicks decide."""
    action: Action = node.action
    if not game.is_typed_only(action):
        return str(action)
    picks = game.picks(state, action)
    twins = (it for it in game.actions(state) if not game.is_typed_only(it))
    twin = next(it for it in twins if game.picks(state, it) == picks)
    pairs = zip(str(action).split(), str(twin).split(), strict=False)
    return " ".join(word for word, _ in takewhile(lambda pair: pair[0] == pair[1], pairs))


def _any_of(ways: list[list[str]]) -> list[str]:
    """The goals that hold when every action of some way has been played, in any order."""
    tests = [
        [f"{count} did {it}" if count > 1 else f"did {it}" for it, count in Counter(way).items()]
        for way in ways
    ]
    if prod(map(len, tests)) > _MOST_CLAUSES:
        raise BadLesson("a turn has too many right tries: give it a goal in their place")
    return list(dict.fromkeys(" or ".join(dict.fromkeys(it)) for it in product(*tests)))


def _up_to_the_mark(tried: Try) -> list[Node]:
    """It stops short at a roll, which may fall otherwise for the learner."""
    unbroken = list(takewhile(lambda it: it in tried.own, tried.nodes))
    return unbroken[: unbroken.index(tried.marked) + 1] if tried.marked in unbroken else unbroken


def _mistake(own: Sequence[Node], sequel: Sequence[Node], tried: Try) -> str:
    shown = sequel[:_LONGEST_SEQUEL]
    words = notes_of(tried.nodes) or "That is a mistake here."
    return f"{written(own)}{f' then {written(shown)}' * bool(shown)} -> {words}"
