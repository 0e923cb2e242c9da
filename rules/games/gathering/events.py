"""What happens in Chess the Gathering. Only `Dealt` ever holds a secret."""

from dataclasses import dataclass, replace
from typing import ClassVar, Self

from rules.core import Brief, Event, Eyes, Names, Seat, Weight
from rules.core.text import counted
from rules.games.gathering.board import Piece
from rules.games.gathering.cards import Card, Pile, face_down
from rules.games.gathering.movement import Path
from rules.games.gathering.tiles import Tile, Wall


@dataclass(frozen=True, slots=True)
class Placed(Event):
    twin: Piece

    def tell(self, names: Names) -> str:
        return f"{names(self.twin.seat)} places a twin on {self.twin.tile}."

    def brief(self, names: Names) -> Brief:
        return Brief(Weight.BOARD, f"Twin on {self.twin.tile}", str(self.twin.tile))


@dataclass(frozen=True, slots=True)
class Dealt(Event):
    """A card went from a pile to a hand. No other event adds to a hand."""

    seat: Seat
    pile: Pile
    card: Card | None  # None to those who may not see it

    def seen_by(self, eyes: Eyes) -> Self:
        return self if self.seat in eyes else replace(self, card=face_down(self.card))

    def tell(self, names: Names) -> str:
        if self.pile is Pile.TWIN:
            return ""  # `Drew` has said it all
        return f"{names(self.seat)} is dealt {self.card.phrase if self.card else 'a card'}."

    def brief(self, names: Names) -> Brief:
        return Brief(Weight.ROUTINE, f"Gets {self.card.phrase if self.card else 'a card'}")


@dataclass(frozen=True, slots=True)
class Kept(Event):
    seat: Seat
    cards: int

    def tell(self, names: Names) -> str:
        return f"{names(self.seat)} keeps a hand of {counted(self.cards, 'card')}."

    def brief(self, names: Names) -> Brief:
        return Brief(Weight.ASIDE, f"Keeps {counted(self.cards, 'card')}")


@dataclass(frozen=True, slots=True)
class Redrew(Event):
    """The whole hand went back into the deck, and a new one of `cards` is due."""

    seat: Seat
    cards: int

    def tell(self, names: Names) -> str:
        return f"{names(self.seat)} returns the hand, to redraw {counted(self.cards, 'card')}."

    def brief(self, names: Names) -> Brief:
        return Brief(Weight.ASIDE, "Redraws")


@dataclass(frozen=True, slots=True)
class TurnBegan(Event):
    seat: Seat
    gained: int  # what the cap let in
    mana: int

    begins_turn: ClassVar[bool] = True

    def tell(self, names: Names) -> str:
        if not self.gained:
            return f"{names(self.seat)} stays at {self.mana} mana."
        return f"{names(self.seat)} gains {self.gained} mana and has {self.mana}."


@dataclass(frozen=True, slots=True)
class MoveSkipped(Event):
    seat: Seat

    def tell(self, names: Names) -> str:
        return f"{names(self.seat)} has no legal move."


@dataclass(frozen=True, slots=True)
class Moved(Event):
    """A piece went along `path`, and took the `captive` at its end, if there was one."""

    before: Piece
    after: Piece
    path: Path
    captive: Piece | None

    def tell(self, names: Names) -> str:
        mover = f"{names(self.before.seat)}’s {self.before.kind}"
        way = ""
        if self.path.bounce:
            way = f", bouncing at {self.path.bounce.tile}"
        elif self.path.wrap:
            way = ", wrapping around"
        if self.captive:
            taken = f"{names(self.captive.seat)}’s {self.captive}"
            return f"{mover} from {self.before.tile} takes {taken}{way}."
        return f"{mover} goes {self.before.tile} to {self.after.tile}{way}."

    def brief(self, names: Names) -> Brief:
        kind, way = self.before.kind.label, f"{self.before.tile} → {self.after.tile}"
        if self.captive:
            taken = f"takes {self.captive.kind}"
            return Brief(Weight.CAPTURE, f"{kind} {way}, {taken}", f"{kind} {taken}")
        return Brief(Weight.BOARD, f"{kind} {way}", way)


@dataclass(frozen=True, slots=True)
class WallBroken(Event):
    """The creature that has just moved onto a wall left the board, and so did the wall."""

    wall: Wall
    creature: Piece

    def tell(self, names: Names) -> str:
        return f"It breaks the wall on {self.wall}, and is lost."

    def brief(self, names: Names) -> Brief:
        return Brief(Weight.CAPTURE, "Breaks a wall")


@dataclass(frozen=True, slots=True)
class Eliminated(Event):
    """A seat lost a twin, and its other `pieces` left the board."""

    seat: Seat
    pieces: tuple[Piece, ...]

    def tell(self, names: Names) -> str:
        return f"{names(self.seat)} is out."

    def brief(self, names: Names) -> Brief:
        return Brief(Weight.BOARD, f"{names(self.seat)} is out")


@dataclass(frozen=True, slots=True)
class Paid(Event):
    """A card left a hand, face up, to be cast. The next event is what it did."""

    seat: Seat
    card: Card
    cost: int
    mana: int  # what is left


@dataclass(frozen=True, slots=True)
class Summoned(Event):
    piece: Piece
    caster: Piece  # a twin that sees its tile

    def tell(self, names: Names) -> str:
        return f"{names(self.piece.seat)} casts {self.piece.kind.phrase} on {self.piece.tile}."

    def brief(self, names: Names) -> Brief:
        kind = self.piece.kind.label
        return Brief(Weight.BOARD, f"{kind} on {self.piece.tile}", f"New {kind.lower()}")


@dataclass(frozen=True, slots=True)
class Enchanted(Event):
    """A piece gained a spell, or lost it to a second one."""

    seat: Seat
    spell: Card
    piece: Piece  # as it is now

    @property
    def cancelled(self) -> bool:
        return self.spell not in self.piece.spells

    def tell(self, names: Names) -> str:
        owner = "their own" if self.piece.seat == self.seat else f"{names(self.piece.seat)}’s"
        effect = ", which cancels the first" if self.cancelled else ""
        return f"{names(self.seat)} casts {self.spell.label} on {owner} {self.piece}{effect}."

    def brief(self, names: Names) -> Brief:
        return Brief(Weight.BOARD, f"{self.spell.label} on {self.piece.tile}", self.spell.label)


@dataclass(frozen=True, slots=True)
class SwampCast(Event):
    seat: Seat
    tile: Tile

    def tell(self, names: Names) -> str:
        return f"{names(self.seat)} casts a swamp on {self.tile}."

    def brief(self, names: Names) -> Brief:
        return Brief(Weight.BOARD, f"Swamp on {self.tile}", "Swamp")


@dataclass(frozen=True, slots=True)
class WallCast(Event):
    seat: Seat
    wall: Wall

    def tell(self, names: Names) -> str:
        return f"{names(self.seat)} casts a wall on {self.wall}."

    def brief(self, names: Names) -> Brief:
        return Brief(Weight.BOARD, f"Wall on {self.wall}", "Wall")


@dataclass(frozen=True, slots=True)
class Reshuffled(Event):
    """The spells that a seat had cast or discarded became its deck."""

    seat: Seat
    spells: tuple[Card, ...]

    def tell(self, names: Names) -> str:
        return f"{names(self.seat)} shuffles {counted(len(self.spells), 'spell')} into a new deck."


@dataclass(frozen=True, slots=True)
class Drew(Event):
    """A seat chose a pile. The card follows as `Dealt`: from the deck, that is the next action."""

    seat: Seat
    pile: Pile

    def tell(self, names: Names) -> str:
        return f"{names(self.seat)} draws from the {self.pile.label}."

    def brief(self, names: Names) -> Brief:
        return Brief(Weight.ROUTINE, "Draws a card")


@dataclass(frozen=True, slots=True)
class DrawSkipped(Event):
    seat: Seat

    def tell(self, names: Names) -> str:
        return f"{names(self.seat)} ends the turn without drawing."

    def brief(self, names: Names) -> Brief:
        return Brief(Weight.ROUTINE, "Ends the turn")


@dataclass(frozen=True, slots=True)
class Discarded(Event):
    seat: Seat
    card: Card

    def tell(self, names: Names) -> str:
        return f"{names(self.seat)} discards {self.card.phrase}."

    def brief(self, names: Names) -> Brief:
        return Brief(Weight.ASIDE, f"Discards {self.card.phrase}", "Discards")
