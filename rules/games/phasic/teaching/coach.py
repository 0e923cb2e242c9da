"""The coach of Phasic Chess."""

from collections.abc import Mapping

from rules.ai.alphabeta import Search
from rules.ai.budget import Budget
from rules.coach.coach import Coach
from rules.core import Event, Events, Names, Picks, Seat
from rules.core.bits import each
from rules.core.text import a, capital, series
from rules.games.phasic.actions import Move, PhasicAction
from rules.games.phasic.ai.candidates import ranked
from rules.games.phasic.ai.position import Position
from rules.games.phasic.apply import advance
from rules.games.phasic.attacks import checkers
from rules.games.phasic.ending import outcome
from rules.games.phasic.events import Checked, Entered, Moved, coloured
from rules.games.phasic.field import CELL_NAMES, Kind
from rules.games.phasic.legal import batches, can_act
from rules.games.phasic.objections import MOVEMENT
from rules.games.phasic.phases import ALL_TOKENS, together
from rules.games.phasic.picks import CellPick
from rules.games.phasic.state import SIDES, Piece, State, opponent

_SCORE_PER_LEAD = 700
_DECIDED = 4.0
_LOOK_AHEAD = 1_500  # positions
_CHOICES = 10


class PhasicCoach(Coach[State, PhasicAction]):
    def explain(self, before: State, events: Events) -> str:
        match events:
            case [Entered(piece), *_] if piece.kind is Kind.KING:
                return "Each side’s first turn must enter its king."
            case [Entered(), *_] if checkers(before, before.turn):
                return "An entry may block a check, as any occupied cell ends a slide."
            case [Entered(), *_]:
                return "A piece may enter on an empty cell, in any phase that gives no check."
            case [Moved(captives=()), Checked(king, (attacker, *_)), *_]:
                return (
                    f"It is check because the {coloured(attacker)} reaches the {coloured(king)}, "
                    "and shares no token with it."
                )
            case [Moved() as moved, *_]:
                return _capture(moved) if moved.captives else _quiet_move(before, moved)
        return ""

    def places(self, event: Event) -> Picks:
        if isinstance(event, Entered):
            return (CellPick(event.piece.cell),)
        return (CellPick(event.after.cell),) if isinstance(event, Moved) else ()

    def warning(self, state: State, action: PhasicAction, names: Names) -> str | None:
        after = advance(state, action)
        mate = None if outcome(after) else mating_move(after)
        if mate is None or (piece := after.piece(mate.origin, mate.before)) is None:
            return None
        return (
            f"{names(piece.side)} could then mate: the {piece.kind} from "
            f"{CELL_NAMES[mate.origin]} to {CELL_NAMES[mate.target]}, turning {mate.after}."
        )

    def strengths(self, state: State) -> Mapping[Seat, float]:
        if not all(map(state.king, SIDES)):
            return dict.fromkeys(SIDES, 0)
        lead = _DECIDED if mating_move(state) else _score(state) / _SCORE_PER_LEAD
        return {state.turn: min(max(lead, -_DECIDED), _DECIDED), opponent(state.turn): 0}


def mating_move(state: State) -> Move | None:
    """A move that mates at once, if there is one. An entry may not give check."""
    moves = (
        Move(who.cell, who.phase, cell, phase)
        for who, cells, phases in batches(state)
        if isinstance(who, Piece)
        for cell in each(cells)
        for phase in phases
    )
    return next((move for move in moves if _is_mate(advance(state, move))), None)


def _is_mate(state: State) -> bool:
    return bool(checkers(state, state.turn)) and not can_act(state)


def _score(state: State) -> float:
    """The score two actions deep, averaged over both sides' points of view."""
    scores = []
    for bot_seat in SIDES:
        root = Position(state, bot_seat)
        search: Search[PhasicAction] = Search(Budget(_LOOK_AHEAD))
        choices = ranked(state, root.mine, root.theirs)[:_CHOICES]
        scores.append(search.best(root, choices, deepest=2)[1])
    return sum(scores) / len(scores)


def _capture(moved: Moved) -> str:
    prey = series(captive.phase for captive in moved.captives)
    whose = "their tokens" if len(moved.captives) > 1 else "its captive’s tokens"
    return (
        f"{capital(str(moved.before.phase))} may take {prey} because they share no token; "
        f"it gains {whose}, and so turns {moved.after.phase}."
    )


def _quiet_move(before: State, moved: Moved) -> str:
    piece, others = moved.after, [other.phase for other in before.at(moved.after.cell)]
    if not others:
        return (
            f"{capital(a(piece.kind))} {MOVEMENT[piece.kind]}, and a move that takes nothing "
            "shifts it one step round the ring."
        )
    sealed = together([piece.phase, *others]) == ALL_TOKENS
    return (
        f"{capital(str(piece.phase))} may join {series(others)} because they share no token"
        f"{'; with all three tokens in it, the cell cannot be taken' if sealed else ''}."
    )


COACH = PhasicCoach()
