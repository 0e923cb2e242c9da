"""Who attacks each piece, and where each king could step."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from rules.coach.danger import Danger, Threat, Threats
from rules.core import Names, Pick, Picks, Seat
from rules.core.bits import each
from rules.core.text import capital, series
from rules.games.phasic.actions import Move
from rules.games.phasic.apply import advance
from rules.games.phasic.attacks import checkers
from rules.games.phasic.ending import race_is_won
from rules.games.phasic.events import coloured
from rules.games.phasic.field import CELL_NAMES, RANGE, Cell, Kind
from rules.games.phasic.legal import batches
from rules.games.phasic.objections import placed
from rules.games.phasic.phases import SHIFTS, Phase, together, tokens
from rules.games.phasic.picks import CellPick, PiecePick
from rules.games.phasic.queries import decides_race
from rules.games.phasic.state import SIDES, Piece, State, opponent


@dataclass(frozen=True, slots=True)
class KingStep(Threat):
    """A cell next to a king, and the phase that the king would have there."""

    phase: Phase | None = field(kw_only=True)  # None if what stands there keeps every phase out


def find_threats(state: State, seat: Seat, names: Names) -> Threats:
    if race_is_won(state):
        return ()
    threats = list(_captures(state, seat))
    for king in filter(None, map(state.king, SIDES)):
        threats += king_steps(state, king, names)
    return tuple(threats)


def king_steps(state: State, king: Piece, names: Names) -> Iterator[KingStep]:
    theirs = state._replace(turn=king.side)
    for cell in each(RANGE[Kind.KING][king.cell]):
        yield from _steps(theirs, king, cell, f"{names(king.side)}’s king")


def _captures(state: State, seat: Seat) -> Iterator[Threat]:
    if king := state.king(seat):
        yield from (_attack(checker, king, "checks") for checker in checkers(state, seat))
    prey = [piece for piece in state.field if piece.side == seat and piece != king]
    for who, cells, _ in batches(state._replace(turn=opponent(seat))):
        if isinstance(who, Piece):
            for it in prey:
                if cells >> it.cell & 1:
                    wins = decides_race(state, it.cell)
                    yield _attack(who, it, "could win the game by taking" if wins else "could take")


def _attack(attacker: Piece, prey: Piece, verb: str) -> Threat:
    place = PiecePick(prey.cell, prey.phase)
    words = f"{capital(placed(attacker))} {verb} this {coloured(prey)}."
    return Threat(Danger.CAPTURE, place, attacker.side, words, (_line(attacker, place),))


def _steps(state: State, king: Piece, cell: Cell, whose: str) -> list[KingStep]:
    there = state.at(cell)
    if not there:
        return [_step(state, king, cell, phase, whose) for phase in SHIFTS[king.phase]]
    mix = together(piece.phase for piece in there)
    if there[0].side == king.side:
        why = f"its own {there[0].kind} stands there"
    elif shared := tokens(mix & king.phase):
        why = f"it clashes with what stands there, over {series(shared)}"
    else:
        return [_step(state, king, cell, Phase(mix), whose)]
    words = f"{whose} cannot go to {CELL_NAMES[cell]}: {why}."
    return [KingStep(Danger.CLOSED, CellPick(cell), king.side, words, phase=None)]


def _step(state: State, king: Piece, cell: Cell, phase: Phase, whose: str) -> KingStep:
    place = CellPick(cell)
    closers = checkers(advance(state, Move(king.cell, king.phase, cell, phase)), king.side)
    if closers:
        verdict = f"would be in check from {series(map(placed, closers))}"
    else:
        verdict = "could capture here safely" if state.at(cell) else "would be safe here"
    return KingStep(
        Danger.CLOSED if closers else Danger.ESCAPE,
        place,
        king.side,
        f"Turning {phase}, {whose} {verdict}.",
        tuple(_line(closer, place) for closer in closers),
        phase=phase,
    )


def _line(attacker: Piece, target: Pick) -> Picks:
    return PiecePick(attacker.cell, attacker.phase), target
