"""The kinds of action, and their notation.

`by` is the seat that acts out of turn, which is written `@2`. It is None for the player on turn.
"""

from dataclasses import dataclass
from typing import TypeAlias

from rules.core import Action, MalformedAction, Seat, Words, by_name
from rules.core.text import whole_number
from rules.games.wheel.cards import CARDS, Card
from rules.games.wheel.pieces import BEARINGS, KINDS, Bearing, Kind
from rules.games.wheel.shop import ITEMS, Item
from rules.games.wheel.squares import BY_NAME, MOST_BOARDS, Square


@dataclass(frozen=True, slots=True)
class Deal(Action):
    card: Card

    def __str__(self) -> str:
        return f"deal {self.card}"


@dataclass(frozen=True, slots=True)
class Roll(Action):
    number: int

    def __str__(self) -> str:
        return f"roll {self.number}"


@dataclass(frozen=True, slots=True)
class Buy(Action):
    item: Item
    by: Seat | None = None

    def __str__(self) -> str:
        return f"{_at(self.by)}buy {self.item}"


@dataclass(frozen=True, slots=True)
class Place(Action):
    kind: Kind
    square: Square
    bearing: Bearing

    def __str__(self) -> str:
        return f"place {self.kind} {self.square} {self.bearing}"


@dataclass(frozen=True, slots=True)
class Move(Action):
    origin: Square
    target: Square

    def __str__(self) -> str:
        return f"move {self.origin} {self.target}"


@dataclass(frozen=True, slots=True)
class Play(Action):
    """Any card but a Grin, which needs its square."""

    card: Card
    by: Seat | None = None

    def __str__(self) -> str:
        return f"{_at(self.by)}play {self.card}"


@dataclass(frozen=True, slots=True)
class PlayGrin(Action):
    square: Square
    by: Seat | None = None

    def __str__(self) -> str:
        return f"{_at(self.by)}play {Card.GRIN} {self.square}"


@dataclass(frozen=True, slots=True)
class Turn(Action):
    """The pick that follows a Record's roll."""

    square: Square

    def __str__(self) -> str:
        return f"turn {self.square}"


@dataclass(frozen=True, slots=True)
class End(Action):
    def __str__(self) -> str:
        return "end"


@dataclass(frozen=True, slots=True)
class Leave(Action):
    def __str__(self) -> str:
        return "leave"


@dataclass(frozen=True, slots=True)
class Rejoin(Action):
    by: Seat

    def __str__(self) -> str:
        return f"{_at(self.by)}rejoin"


@dataclass(frozen=True, slots=True)
class Join(Action):
    def __str__(self) -> str:
        return "join"


@dataclass(frozen=True, slots=True)
class Timeout(Action):
    def __str__(self) -> str:
        return "timeout"


ChanceAction: TypeAlias = Deal | Roll
SeatedAction: TypeAlias = Buy | Play | PlayGrin  # these serve on turn and out of it
ListAction: TypeAlias = End | Leave | Rejoin | Join | Timeout  # these change the turn list
WheelAction: TypeAlias = ChanceAction | SeatedAction | ListAction | Place | Move | Turn

_BARE: dict[str, WheelAction] = by_name([End(), Leave(), Join(), Timeout()])
_OUT_OF_TURN = ("buy", "play", "rejoin")
_VERBS = by_name(["deal", "roll", "place", "move", "turn", *_OUT_OF_TURN, *_BARE])
_SEATS = {f"@{seat}": seat for seat in range(1, MOST_BOARDS + 1)}
_KINDS = by_name(KINDS)
_BEARINGS = by_name(BEARINGS)
_CARDS = by_name(CARDS)
_ITEMS = by_name(ITEMS)


def read_action(words: Words) -> WheelAction:
    seated = words.peek().startswith("@")
    by = words.take(f"a seat (@1 to @{MOST_BOARDS})", _SEATS.get) if seated else None
    verb = words.choose("an action", _VERBS)
    if verb in _OUT_OF_TURN:
        return _read_seated(verb, words, by)
    if seated:
        raise MalformedAction(f"'{verb}' takes no @{by}: only buy, play and rejoin name a seat")
    match verb:
        case "deal":
            return Deal(words.choose("a card", _CARDS))
        case "roll":
            return Roll(words.take("a number", whole_number))
        case "place":
            return Place(words.choose("a piece", _KINDS), read_square(words), read_bearing(words))
        case "move":
            return Move(read_square(words), read_square(words))
        case "turn":
            return Turn(read_square(words))
    return _BARE[verb]


def read_square(words: Words) -> Square:
    what = "a square (like 2C5, or H3 on the axle; ranks run W to Z, then A to H, files -3 to 12)"
    return words.take(what, BY_NAME.get)


def read_bearing(words: Words) -> Bearing:
    return words.choose("a bearing", _BEARINGS)


def _read_seated(verb: str, words: Words, by: Seat | None) -> WheelAction:
    if verb == "buy":
        return Buy(words.choose("something in the shop", _ITEMS), by)
    if verb == "play":
        card = words.choose("a card", _CARDS)
        return PlayGrin(read_square(words), by) if card is Card.GRIN else Play(card, by)
    if by is None:
        raise MalformedAction("'rejoin' needs the seat that comes back, as in '@2 rejoin'")
    return Rejoin(by)


def _at(by: Seat | None) -> str:
    return "" if by is None else f"@{by} "
