"""What the table tells a player about a position, so that no scene needs to know a rule."""

from rules.core import Seat
from rules.games.wheel import shop
from rules.games.wheel.cards import ANY_TIME, Card
from rules.games.wheel.movement import ahead, attacks, destinations
from rules.games.wheel.pieces import Bearing, Kind, Piece
from rules.games.wheel.shop import Item
from rules.games.wheel.squares import Square
from rules.games.wheel.state import PickDue, State


def would_attack(
    state: State, seat: Seat, kind: Kind, square: Square, bearing: Bearing
) -> list[Square]:
    """The empty squares and the enemies that a piece would attack if `seat` placed it so."""
    found = (
        (target, state.wheel.at(target)) for target in attacks(state.wheel, kind, square, bearing)
    )
    return [target for target, other in found if other is None or other.owner != seat]


def reach(state: State, piece: Piece) -> list[Square]:
    """Where anyone's piece could go if it were free to move now."""
    return destinations(state.wheel, piece)


def is_stuck(state: State, square: Square, bearing: Bearing) -> bool:
    """Whether a pawn would have no square to step to or capture on, wherever the others stood."""
    wheel, pawn = state.wheel, Piece(-1, state.turn, Kind.PAWN, square, bearing)
    return not any(map(wheel.is_present, ahead(wheel, pawn))) and not any(
        attacks(wheel, Kind.PAWN, square, bearing)
    )


def attacked_kings(state: State) -> dict[Piece, list[Piece]]:
    """Each king under attack, with its attackers. A resting piece counts: it wakes next turn."""
    wheel = state.wheel
    kings = {king.square: king for king in wheel.kings()}
    attacked: dict[Piece, list[Piece]] = {}
    for piece in wheel.pieces() if kings else ():
        for square in attacks(wheel, piece.kind, piece.square, piece.bearing):
            if square in kings and kings[square].owner != piece.owner:
                attacked.setdefault(kings[square], []).append(piece)
    return attacked


def sole_king(state: State) -> Seat | None:
    """The owner of the only king on the wheel."""
    owners = [king.owner for king in state.wheel.kings()]
    return owners[0] if len(owners) == 1 else None


def resting_pieces(state: State) -> list[Piece]:
    return [piece for piece in state.wheel.pieces() if state.is_resting(piece)]


def bearing_if_picked(state: State, piece: Piece) -> Bearing:
    """How the piece would bear if it were the pick of the Record that has just rolled."""
    return piece.bearing.turned(state.due.quarters if isinstance(state.due, PickDue) else 0)


def present_squares(state: State) -> list[Square]:
    """Every square that a piece could stand on, the added ones included."""
    return list(state.wheel.present())


def vanished_squares(state: State) -> list[Square]:
    return list(state.wheel.vanished())


def added_squares(state: State) -> list[Square]:
    """The present squares that lie outside the boards as they began."""
    return [square for square in state.wheel.present() if not square.is_original]


def prices(state: State) -> dict[Item, int]:
    """The whole shop, in the order to show it."""
    return {item: shop.price(state.settings.prices, item) for item in shop.ITEMS}


def when_played(card: Card) -> str:
    return "any time" if card in ANY_TIME else "your turn"
