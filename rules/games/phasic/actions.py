"""The two kinds of action, and their notation."""

from dataclasses import dataclass
from typing import TypeAlias

from rules.core import Action, Words, by_name
from rules.games.phasic.field import CELL_NAMES, Cell, Kind
from rules.games.phasic.phases import Phase

CELLS = {name.lower(): cell for cell, name in enumerate(CELL_NAMES)}
_KINDS = by_name(Kind)
_PHASES = by_name(Phase)


@dataclass(frozen=True, slots=True)
class Enter(Action):
    kind: Kind
    cell: Cell
    phase: Phase

    def __str__(self) -> str:
        return f"enter {self.kind} {CELL_NAMES[self.cell]} {self.phase}"


@dataclass(frozen=True, slots=True)
class Move(Action):
    """A move or a capture. The phase before names the piece within its cell."""

    origin: Cell
    before: Phase
    target: Cell
    after: Phase

    def __str__(self) -> str:
        return (
            f"move {CELL_NAMES[self.origin]} {self.before} {CELL_NAMES[self.target]} {self.after}"
        )


PhasicAction: TypeAlias = Enter | Move


def read_action(words: Words) -> PhasicAction:
    if words.choose("an action", by_name(["enter", "move"])) == "enter":
        return Enter(read_kind(words), read_cell(words), read_phase(words))
    return Move(read_cell(words), read_phase(words), read_cell(words), read_phase(words))


def read_kind(words: Words) -> Kind:
    return words.choose("a piece", _KINDS)


def read_cell(words: Words) -> Cell:
    return words.take("a cell (Aa1 to Dd4)", CELLS.get)


def read_phase(words: Words) -> Phase:
    return words.choose("a phase", _PHASES)
