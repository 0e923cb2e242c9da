"""What happens in Phasic Chess."""

from dataclasses import dataclass

from rules.core import Event, Names
from rules.core.text import a, series
from rules.games.phasic.field import CELL_NAMES, Cell
from rules.games.phasic.state import Piece


@dataclass(frozen=True, slots=True)
class Entered(Event):
    piece: Piece

    def tell(self, names: Names) -> str:
        piece = self.piece
        return f"{names(piece.side)} enters {a(coloured(piece))} on {CELL_NAMES[piece.cell]}."


@dataclass(frozen=True, slots=True)
class Moved(Event):
    """A piece went along `path`, and then shifted, or took the tokens of its `captives`."""

    before: Piece
    after: Piece
    path: tuple[Cell, ...]
    captives: tuple[Piece, ...]

    def tell(self, names: Names) -> str:
        origin, target = CELL_NAMES[self.before.cell], CELL_NAMES[self.after.cell]
        mover = f"{names(self.before.side)}’s {coloured(self.before)}"
        if self.captives:
            taken = series(a(coloured(captive)) for captive in self.captives)
            return f"{mover} from {origin} takes {taken} on {target} and turns {self.after.phase}."
        return f"{mover} goes {origin} to {target} and turns {self.after.phase}."


@dataclass(frozen=True, slots=True)
class Checked(Event):
    king: Piece
    attackers: tuple[Piece, ...]

    def tell(self, names: Names) -> str:
        return "Check!"


def coloured(piece: Piece) -> str:
    return f"{piece.phase} {piece.kind}"
