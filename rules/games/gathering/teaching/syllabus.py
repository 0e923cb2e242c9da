"""What the lessons of Chess the Gathering teach, test and point at."""

from collections.abc import Iterator

from rules.core import Action, Pick, Seat, Words
from rules.core.text import whole_number
from rules.games.gathering.actions import Draw, End, GatheringAction, Move
from rules.games.gathering.cards import Pile
from rules.games.gathering.picks import CardPick, PiecePick, PilePick, TilePick
from rules.games.gathering.queries import RULE_TEXT, threats
from rules.games.gathering.state import State
from rules.lessons.attempt import Attempt
from rules.lessons.conditions import Change, StateTest, plain
from rules.lessons.syllabus import Syllabus

TOPICS = {
    "dungeon": "Rooms and corridors of floor tiles lie in rock",
    "placing": "Players place two twins each, not next to an enemy twin",
    "homes": "On a map with homes, each seat places its twins on its own home tiles",
    "opening-hand": "A player keeps five cards or redraws, after the first time with a card fewer",
    "mana": "Each twin gives one mana a turn, which carries over, up to 10",
    "turn": "Mana, exactly one move, any casts, and a draw",
    "no-move": "A player with no legal move skips the move",
    "draw": "The draw is from the deck or the twin pile, and with both empty the turn just ends",
    "hand-limit": "A player who holds eight cards discards one",
    "secrets": "Hands are secret, but their sizes, twin cards and mana are public",
    **{str(card): text for card, text in RULE_TEXT.items()},
    "capture": "A piece captures by landing on an enemy, and passes through nothing",
    "no-check": "Nothing forbids leaving a twin under attack",
    "corners": "Diagonals pass between obstacles that only touch at a corner",
    "sight": "A piece is cast on a tile that a twin sees and is not next to",
    "new-twin": "A twin just cast sees at once",
    "spells": "A spell needs no sight, and is never cast on a twin",
    "cancel": "A second Ricochet or Wrap Around cancels the first, on anyone's creature",
    "no-bounce": "Corners, doorways and walls give no bounce",
    "no-wrap": "Rock with more floor beyond it stops a wrapping slide",
    "breaking": "A creature may break a whole wall, and is lost",
    "fork": "An attack on two twins at once",
    "out": "A player who loses a twin is out, with all their pieces, and the last one left wins",
    "quiet": "50 turns a player with no capture, broken wall or cast draw the game",
    "edition": "Edition 6.0 has no twin cards, and every piece gives mana",
    "order": "With cast-first order, a piece cast or cast upon cannot move in that turn",
    "reshuffle": "Once a game, used spells may refill an empty deck",
    "terms": "The players, map, costs, deck and twin pile may be changed",
}


def _attacks(words: Words) -> StateTest:
    """`attacks 2`: the learner's pieces attack at least that many twins."""
    count = words.take("a number of twins", whole_number)

    def fact(change: Change[State]) -> bool:
        mine = (it for it in threats(change.after) if it.attacker.seat == change.seat)
        return len({threat.twin for threat in mine}) >= count

    return fact


def _is_safe(change: Change[State]) -> bool:
    """The learner is still in the game, with no twin under attack."""
    state, seat = change.after, change.seat
    return not state.player(seat).out and all(it.twin.seat != seat for it in threats(state))


def _pointable(state: State, seat: Seat) -> Iterator[Pick]:
    yield from map(TilePick, state.board.dungeon.floor)
    yield from (PiecePick(piece.tile) for piece in state.board.pieces)
    yield from map(CardPick, filter(None, state.player(seat).hand))
    yield from map(PilePick, Pile)


def _worth_trying(attempt: Attempt, actions: list[GatheringAction]) -> list[Action]:
    """The actions to search: captures of twins first, then other captures and ending the turn."""
    state: State = attempt.state

    def urgency(action: GatheringAction) -> int:
        if isinstance(action, Move) and (captive := state.board.piece_on(action.target)):
            return 3 if captive.is_twin else 2
        return isinstance(action, Draw | End)

    if attempt.needed_now == "won" and not state.settings.cast_first:
        return [action for action in actions if urgency(action) == 3]  # casts come too late
    return [*sorted(actions, key=urgency, reverse=True)]


SYLLABUS = Syllabus(
    TOPICS,
    state_tests={"attacks": _attacks, "safe": plain(_is_safe)},
    meanings={
        "attacks COUNT": "the learner’s pieces attack at least that many twins",
        "safe": "the learner is still in the game, with no twin under attack",
    },
    pointable=_pointable,
    worth_trying=_worth_trying,
)
