"""The `due` part of a position: `due deal 2 for 1`, `due roll sand for 2` or `due pick 3`."""

from rules.core import BadSetup, Seat, Words, by_name
from rules.core.text import counted, whole_number
from rules.games.wheel.cards import ANY_TIME, HAND_LIMIT, ROLLS, Card
from rules.games.wheel.state import DealsDue, Due, PickDue, RollDue, State

_KINDS = by_name(["deal", "roll", "pick"])
_ROLLED_CARDS = by_name(ROLLS)
_QUARTERS = by_name(ROLLS[Card.RECORD])


def read_due(words: Words, players: int) -> Due:
    kind = words.choose("something that can be due", _KINDS)
    if kind == "pick":
        return PickDue(words.choose("a Record’s roll", _QUARTERS))
    if kind == "roll":
        card = words.choose("a card that rolls", _ROLLED_CARDS)
        return RollDue(_read_for(words, players), card)
    cards = words.take("a number of cards", whole_number)
    return DealsDue(_read_for(words, players), cards)


def write_due(due: Due) -> str:
    match due:
        case DealsDue(seat, cards):
            return f"due deal {cards} for {seat}"
        case RollDue(seat, card):
            return f"due roll {card} for {seat}"
        case PickDue(quarters):
            return f"due pick {quarters}"


def check_due(state: State) -> None:
    """Refuse what could not have fallen due, or could not be answered."""
    match state.due:
        case DealsDue(_, cards) if cards < 1:
            raise BadSetup(f"a deal is of 1 card or more, not {cards}")
        case DealsDue(seat, cards) if cards > state.inventory(seat).room:
            raise BadSetup(
                f"a deal of {counted(cards, 'card')} takes seat {seat} "
                f"past the limit of {HAND_LIMIT} cards"
            )
        case RollDue(seat, card) if seat != state.turn and card not in ANY_TIME:
            raise BadSetup(f"seat {seat} is not on turn, so it cannot roll for a {card}")
        case PickDue() | RollDue(_, Card.RECORD) if not any(state.wheel.pieces()):
            raise BadSetup("a Record needs a piece on the wheel")


def _read_for(words: Words, players: int) -> Seat:
    words.take("the word 'for'", {"for": True}.get)
    return words.seat(players)
