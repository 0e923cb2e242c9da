"""What the lessons of Phasic Chess teach, test and point at."""

from collections.abc import Iterator

from rules.core import Action, Pick, Seat, Words
from rules.core.bits import each
from rules.games.phasic.actions import Enter, Move, PhasicAction, read_cell, read_kind
from rules.games.phasic.attacks import attackers, checkers
from rules.games.phasic.field import ALL_CELLS, RANGE, Kind
from rules.games.phasic.phases import RING
from rules.games.phasic.picks import CellPick, PhasePick, PiecePick, SparePick
from rules.games.phasic.queries import is_sealed
from rules.games.phasic.state import State, opponent
from rules.lessons.attempt import Attempt
from rules.lessons.conditions import Change, StateTest, plain
from rules.lessons.syllabus import Syllabus

TOPICS = {
    "field": "The 4x4x4 field, and the names of its cells",
    "first-turn": "Each side enters its king first",
    "entry": "A reserve piece enters on any empty cell, in any phase",
    "tokens": "The six phases and their tokens",
    "shift": "A move shifts one step round the ring",
    **{str(kind): f"How the {kind} moves" for kind in Kind},
    "blocking": "Any occupied cell ends a slide",
    "clash": "A piece captures only what it shares no token with",
    "captor": "A captor takes its captives' phase, and they leave the game",
    "sharing": "Friends that do not clash, after the shift, may share a cell",
    "leaving": "From a shared cell one piece moves",
    "lone-king": "A king never shares a cell",
    "cell-capture": "A capture takes every piece in the cell",
    "sealed": "A cell with all three tokens cannot be taken",
    "defence": "A piece defends only friends that it does not clash with",
    "check": "Check needs reach and no clash",
    "own-king": "No action may leave the mover's king in check",
    "entry-check": "An entry may not give check",
    "entry-block": "An entry may block a check",
    "pinned-check": "A pinned piece gives check",
    "own-phase": "A piece checks by its own phase, not its cell's",
    "king-shift": "A king's new phase is the one tested",
    "kings-together": "Kings that clash may stand side by side",
    "checkmate": "Checkmate wins",
    "target": "In the quick game, the first side to capture the target number of pieces wins",
    "stalemate": "Stalemate draws",
    "repetition": "The third occurrence of a position draws",
    "quiet": "100 actions with no entry and no capture draw",
    "bare-kings": "Two bare kings draw",
}


def _gives_check(change: Change[State]) -> bool:
    return bool(checkers(change.after, opponent(change.seat)))


def _sealed(words: Words) -> StateTest:
    cell = read_cell(words)
    return lambda change: is_sealed(change.after, cell)


def _holds(words: Words) -> StateTest:
    """`holds Bb2 2`: at least that many of the learner's pieces stand in the cell."""
    cell, count = read_cell(words), words.choose("a count", {"1": 1, "2": 2, "3": 3})
    return lambda change: sum(p.side == change.seat for p in change.after.at(cell)) >= count


def _defended(words: Words) -> StateTest:
    """`defended Bb2`: whoever took the learner's lone piece there could be taken in turn."""
    cell = read_cell(words)

    def fact(change: Change[State]) -> bool:
        state, pieces = change.after, change.after.at(cell)
        if len(pieces) != 1 or pieces[0].side != change.seat:
            return False
        return bool(attackers(state, pieces[0]._replace(side=opponent(change.seat))))

    return fact


def _took(words: Words) -> StateTest:
    """`took queen`: the other side has lost such a piece."""
    kind = read_kind(words)

    def fact(change: Change[State]) -> bool:
        side = opponent(change.seat)
        return _owned(change.after, side, kind) < _owned(change.before, side, kind)

    return fact


def _captures(words: Words) -> StateTest:
    """`captures 5`: the learner has captured at least that many pieces towards the target."""
    count = words.amount("a number of captures")
    return lambda it: it.after.race is not None and it.after.race.captures(it.seat) >= count


def _ahead(words: Words) -> StateTest:
    """`ahead 1`: since the step began, the other side has lost at least that many more pieces."""
    count = words.amount("a number of pieces")

    def lead(state: State, side: Seat) -> int:
        return state.army_size(side) - state.army_size(opponent(side))

    return lambda it: lead(it.after, it.seat) - lead(it.before, it.seat) >= count


def _owned(state: State, side: Seat, kind: Kind) -> int:
    standing = sum(piece.side == side and piece.kind is kind for piece in state.field)
    return standing + state.spare_count(side, kind)


def _pointable(state: State, seat: Seat) -> Iterator[Pick]:
    yield from map(CellPick, each(ALL_CELLS))
    yield from map(PhasePick, RING)
    yield from (PiecePick(piece.cell, piece.phase) for piece in state.field)
    yield from (SparePick(seat, kind) for kind in Kind)


def _worth_trying(attempt: Attempt, actions: list[PhasicAction]) -> list[Action]:
    """Moves before entries: only a move can check or capture."""
    if attempt.needed_now == "won":
        return [*_checks_and_captures(attempt.state, actions)]
    return [*sorted(actions, key=lambda action: isinstance(action, Enter))]


def _checks_and_captures(state: State, actions: list[PhasicAction]) -> Iterator[Move]:
    """The moves that capture, or that end or begin in line with the enemy king."""
    king = state.king(opponent(state.turn))
    if king is None:
        return
    enemies = {piece.cell for piece in state.field if piece.side == king.side}
    lines = RANGE[Kind.QUEEN][king.cell]
    near = lines | RANGE[Kind.KNIGHT][king.cell]
    for it in actions:
        if isinstance(it, Move):
            may_check = near >> it.target & 1 and not it.after & king.phase
            if it.target in enemies or may_check or lines >> it.origin & 1:
                yield it


SYLLABUS = Syllabus(
    TOPICS,
    state_tests={
        "check": plain(_gives_check),
        "sealed": _sealed,
        "holds": _holds,
        "defended": _defended,
        "took": _took,
        "captures": _captures,
        "ahead": _ahead,
    },
    meanings={
        "check": "the other king is in check",
        "sealed CELL": "that cell holds all three tokens",
        "holds CELL COUNT": "the learner has at least that many pieces in the cell",
        "defended CELL": "whoever took the learner’s lone piece there could be taken",
        "took PIECE": "the other side has lost such a piece in this step",
        "captures COUNT": "the learner has at least that many captures towards the target",
        "ahead COUNT": "in this step, the other side has lost at least that many more pieces",
    },
    pointable=_pointable,
    worth_trying=_worth_trying,
)
