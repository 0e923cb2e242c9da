"""The rule behind each action, in a sentence."""

from rules.core import Events
from rules.core.text import a, as_sentence, capital
from rules.games.wheel import events as happened
from rules.games.wheel.cards import ROLLS, URN_DEALS, Card
from rules.games.wheel.pieces import MOVEMENT, Kind
from rules.games.wheel.squares import AXLE
from rules.games.wheel.state import State

_CARDS = {
    Card.URN: f"an Urn deals {URN_DEALS} random cards",
    Card.RECORD: "a Record rolls 1 to 4, and turns anyone’s piece that many quarters, in the"
    " order in, right, out, left",
    Card.CAT: f"a Cat rolls {ROLLS[Card.CAT][0]} to {ROLLS[Card.CAT][-1]}, for the turns in which"
    " its player’s moves make squares vanish",
    Card.GRIN: "a Grin adds a square at the side of another, or brings back one that vanished",
    Card.SAND: "Sand is a gamble: a 1 loses every card in hand, and a 2 doubles them",
}
_EXITS = {
    happened.Exit.END: "The player goes to the back of the list of who plays next, and each turn"
    " starts with counters and a card.",
    happened.Exit.LEAVE: "A player may leave the list, and their board and pieces stay.",
    happened.Exit.TIMEOUT: "Anyone may time out a player whose clock runs out before they move.",
}


def explain(before: State, events: Events) -> str:
    match events[0]:
        case happened.TurnEnded(how=how):
            return _EXITS[how]
        case happened.Rejoined():
            return "A player who is off the list may rejoin at its end."
        case happened.Joined():
            return "A newcomer may join in mid-game, with a new board on the same axle."
        case happened.Placed() as placed:
            return _placing(placed)
        case happened.Moved() as moved:
            return _move(before, moved)
        case happened.Turned():
            return "A pawn moves and captures by its bearing, which only a Record can change."
        case happened.Bought(seat) if seat != before.turn:
            return "Anyone may buy, even out of turn."
        case happened.Bought(item=item):
            pieces = "Piece Counters (PC) buy pieces, which wait in hand until they are placed."
            return pieces if isinstance(item, Kind) else "Card Counters (CC) buy cards."
        case happened.Played(seat, card):
            rule = _CARDS[card] if seat == before.turn else f"even out of turn, {_CARDS[card]}"
            return as_sentence(rule)
    return ""


def _placing(placed: happened.Placed) -> str:
    piece = placed.piece
    rule = "On another’s board, a piece may go next to one of its own side"
    if piece.square.board in (piece.owner, AXLE):
        rule = "A player may place anywhere on their own board"
    return f"{rule}; it rests for this turn." if placed.resting else f"{rule}."


def _move(before: State, moved: happened.Moved) -> str:
    kind, origin, target = moved.before.kind, moved.path[0], moved.path[-1]
    rule = f"{capital(a(kind))} {MOVEMENT[kind]}"
    if origin.board == AXLE != target.board:
        rule = "A piece on the axle is on every board, so it may move into any of them"
    elif not all(map(before.wheel.is_present, moved.path)):
        rule += ", and passes over vanished squares"
    elif target.board == AXLE != origin.board:
        rule += ", and the axle is rank H of every board"
    return f"{rule}; in a Cat turn, the square left vanishes." if before.vanishing else f"{rule}."
