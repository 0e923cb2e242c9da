"""What the lessons of Chess Wheel With Cards teach, test and point at."""

from collections.abc import Iterator

from rules.core import Action, Pick, Seat
from rules.games.wheel.actions import End, Leave, Move, Place, Turn, WheelAction
from rules.games.wheel.cards import CARD_EFFECTS
from rules.games.wheel.picks import SquarePick
from rules.games.wheel.pieces import Kind
from rules.games.wheel.queries import attacked_kings, present_squares, vanished_squares
from rules.games.wheel.state import State
from rules.lessons.attempt import Attempt
from rules.lessons.conditions import Change, plain
from rules.lessons.syllabus import Syllabus

TOPICS = {
    "boards": "Each player has an 8x8 board, and a square is named by board, rank and file",
    "axle": "Rank H is on every board, and is the only way across",
    "bearing": "A piece bears in, right, out or left, and moving never changes that",
    **{str(kind): f"How the {kind} moves" for kind in Kind},
    "capture": "A piece captures by landing on an enemy; there is no check and no promotion",
    "axle-pawn": "What a pawn on the axle can do, by its bearing",
    "income": "A turn begins with 2 PC, 10 CC and a random card",
    "turn": "One move, and any placing, buying and playing, in any order",
    "buy": "Pieces cost PC, and cards CC",
    "place": "A piece is placed anywhere on its owner's board, or on the axle",
    "foothold": "On another board, a piece is placed next to one of its owner's",
    **{str(card): effect for card, effect in CARD_EFFECTS.items()},
    "hand-limit": "A player holds at most 100 cards",
    "vanished": "Nothing lands on a vanished square, but slides pass over it",
    "building": "Where a Grin may build",
    "out-of-turn": "Anyone may buy, or play an any-time card, in another's turn",
    "turn-list": "Ending a turn, leaving the list and rejoining it",
    "join": "A newcomer gets a new board, and the end of the list",
    "timeout": "A player who has not moved may be timed out",
    "last-king": "Once two kings have stood together, the owner of the last one wins",
    "kingless": "Kings are counted, not owners, and a player with none plays on",
    "rest": "With rest, a piece just placed neither moves nor supports a placing",
    "options": "The players, prices, clock and start may be changed",
}


def _attacks(change: Change[State]) -> bool:
    """One of the learner's pieces attacks a king, or will once it has rested."""
    attackers = attacked_kings(change.after).values()
    return any(piece.owner == change.seat for pieces in attackers for piece in pieces)


def _is_safe(change: Change[State]) -> bool:
    """The learner has a king, and none under attack."""
    own = {king for king in change.after.wheel.kings() if king.owner == change.seat}
    return bool(own) and own.isdisjoint(attacked_kings(change.after))


def _has_caught(change: Change[State]) -> bool:
    left = {piece.id for piece in change.after.wheel.pieces()}
    theirs = (it for it in change.before.wheel.pieces() if it.owner != change.seat)
    return any(piece.kind is not Kind.PAWN and piece.id not in left for piece in theirs)


def _pointable(state: State, seat: Seat) -> Iterator[Pick]:
    return map(SquarePick, present_squares(state) + vanished_squares(state))


def _worth_trying(attempt: Attempt, actions: list[WheelAction]) -> list[Action]:
    """The actions to search: a king's capture first, and the many placements last."""
    state: State = attempt.state

    def urgency(action: WheelAction) -> int:
        if isinstance(action, Move) and (captive := state.wheel.at(action.target)):
            return 4 if captive.kind is Kind.KING else 3
        if isinstance(action, End | Turn):
            return 2
        return not isinstance(action, Place)

    if least := {"won": 4, "caught": 3}.get(attempt.needed_now):
        # Only a capture will do. A resting piece captures nothing and supports nothing.
        idle = Move | End | Leave | Place if state.settings.rest else Move | End | Leave
        actions = [it for it in actions if not isinstance(it, idle) or urgency(it) >= least]
    return [*sorted(actions, key=urgency, reverse=True)]


SYLLABUS = Syllabus(
    TOPICS,
    state_tests={"attacks": plain(_attacks), "safe": plain(_is_safe), "caught": plain(_has_caught)},
    meanings={
        "attacks": "a piece of the learner’s attacks a king, or will once it has rested",
        "safe": "the learner has a king, and none under attack",
        "caught": "another player has lost a piece better than a pawn in this step",
    },
    pointable=_pointable,
    worth_trying=_worth_trying,
)
