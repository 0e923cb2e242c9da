"""What happens in Phasic Chess."""

from dataclasses import dataclass

from rules.core import Brief, Event, Names, Weight
from rules.core.text import a, capital, series
from rules.games.phasic.field import CELL_NAMES, Cell
from rules.games.phasic.state import Piece, Race


@dataclass(frozen=True, slots=True)
class Entered(Event):
    piece: Piece

    def tell(self, names: Names) -> str:
        piece = self.piece
        return f"{names(piece.side)} enters {a(coloured(piece))} on {CELL_NAMES[piece.cell]}."

    def brief(self, names: Names) -> Brief:
        piece, cell = self.piece, CELL_NAMES[self.piece.cell]
        return Brief(
            Weight.BOARD,
            f"{capital(coloured(piece))} enters on {cell}",
            f"{capital(str(piece.kind))} on {cell}",
        )


@dataclass(frozen=True, slots=True)
class Moved(Event):
    """A piece went along `path`, and then shifted, or took the tokens of its `captives`."""

    before: Piece
    after: Piece
    path: tuple[Cell, ...]
    captives: tuple[Piece, ...]
    race: Race | None = None  # as it stands after the move

    def tell(self, names: Names) -> str:
        origin, target = CELL_NAMES[self.before.cell], CELL_NAMES[self.after.cell]
        mover = f"{names(self.before.side)}’s {coloured(self.before)}"
        if self.captives:
            taken = series(a(coloured(captive)) for captive in self.captives)
            capture = (
                f"{mover} from {origin} takes {taken} on {target} and turns {self.after.phase}"
            )
            return f"{capture}: capture {self._count}." if self.race else f"{capture}."
        return f"{mover} goes {origin} to {target} and turns {self.after.phase}."

    def brief(self, names: Names) -> Brief:
        origin, target = CELL_NAMES[self.before.cell], CELL_NAMES[self.after.cell]
        kind = capital(str(self.before.kind))
        if not self.captives:
            return Brief(Weight.BOARD, f"{kind} {origin} → {target}", f"{kind} → {target}")
        taken = self.captives[0].kind if len(self.captives) == 1 else len(self.captives)
        words = f"{kind} {origin} → {target}, takes {taken}"
        if self.race:
            short = f"{kind} takes {taken}: {self._count}"
            return Brief(Weight.CAPTURE, f"{words}: {self._count}", short)
        return Brief(Weight.CAPTURE, words, f"{kind} takes {taken}")

    @property
    def _count(self) -> str:
        assert self.race
        return f"{self.race.captures(self.before.side)} of {self.race.target}"


@dataclass(frozen=True, slots=True)
class Checked(Event):
    king: Piece
    attackers: tuple[Piece, ...]

    def tell(self, names: Names) -> str:
        return "Check!"

    def brief(self, names: Names) -> Brief:
        return Brief(Weight.BOARD, "Check")


def coloured(piece: Piece) -> str:
    return f"{piece.phase} {piece.kind}"
