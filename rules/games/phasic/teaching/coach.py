"""The coach of Phasic Chess."""

from rules.coach.coach import Coach
from rules.core import Event, Events, Names, Picks
from rules.core.text import a, capital, counted, series
from rules.games.phasic.actions import Move, PhasicAction
from rules.games.phasic.apply import advance
from rules.games.phasic.attacks import checkers
from rules.games.phasic.ending import outcome
from rules.games.phasic.events import Checked, Entered, Moved, coloured
from rules.games.phasic.field import CELL_NAMES, Kind
from rules.games.phasic.objections import MOVEMENT
from rules.games.phasic.phases import ALL_TOKENS, together
from rules.games.phasic.picks import CellPick
from rules.games.phasic.queries import mating_move, winning_capture
from rules.games.phasic.state import State
from rules.games.phasic.teaching.foresight import caution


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

    def caution(self, state: State, action: PhasicAction, names: Names) -> str | None:
        return caution(state, action, names)

    def warning(self, state: State, action: PhasicAction, names: Names) -> str | None:
        after = advance(state, action)
        if outcome(after):
            return None
        if after.race and (capture := winning_capture(after)):
            goal = counted(after.race.target, "capture")
            return f"{names(after.turn)} could then reach {goal} and win: {_told(after, capture)}."
        if mate := mating_move(after):
            return (
                f"{names(after.turn)} could then mate: {_told(after, mate)}, turning {mate.after}."
            )
        return None


def _told(state: State, move: Move) -> str:
    piece = state.piece(move.origin, move.before)
    assert piece
    return f"the {piece.kind} from {CELL_NAMES[move.origin]} to {CELL_NAMES[move.target]}"


def _capture(moved: Moved) -> str:
    prey = series(captive.phase for captive in moved.captives)
    whose = "their tokens" if len(moved.captives) > 1 else "its captive’s tokens"
    return (
        f"{capital(str(moved.before.phase))} may take {prey} because they share no token; "
        f"it gains {whose}, and so turns {moved.after.phase}{_race(moved)}."
    )


def _race(moved: Moved) -> str:
    if moved.race is None:
        return ""
    needs = moved.race.needs(moved.before.side)
    if needs <= 0:
        return "; reaching the target wins at once"
    return f"; {counted(needs, 'more capture')} would win"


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
