"""What each rival could capture or DIG in one turn, and on which rolls."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.coach.danger import Danger, Threat, Threats
from rules.core import Names, Picks, Seat
from rules.core.text import counted, series
from rules.games.coasters.actions import Aim, CoastersAction, Dig, Enter, Hop, Move, Swap, Tip
from rules.games.coasters.advance import advance
from rules.games.coasters.board import SQUARE_NAMES, Square
from rules.games.coasters.legal import legal_actions, moves
from rules.games.coasters.picks import HandlePick, PiecePick, SquarePick
from rules.games.coasters.pieces import Face, Pyramid
from rules.games.coasters.queries import is_over
from rules.games.coasters.state import State


class _Way(NamedTuple):
    """How a turn takes a piece."""

    start: State
    taking: Move | Dig
    first: CoastersAction | None = None  # the part of the turn that has to come before


def find_threats(state: State, seat: Seat, names: Names) -> Threats:
    if is_over(state):
        return ()
    mine = [*state.controlled(seat).values(), *state.hand(seat)]
    threats = []
    for rival in state.seats:
        if rival == seat:
            continue
        by_roll = {face: _ways(start) for face, start in _starts(state, rival).items()}
        for prey in mine:
            ways = {face: found[prey] for face, found in by_roll.items() if prey in found}
            if ways:
                way = next(iter(ways.values()))
                rolls = "this turn" if len(by_roll) == 1 else _on(list(ways))
                words = (
                    f"{names(rival)} could take this {prey} {rolls}{_how(way)}{_stake(way, prey)}."
                )
                threats.append(Threat(Danger.CAPTURE, PiecePick(prey), rival, words, _route(way)))
    return tuple(threats)


def _starts(state: State, rival: Seat) -> dict[Face, State]:
    """The rival's turn after each roll that it could have."""
    if rival == state.turn and state.face:
        return {state.face: state}
    if rival < state.turn and state.round == state.last_round:
        return {}
    fresh = state._replace(turn=rival, moved=None, acted=False)
    return {face: fresh._replace(face=face) for face in Face}


def _ways(start: State) -> dict[Pyramid, _Way]:
    """The shortest way to take each piece that the rest of the turn can take."""
    choices = list(legal_actions(start))
    ways = {it.pyramid: _Way(start, it) for it in choices if isinstance(it, Dig)}
    for prey, move in _captures(start):
        ways.setdefault(prey, _Way(start, move))
    for first in choices:
        for prey, move in _captures(advance(start, first)):
            ways.setdefault(prey, _Way(start, move, first))
    return ways


def _captures(state: State) -> Iterator[tuple[Pyramid, Move]]:
    for move in moves(state):
        if isinstance(move, Move) and (prey := state.board[move.target]):
            yield prey, move


def _on(faces: list[Face]) -> str:
    if len(faces) == len(Face):
        return "on any roll"
    return f"on {series((face.word for face in faces), 'or')}"


def _how(way: _Way) -> str:
    start, taking, first = way
    if isinstance(taking, Dig):
        return ", out of your hand"
    if first is None:
        return f", with the {start.board[taking.origin]}"
    captor = advance(start, first).board[taking.origin]
    if isinstance(first, Hop) and first.portal == taking.origin:
        return f": {_first_part(start, first)}, and take it from there"
    return f": {_first_part(start, first)}, then take it with the {captor}"


def _stake(way: _Way, prey: Pyramid) -> str:
    if not way.start.scores_captures:
        return ""
    return f", for {counted(prey.size, 'point') if isinstance(way.taking, Move) else 'no points'}"


def _first_part(start: State, first: CoastersAction) -> str:
    match first:
        case Aim() | Swap() | Tip():
            return str(HandlePick(first))
        case Hop(_, portal):
            return f"hop the {advance(start, first).board[portal]} to {SQUARE_NAMES[portal]}"
        case Move(origin, target):
            return f"move the {start.board[origin]} to {SQUARE_NAMES[target]}"
    assert isinstance(first, Enter)  # a DIG changes nothing on the board
    return f"re-enter the {first.pyramid}"


def _route(way: _Way) -> tuple[Picks, ...]:
    start, taking, first = way
    if isinstance(taking, Dig) or isinstance(first, Swap | Tip):
        return ()  # after those two, the way crosses a board that is not on the table yet
    half = advance(start, first) if first else start
    match first:
        case Aim():  # the board turns as one, so the same way is open on it now
            ends = (start.board.index(half.board[at]) for at in (taking.origin, taking.target))
            return _walk(start, *ends)
        case Move(origin, target):
            return *_walk(start, origin, target), *_walk(half, taking.origin, taking.target)
        case Hop(int() as origin, portal):
            hop = SquarePick(origin), SquarePick(portal)
            return hop, *_walk(half, taking.origin, taking.target)
    return _walk(half, taking.origin, taking.target)


def _walk(state: State, origin: Square, target: Square) -> tuple[Picks, ...]:
    lines = [[SquarePick(origin)]]
    for step in state.path(origin, target) or ():
        if step.arrow is None:
            lines.append([])
        lines[-1].append(SquarePick(step.target))
    return tuple(map(tuple, lines))
