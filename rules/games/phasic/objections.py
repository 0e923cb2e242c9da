"""Why an action is illegal, in the game's words."""

from rules.core.text import a, series
from rules.games.phasic.actions import Enter, Move, PhasicAction
from rules.games.phasic.apply import apply_unchecked
from rules.games.phasic.attacks import checkers
from rules.games.phasic.events import coloured
from rules.games.phasic.field import CELL_NAMES, RANGE, Kind, path
from rules.games.phasic.phases import ALL_TOKENS, SHIFTS, Phase, together, tokens
from rules.games.phasic.state import SIDES, Piece, State, opponent

MOVEMENT = {
    Kind.KING: "steps to any touching cell",
    Kind.QUEEN: "slides along any straight line",
    Kind.ROOK: "slides along a file, a rank or straight up and down",
    Kind.BISHOP: "slides diagonally, changing two of level, file and rank",
    Kind.KNIGHT: "leaps two cells one way and one cell another",
    Kind.UNICORN: "slides through corners, changing level, file and rank together",
}


def objection(state: State, action: PhasicAction) -> str | None:
    entering_king = isinstance(action, Enter) and action.kind is Kind.KING
    if state.king(state.turn) is None and not entering_king:
        return f"{SIDES[state.turn]}’s first turn must enter the king"
    fault = _entry(state, action) if isinstance(action, Enter) else _move(state, action)
    return fault or _checks(state, action)


def placed(piece: Piece) -> str:
    return f"the {coloured(piece)} on {CELL_NAMES[piece.cell]}"


def _entry(state: State, entry: Enter) -> str | None:
    if state.spare(state.turn, entry.kind) is None:
        return f"{SIDES[state.turn]} has no {entry.kind} in reserve"
    if state.at(entry.cell):
        return f"a piece enters only on an empty cell, and {CELL_NAMES[entry.cell]} is occupied"
    return None


def _move(state: State, move: Move) -> str | None:
    piece, origin = state.piece(move.origin, move.before), CELL_NAMES[move.origin]
    if piece is None:
        return f"there is no {move.before} piece on {origin}"
    if piece.side != state.turn:
        owner, mover = SIDES[piece.side], SIDES[state.turn]
        return f"{placed(piece)} is {owner}’s, and it is {mover}’s turn"
    if not RANGE[piece.kind][move.origin] >> move.target & 1:
        how = MOVEMENT[piece.kind]
        return f"{a(piece.kind)} cannot go from {origin} to {CELL_NAMES[move.target]}: it {how}"
    for cell in path(move.origin, move.target)[1:-1]:
        if blockers := state.at(cell):
            return f"{placed(blockers[0])} is in the way"
    others = state.at(move.target)
    if others and others[0].side != piece.side:
        return _capture(piece, move, others)
    return _shift(piece, move, others)


def _capture(piece: Piece, move: Move, captives: tuple[Piece, ...]) -> str | None:
    mix = together(captive.phase for captive in captives)
    if mix == ALL_TOKENS:
        return f"{CELL_NAMES[move.target]} holds all three tokens, so nothing can take it"
    for captive in captives:
        if shared := tokens(piece.phase & captive.phase):
            clash = f"both contain {series(shared)}"
            return f"{a(coloured(piece))} cannot capture {captive.phase}: {clash}"
    if move.after != mix:
        return f"a captor takes its captives’ tokens, so it turns {Phase(mix)}, not {move.after}"
    return None


def _shift(piece: Piece, move: Move, friends: tuple[Piece, ...]) -> str | None:
    if move.after not in SHIFTS[piece.phase]:
        shifts = series(SHIFTS[piece.phase], "or")
        return f"a move shifts one step round the ring, so {piece.phase} must turn {shifts}"
    for friend in friends:
        if Kind.KING in (piece.kind, friend.kind):
            return "a king never shares a cell"
        if shared := tokens(move.after & friend.phase):
            clash = f"both contain {series(shared)}"
            return f"{move.after} cannot share a cell with the {coloured(friend)}: {clash}"
    return None


def _checks(state: State, action: PhasicAction) -> str | None:
    after, _ = apply_unchecked(state, action)
    side = SIDES[state.turn]
    if checking := checkers(after, state.turn):
        still = "still " if checking[0] in checkers(state, state.turn) else ""
        return f"{side}’s king would {still}be in check from {placed(checking[0])}"
    if isinstance(action, Enter) and checkers(after, opponent(state.turn)):
        entrant = a(f"{action.phase} {action.kind}")
        return f"an entry may not give check, as {entrant} on {CELL_NAMES[action.cell]} would"
    return None
