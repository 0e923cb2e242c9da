"""Why an action is good. Each reason is checked against the rules before it is given."""

from collections import Counter

from rules.core.bits import each
from rules.core.text import a, counted, series
from rules.games.phasic.actions import Enter, Move, PhasicAction
from rules.games.phasic.apply import advance
from rules.games.phasic.attacks import checkers
from rules.games.phasic.ending import outcome
from rules.games.phasic.field import Cells, Kind
from rules.games.phasic.legal import batches, count_legal, legal_actions
from rules.games.phasic.state import Piece, State, opponent

_FEW_REPLIES = 52  # the most that a lone king has


def reason(state: State, action: PhasicAction) -> str:
    after = advance(state, action)
    if ending := outcome(after):
        return "mates" if ending.winners else "draws the game"
    if checkers(state, state.turn):
        return "saves your king"
    if count_legal(state) == 1:
        return "is your only legal action"
    if state.king(state.turn) is None:
        return "enters your king"
    checks = bool(checkers(after, after.turn))
    forcing = checks or count_legal(after) <= _FEW_REPLIES
    if forcing and all(_can_mate(advance(after, reply)) for reply in legal_actions(after)):
        return "mates in two"
    if captives := [
        piece for piece in state.field if piece.side != state.turn and piece not in after.field
    ]:
        return f"takes {series(a(piece.kind) for piece in captives)}"
    if checks:
        return "gives check"
    return _quiet_reason(state, action, after)


def _quiet_reason(state: State, action: PhasicAction, after: State) -> str:
    (piece,) = set(after.field) - set(state.field)
    if _can_mate(_passed(state)) and not _can_mate(after):
        return "stops a mate"
    if _can_mate(_passed(after)):
        return "threatens mate"
    prey = [after.at(cell)[0].kind for cell in each(_prey(_passed(after), piece))]
    if len(prey) > 1:
        kinds = (a(kind) if n == 1 else counted(n, kind) for kind, n in Counter(prey).items())
        return f"forks {series(kinds)}"
    was_attacked = isinstance(action, Move) and _prey(_passed(state)) >> action.origin & 1
    if was_attacked and not _prey(after) >> piece.cell & 1:
        return f"moves your {piece.kind} out of attack"
    if prey:
        return f"attacks {a(prey[0])}"
    if _escapes(after) < _escapes(_passed(state)):
        return "leaves their king fewer escapes"
    if _escapes(_passed(after)) > _escapes(state):
        return "gives your king more escapes"
    if isinstance(action, Enter):
        return f"brings {a(piece.kind)} into play"
    return f"turns your {piece.kind} {piece.phase}"


def _passed(state: State) -> State:
    """The position with the other side to act. Nobody may be in check."""
    return state._replace(turn=opponent(state.turn), earlier=())


def _can_mate(state: State) -> bool:
    if outcome(state):
        return False
    moves = (action for action in legal_actions(state) if isinstance(action, Move))
    return any((ending := outcome(advance(state, move))) and ending.winners for move in moves)


def _prey(state: State, captor: Piece | None = None) -> Cells:
    """The cells that the side to act can take, with any piece or with one."""
    hostile = sum({1 << piece.cell for piece in state.field if piece.side != state.turn})
    prey = 0
    for who, cells, _ in batches(state):
        if captor in (None, who):
            prey |= cells & hostile
    return prey


def _escapes(state: State) -> int:
    return sum(
        cells.bit_count() * len(phases)
        for who, cells, phases in batches(state)
        if isinstance(who, Piece) and who.kind is Kind.KING
    )
