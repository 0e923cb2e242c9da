"""Set-up positions: `white king Aa1 red, rook Bb2 blue, 2 unicorn / black king / turn black`.

A piece with a cell and a phase is on the field, one without is in reserve, and the rest are gone.
`captures 3` in a side's list is its count in the race to the `target`.
`after Ab1 orange Aa1 red` lists the moves that led there since the last entry or capture.
"""

import re

from rules.core import BadSetup, Seat, Words
from rules.core.text import counted
from rules.games.phasic.actions import Move, read_cell, read_kind, read_phase
from rules.games.phasic.apply import advance
from rules.games.phasic.attacks import checkers
from rules.games.phasic.ending import QUIET_LIMIT, ended_by_rule
from rules.games.phasic.field import CELL_NAMES, Kind
from rules.games.phasic.history import quiet_moves, taken_back
from rules.games.phasic.objections import objection
from rules.games.phasic.picks import CellPick
from rules.games.phasic.state import ARMY, IDS, SIDES, WHITE, Piece, Race, State, imprint, opponent
from rules.setup.faults import BadPosition, refuse_if

_SIDES = {name.lower(): side for side, name in SIDES.items()}
_MARKERS = {*_SIDES, "turn", "after"}
_LIKE_A_CELL = re.compile(r"[a-z]+[0-9]+")


def read_position(text: str, race: Race | None) -> State:
    words = Words(text.replace("/", " "))
    standing: list[Piece] = []
    spares = {(side, kind): 0 for side in SIDES for kind in ARMY}
    turn = WHITE
    moves: list[Move] = []
    captures: dict[Seat, int] = {}
    while words:
        if words.skip("turn"):
            turn = words.choose("a side", _SIDES)
            continue
        if words.skip("after"):
            moves += _read_moves(words)
            continue
        side = words.choose("a side", _SIDES)
        while words and words.peek() not in _MARKERS:
            if words.skip("captures"):
                if side in captures:
                    raise BadSetup(f"{SIDES[side]}’s 'captures' is given twice")
                captures[side] = words.amount("a number of captures")
                continue
            count = words.count()
            kind = read_kind(words)
            if count is None and _LIKE_A_CELL.fullmatch(words.peek()):
                standing.append(Piece(0, side, kind, read_cell(words), read_phase(words)))
            else:
                spares[side, kind] += 1 if count is None else count
    state = _from_the_box(standing, spares, turn)._replace(race=race)
    _validate(state)
    for side, total in captures.items():
        state = _with_captures(state, side, total)
    return _with_history(state, moves)


def write_position(state: State) -> str:
    parts = []
    for side, name in SIDES.items():
        standing = sorted((p for p in state.field if p.side == side), key=lambda p: p.id)
        items = [f"{p.kind} {CELL_NAMES[p.cell]} {p.phase}" for p in standing]
        for kind in ARMY:
            if count := state.spare_count(side, kind):
                items.append(f"{count} {kind}" if count > 1 else kind)
        if state.race and (count := state.race.captures(side)):
            items.append(f"captures {count}")
        parts.append(f"{name.lower()} {', '.join(items)}")
    parts.append(f"turn {SIDES[state.turn].lower()}")
    if moves := quiet_moves(state):
        parts.append(f"after {', '.join(map(_write_move, moves))}")
    return " / ".join(parts)


def _with_captures(state: State, side: Seat, count: int) -> State:
    if state.race is None:
        raise BadSetup("'captures' needs the option target")
    name, lost = SIDES[side], sum(ARMY.values()) - state.army_size(opponent(side))
    if count > lost:
        raise BadSetup(
            f"{name} cannot have captured {counted(count, 'piece')}: "
            f"{SIDES[opponent(side)]} has lost {lost or 'none'}"
        )
    if count >= state.race.target and side == state.turn:
        raise BadSetup(f"{name} has reached the target, so it cannot be {name}’s turn")
    return state._replace(race=state.race.plus(side, count))


def _read_moves(words: Words) -> list[Move]:
    moves: list[Move] = []
    while not moves or (words and words.peek() not in _MARKERS):
        moves.append(Move(read_cell(words), read_phase(words), read_cell(words), read_phase(words)))
    return moves


def _write_move(move: Move) -> str:
    return str(move).removeprefix("move ")


def _with_history(state: State, moves: list[Move]) -> State:
    """Take the moves back and play them again, so that the state remembers them."""
    if len(moves) > QUIET_LIMIT:
        raise BadSetup(f"'after' has {len(moves):,} moves, and the game is drawn at {QUIET_LIMIT}")
    for move in reversed(moves):
        try:
            state = taken_back(state, move)
            _validate(state)
            refuse_if(objection(state, move))
        except BadSetup as error:
            raise BadSetup(f"'{_write_move(move)}' cannot have been played: {error}") from None
    for move in moves:
        if end := ended_by_rule(state):
            how = "won" if end.winners else "drawn"
            raise BadSetup(f"the game was {how} before '{_write_move(move)}': {end.reason}")
        state = advance(state, move)
    return state


def _from_the_box(standing: list[Piece], spares: dict[tuple[Seat, Kind], int], turn: Seat) -> State:
    """Give each piece an id, and refuse more pieces than the box holds."""
    field: list[Piece] = []
    reserve = 0
    for (side, kind), spare_count in spares.items():
        pieces = [p for p in standing if (p.side, p.kind) == (side, kind)]
        total = len(pieces) + spare_count
        if total > ARMY[kind]:
            raise BadSetup(f"{SIDES[side]} has {total} {kind}s, and the box holds {ARMY[kind]}")
        if kind is Kind.KING and total == 0:
            raise BadSetup(f"{SIDES[side]} needs a king, on the field or in reserve")
        first = IDS[side][kind].bit_length() - ARMY[kind]
        reserve |= ((1 << spare_count) - 1) << first
        field += [p._replace(id=first + spare_count + i) for i, p in enumerate(pieces)]
    return State(tuple(field), reserve, turn, layout=sum(map(imprint, field)))


def _validate(state: State) -> None:
    for piece in state.field:
        cell, place = CELL_NAMES[piece.cell], CellPick(piece.cell)
        for other in state.at(piece.cell):
            if other is piece:
                continue
            if other.side != piece.side:
                raise BadPosition(f"both sides have a piece on {cell}", place)
            if Kind.KING in (piece.kind, other.kind):
                raise BadPosition(f"a king never shares a cell, as on {cell}", place)
            if other.phase & piece.phase:
                raise BadPosition(
                    f"{piece.phase} and {other.phase} clash, so they cannot share {cell}", place
                )
    waiting = opponent(state.turn)
    if (king := state.king(waiting)) and (checking := checkers(state, waiting)):
        raise BadPosition(
            f"{SIDES[waiting]} is in check, but it is {SIDES[state.turn]}’s turn",
            *(CellPick(piece.cell) for piece in (king, *checking)),
        )
