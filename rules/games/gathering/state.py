"""A position of Chess the Gathering, as an immutable value."""

from enum import StrEnum
from typing import NamedTuple

from rules.core import Eyes, Seat
from rules.core.tuples import replaced
from rules.games.gathering.board import Board, PieceId, Terrain
from rules.games.gathering.cards import SPELLS, Card, Cards, face_down
from rules.games.gathering.maps.dungeon import Dungeon
from rules.games.gathering.options import Settings

STARTING_TWINS = 2
HAND_LIMIT = 7
MANA_CAP = 10


class Stage(StrEnum):
    """How far the player on turn has come."""

    PLACE = "place"
    OPENING = "opening"  # being dealt a first hand, then keeping or redrawing it
    MOVE = "move"  # only when the move comes first
    CAST = "cast"  # until whatever ends the casting: the draw, or the move if that comes second
    DRAW = "draw"
    DISCARD = "discard"


class Player(NamedTuple):
    """What one seat has off the board. Only `deck` and `hand` hold secrets."""

    deck: Cards
    twin_pile: int
    hand: Cards = ()
    mana: int = 0
    played: tuple[Card, ...] = ()  # cast or discarded, oldest first, and not reshuffled since
    redraws: int = 0
    reshuffled: bool = False
    out: bool = False

    @classmethod
    def opening(cls, settings: Settings, seat: Seat) -> "Player":
        return cls(settings.deck(seat), settings.twin_cards)

    @property
    def twin_cards_held(self) -> int:
        return self.hand.count(Card.TWIN)

    @property
    def used_spells(self) -> tuple[Card, ...]:
        return tuple(card for card in self.played if card in SPELLS)

    def concealed(self) -> "Player":
        # Twin cards sort first, so where they lie says nothing of the cards beside them.
        return self._replace(deck=(None,) * len(self.deck), hand=tuple(map(face_down, self.hand)))


# How a set-up position holds a seat that is out. One that loses in play keeps its cards.
ELIMINATED = Player(deck=(), twin_pile=0, out=True)


class State(NamedTuple):
    settings: Settings
    board: Board
    players: tuple[Player, ...]
    turn: Seat = 1
    stage: Stage = Stage.PLACE
    owed: int = 0  # cards that chance must deal before anything else happens
    resting: frozenset[PieceId] = frozenset()  # cast or cast upon this turn, before its move
    quiet_turns: int = 0  # whole turns in a row with no capture, broken wall or cast
    eventful: bool = False  # whether this turn has had one of those
    next_id: PieceId = 0

    @classmethod
    def opening(cls, settings: Settings, dungeon: Dungeon) -> "State":
        players = tuple(Player(deck, settings.twin_cards) for deck in settings.decks)
        return cls(settings, Board(Terrain(dungeon, dungeon.swamps)), players)

    @property
    def seats(self) -> range:
        return range(1, len(self.players) + 1)

    @property
    def survivors(self) -> list[Seat]:
        return [seat for seat, player in enumerate(self.players, start=1) if not player.out]

    @property
    def mover(self) -> Player:
        """The player on turn."""
        return self.players[self.turn - 1]

    def player(self, seat: Seat) -> Player:
        return self.players[seat - 1]

    def with_player(self, seat: Seat, player: Player) -> "State":
        return self._replace(players=replaced(self.players, seat - 1, player))

    def with_mover(self, player: Player) -> "State":
        return self.with_player(self.turn, player)

    def seen_by(self, eyes: Eyes) -> "State":
        if self.stage is Stage.PLACE:
            return self  # until the first deal, every deck is the one that the options list
        players = enumerate(self.players, start=1)
        return self._replace(players=tuple(p if s in eyes else p.concealed() for s, p in players))
