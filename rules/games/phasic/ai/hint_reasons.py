"""Why an action is good. Each reason is checked against the rules before it is given."""

from collections import Counter
from collections.abc import Callable

from rules.core.bits import each
from rules.core.text import a, counted, series
from rules.games.phasic.actions import Enter, Move, PhasicAction
from rules.games.phasic.apply import advance
from rules.games.phasic.attacks import checkers
from rules.games.phasic.ending import is_checkmate, outcome
from rules.games.phasic.field import Cells, Kind
from rules.games.phasic.legal import batches, count_legal, legal_actions
from rules.games.phasic.queries import mating_move, winning_capture
from rules.games.phasic.state import Piece, State, opponent

_FEW_REPLIES = 52  # the most that a lone king has


def reason(state: State, action: PhasicAction) -> str:
    after = advance(state, action)
    if ending := outcome(after):
        if not ending.winners:
            return "draws the game"
        return "mates" if is_checkmate(after) else "reaches the target, and wins"
    if checkers(state, state.turn):
        return "saves your king"
    if count_legal(state) == 1:
        return "is your only legal action"
    if state.king(state.turn) is None:
        return "must come first, before any other piece"
    checks = bool(checkers(after, after.turn))
    forcing = checks or count_legal(after) <= _FEW_REPLIES
    if forcing and _whatever_the_reply(after, _can_mate):
        return "mates in two"
    if state.race and _whatever_the_reply(after, _can_reach_target):
        return "reaches the target next turn, whatever they do"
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
    if _can_reach_target(_passed(state)) and not _can_reach_target(after):
        return "stops the capture that would win"
    if _can_mate(_passed(after)):
        return "threatens mate"
    if _can_reach_target(_passed(after)):
        return "threatens the capture that wins"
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
    return not outcome(state) and mating_move(state) is not None


def _can_reach_target(state: State) -> bool:
    return winning_capture(state) is not None and not outcome(state)


def _whatever_the_reply(state: State, holds: Callable[[State], bool]) -> bool:
    return all(holds(advance(state, reply)) for reply in legal_actions(state))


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
