"""What happens in Martian Coaster Chaturanga."""

from dataclasses import dataclass
from typing import NamedTuple

from rules.core import Brief, Event, Names, Seat, Weight
from rules.core.text import capital, series
from rules.games.coasters.board import SQUARE_NAMES, Coaster, Square
from rules.games.coasters.paths import Path
from rules.games.coasters.pieces import Colour, Face, Pyramid


class Rider(NamedTuple):
    """A piece that its coaster carried. A piece on a portal may end where it began."""

    pyramid: Pyramid
    origin: Square
    target: Square


class Journey(NamedTuple):
    """One coaster's part in an AIM, a SWAP or a TIP."""

    before: Coaster
    after: Coaster
    quarters: int  # how far it spun clockwise on the way; below 0 for counterclockwise
    riders: tuple[Rider, ...]


@dataclass(frozen=True, slots=True)
class Rolled(Event):
    seat: Seat
    face: Face

    def tell(self, names: Names) -> str:
        return f"{names(self.seat)} rolls {self.face.word}."

    def brief(self, names: Names) -> Brief:
        return Brief(Weight.ROUTINE, f"Rolls {self.face.word}")


@dataclass(frozen=True, slots=True)
class Moved(Event):
    """A piece walked `path`, and the `captive` at its end went to the seat's hand."""

    seat: Seat
    pyramid: Pyramid
    path: Path
    captive: Pyramid | None
    banked: int | None = None  # the seat's points after the move, where captures score

    def tell(self, names: Names) -> str:
        origin, target = SQUARE_NAMES[self.path[0].origin], SQUARE_NAMES[self.path[-1].target]
        jump = " by portal" if any(step.arrow is None for step in self.path) else ""
        capture = f" and takes the {self.captive}" if self.captive else ""
        if self.captive and self.banked:
            capture += f", raising the score to {self.banked}"
        mover = names(self.seat)
        return f"{mover} moves the {self.pyramid} from {origin} to {target}{jump}{capture}."

    def brief(self, names: Names) -> Brief:
        way = f"{SQUARE_NAMES[self.path[0].origin]} → {SQUARE_NAMES[self.path[-1].target]}"
        if self.captive:
            size = self.captive.size
            total = f", score {self.banked}" if self.banked else ""
            return Brief(Weight.CAPTURE, f"{way}, takes {size}{total}", f"Takes {size}{total}")
        return Brief(Weight.BOARD, f"{capital(str(self.pyramid.size))} {way}", way)


@dataclass(frozen=True, slots=True)
class Entered(Event):
    seat: Seat
    pyramid: Pyramid
    portal: Square

    def tell(self, names: Names) -> str:
        return f"{names(self.seat)} re-enters the {self.pyramid} on {SQUARE_NAMES[self.portal]}."

    def brief(self, names: Names) -> Brief:
        size, portal = capital(str(self.pyramid.size)), SQUARE_NAMES[self.portal]
        return Brief(Weight.BOARD, f"{size} enters on {portal}", f"{size} on {portal}")


@dataclass(frozen=True, slots=True)
class Hopped(Event):
    seat: Seat
    pyramid: Pyramid
    origin: Square | None  # None for the seat's hand
    portal: Square

    def tell(self, names: Names) -> str:
        portal = SQUARE_NAMES[self.portal]
        return f"{names(self.seat)} hops the {self.pyramid} from {self._source} to {portal}."

    def brief(self, names: Names) -> Brief:
        return Brief(Weight.BOARD, f"HOP {self._source} → {SQUARE_NAMES[self.portal]}", "HOP")

    @property
    def _source(self) -> str:
        return "hand" if self.origin is None else SQUARE_NAMES[self.origin]


@dataclass(frozen=True, slots=True)
class Dug(Event):
    seat: Seat
    pyramid: Pyramid
    holder: Seat | None  # None for the box

    def tell(self, names: Names) -> str:
        source = f"{names(self.holder)}’s hand" if self.holder else "the box"
        return f"{names(self.seat)} digs the {self.pyramid} out of {source}."

    def brief(self, names: Names) -> Brief:
        return Brief(Weight.ASIDE, f"DIG {self.pyramid.size}", "DIG")


@dataclass(frozen=True, slots=True)
class Rearranged(Event):
    """Coasters moved, all at once. The kinds below say how."""

    seat: Seat
    journeys: tuple[Journey, ...]


@dataclass(frozen=True, slots=True)
class Aimed(Rearranged):
    quarters: int

    def tell(self, names: Names) -> str:
        return f"{names(self.seat)} turns the board {self._way}."

    def brief(self, names: Names) -> Brief:
        return Brief(Weight.BOARD, f"AIM {self._way}", "AIM")

    @property
    def _way(self) -> str:
        return "clockwise" if self.quarters > 0 else "counterclockwise"


@dataclass(frozen=True, slots=True)
class Swapped(Rearranged):
    def tell(self, names: Names) -> str:
        return f"{names(self.seat)} swaps the {self._colours} coasters."

    def brief(self, names: Names) -> Brief:
        return Brief(Weight.BOARD, f"SWAP {self._colours}", "SWAP")

    @property
    def _colours(self) -> str:
        return series(journey.before.colour for journey in self.journeys)


@dataclass(frozen=True, slots=True)
class Tipped(Rearranged):
    quarters: int

    def tell(self, names: Names) -> str:
        return f"{names(self.seat)} tips every coaster {90 * self.quarters}° clockwise."

    def brief(self, names: Names) -> Brief:
        return Brief(Weight.BOARD, f"TIP {90 * self.quarters}°", "TIP")


@dataclass(frozen=True, slots=True)
class Recoloured(Event):
    """The new colour of each seat that an AIM or a SWAP gave another coaster."""

    colours: tuple[tuple[Seat, Colour], ...]

    def tell(self, names: Names) -> str:
        return f"Now {series(f'{names(seat)} is {colour}' for seat, colour in self.colours)}."


@dataclass(frozen=True, slots=True)
class Stopped(Event):
    """A player left the second part of the turn unused."""

    seat: Seat

    def tell(self, names: Names) -> str:
        return f"{names(self.seat)} ends the turn."


@dataclass(frozen=True, slots=True)
class TurnBegan(Event):
    """The die goes to `seat`. None follows the last turn of the last round."""

    seat: Seat
    round: int
