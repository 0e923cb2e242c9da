"""Where to look for puzzles in Phasic Chess."""

from collections.abc import Iterator

from rules.core.bits import each
from rules.games.phasic.actions import Enter, Move
from rules.games.phasic.apply import advance
from rules.games.phasic.attacks import checkers
from rules.games.phasic.legal import count_legal, legal_actions
from rules.games.phasic.queries import mating_move, winning_capture
from rules.games.phasic.state import BOX, SIDES, State, opponent
from scripts.puzzles.sites import Mine, Moment, Quota, Site, Table, Turn

_FEW_REPLIES, _MOST_CHECKS = 8, 8


def _cut_down(moment: Moment) -> State:
    """One piece in each reserve: with all of them, a position has over a thousand actions."""
    state: State = moment.state
    (action,), reserve = moment.played, 0
    for side in SIDES:
        if spares := [it for it in each(state.reserve) if BOX[it][0] == side]:
            is_entered = isinstance(action, Enter) and side == state.turn
            entered = state.spare(side, action.kind) if is_entered else None
            reserve |= 1 << (moment.rng.choice(spares) if entered is None else entered)
    return state._replace(reserve=reserve, earlier=())


def _tight_checks(state: State) -> Iterator[Turn]:
    moves = (it for it in legal_actions(state) if isinstance(it, Move))
    ends = ((move, advance(state, move)) for move in moves)
    checks = [(count_legal(it), str(move), move) for move, it in ends if checkers(it, it.turn)]
    yield from ([move] for count, _, move in sorted(checks)[:_MOST_CHECKS] if count <= _FEW_REPLIES)


def _captures(state: State) -> list[Turn]:
    enemies = {it.cell for it in state.field if it.side != state.turn}
    return [[it] for it in legal_actions(state) if isinstance(it, Move) and it.target in enemies]


def _sites(moment: Moment) -> Iterator[Site]:
    if len(moment.state.field) < 8:
        return
    state = _cut_down(moment)
    if win := winning_capture(state) or mating_move(state):
        yield Site("finish" if state.race else "mate", state, [[win]])
        return
    if state.race:
        if state.race.needs(state.turn) <= 2 and moment.turns_to_end <= 6:
            yield Site("race", state, [moment.played, *_captures(state)])
    elif guesses := [moment.played] * (moment.turns_to_end == 2) + list(_tight_checks(state)):
        yield Site("mate-2", state, guesses)
    theirs = state._replace(turn=opponent(state.turn))
    is_near_end = moment.turns_to_end <= 7 and not checkers(state, state.turn)
    if is_near_end and (winning_capture(theirs) or mating_move(theirs)):
        yield Site("hold", state)
    if state.race and len(captures := _captures(state)) >= 4:
        yield Site("profit", state, captures)


MINE = Mine(
    tables=(
        Table({"target": "6"}, ("medium", "medium")),
        Table({}, ("medium", "random")),
        Table({"target": "6"}, ("medium", "easy")),
        Table({}, ("medium", "easy"), 0.1),
    ),
    sites=_sites,
    quotas={
        "mate": Quota(20, 2, 18),
        "mate-2": Quota(20, 4, 10),
        "finish": Quota(18, 0, 10),
        "race": Quota(28, 8, 8),
        "profit": Quota(16, 2, 7),
        "hold": Quota(22, 2, 7),
    },
)
