"""The kinds of action, and their notation."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar, TypeAlias

from rules.core import Action, Words, by_name
from rules.games.gathering.cards import BEARERS, Card, Pile
from rules.games.gathering.tiles import Tile, Wall, tile_named

_CARDS = by_name(Card)
_PILES = by_name(Pile)


@dataclass(frozen=True, slots=True)
class Place(Action):
    tile: Tile

    def __str__(self) -> str:
        return f"place {self.tile}"


@dataclass(frozen=True, slots=True)
class Deal(Action):
    """Chance gives the player on turn a card from their deck."""

    card: Card

    def __str__(self) -> str:
        return f"deal {self.card}"


@dataclass(frozen=True, slots=True)
class Keep(Action):
    def __str__(self) -> str:
        return "keep"


@dataclass(frozen=True, slots=True)
class Redraw(Action):
    def __str__(self) -> str:
        return "redraw"


@dataclass(frozen=True, slots=True)
class Move(Action):
    """A move, a capture or the breaking of a wall, by whichever path."""

    origin: Tile
    target: Tile

    def __str__(self) -> str:
        return f"move {self.origin} {self.target}"


@dataclass(frozen=True, slots=True)
class _CastOnTile(Action):
    card: Card
    tile: Tile

    def __str__(self) -> str:
        return f"cast {self.card} {self.tile}"


@dataclass(frozen=True, slots=True)
class Summon(_CastOnTile):
    """Cast a creature or a twin."""


@dataclass(frozen=True, slots=True)
class Enchant(_CastOnTile):
    """Cast Ricochet or Wrap Around on the piece on a tile."""


@dataclass(frozen=True, slots=True)
class CastSwamp(Action):
    card: ClassVar[Card] = Card.SWAMP
    tile: Tile

    def __str__(self) -> str:
        return f"cast swamp {self.tile}"


@dataclass(frozen=True, slots=True)
class CastWall(Action):
    card: ClassVar[Card] = Card.WALL
    wall: Wall

    def __str__(self) -> str:
        return f"cast wall {self.wall.first} {self.wall.second}"


@dataclass(frozen=True, slots=True)
class Draw(Action):
    pile: Pile

    def __str__(self) -> str:
        return f"draw {self.pile}"


@dataclass(frozen=True, slots=True)
class End(Action):
    """Finish a turn in which both piles are empty."""

    def __str__(self) -> str:
        return "end"


@dataclass(frozen=True, slots=True)
class Discard(Action):
    card: Card

    def __str__(self) -> str:
        return f"discard {self.card}"


Cast: TypeAlias = Summon | Enchant | CastSwamp | CastWall
GatheringAction: TypeAlias = Place | Deal | Keep | Redraw | Move | Cast | Draw | End | Discard


def cast_on(card: Card, tile: Tile) -> Summon | Enchant | CastSwamp:
    """The casting of any card but a wall."""
    if card is Card.SWAMP:
        return CastSwamp(tile)
    return Enchant(card, tile) if card in BEARERS else Summon(card, tile)


def read_action(words: Words) -> GatheringAction:
    return words.choose("an action", _VERBS)(words)


def read_card(words: Words) -> Card:
    return words.choose("a card", _CARDS)


def read_tile(words: Words) -> Tile:
    return words.take("a tile, such as e4", tile_named)


def read_wall(words: Words) -> Wall:
    return Wall.on(read_tile(words), read_tile(words))


def _read_cast(words: Words) -> Cast:
    card = read_card(words)
    return CastWall(read_wall(words)) if card is Card.WALL else cast_on(card, read_tile(words))


_VERBS: dict[str, Callable[[Words], GatheringAction]] = {
    "place": lambda words: Place(read_tile(words)),
    "deal": lambda words: Deal(read_card(words)),
    "keep": lambda _: Keep(),
    "redraw": lambda _: Redraw(),
    "move": lambda words: Move(read_tile(words), read_tile(words)),
    "cast": _read_cast,
    "draw": lambda words: Draw(words.choose("a pile", _PILES)),
    "end": lambda _: End(),
    "discard": lambda words: Discard(read_card(words)),
}
