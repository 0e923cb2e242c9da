"""What the lessons of Martian Coaster Chaturanga teach, test and point at."""

from collections.abc import Iterator

from rules.core import Action, Event, Pick, Seat, Words
from rules.core.text import whole_number
from rules.games.coasters.actions import COLOURS, CoastersAction, Dig, Move, read_pyramid
from rules.games.coasters.board import SQUARES
from rules.games.coasters.events import Moved
from rules.games.coasters.picks import PiecePick, SquarePick
from rules.games.coasters.pieces import Face
from rules.games.coasters.state import State
from rules.lessons.attempt import Attempt
from rules.lessons.conditions import EventTest, StateTest, plain
from rules.lessons.syllabus import Syllabus

TOPICS = {
    "board": "Four coasters make a 6x6 board, whose squares are named from the table",
    "colour": "A player's colour is that of the coaster at their corner",
    "pips": "A piece makes at most as many steps as it has pips",
    "arrows": "Each step follows an arrow on the square that it leaves",
    "control": "A player controls their colour, and all that stands on their coaster",
    "capture": "Landing on a piece takes it into the player's hand",
    "blocking": "A path crosses only empty squares",
    "own-colour": "A piece cannot capture its own colour",
    "own-capture": "One piece that a player controls may capture another",
    "portal": "A piece that steps onto a portal may spend a step to jump to another",
    "portal-start": "Starting on a portal gives no jump, but stepping off and back does",
    "turn": "A roll, and then a move, the die's action, or both in either order",
    "end": "A turn may end after one part, but nobody may pass",
    "re-entry": "A piece in hand may re-enter on the player's own empty portal, as their move",
    **{str(face): f"What {face.word} does" for face in Face},
    "new-control": "Control follows an AIM or a SWAP at once, and hands stay with their players",
    "second-move": "WILD's second move is by another piece, and may be a re-entry",
    "stuck": "The game ends when the player on turn has nothing legal to do after the roll",
    "points": "The most pips in hand win, and tied leaders all win",
    "rounds": "A game may have a last round",
    "scoring": "With scoring by captures, each capture scores for good, and DIG scores nothing",
    "players": "Two players sit at opposite corners",
    "layout": "The trios, and the sides of their drones, may be set out in other ways",
    "black": "DIG may take a black piece from the box",
}


def _gained(words: Words) -> StateTest:
    """`gained 3`: the learner has at least that many more points than as the step began."""
    points = words.take("a number of points", whole_number)
    return lambda it: it.after.points(it.seat) - it.before.points(it.seat) >= points


def _colour(words: Words) -> StateTest:
    colour = words.choose("a colour", COLOURS)
    return lambda change: change.after.colour(change.seat) is colour


def _holds(words: Words) -> StateTest:
    """`holds red queen`: that piece is in the learner's hand."""
    pyramid = read_pyramid(words)
    return lambda change: pyramid in change.after.hand(change.seat)


def _moved(words: Words) -> EventTest:
    """`moved red queen`: that piece made a move, which a hop or a re-entry is not."""
    pyramid = read_pyramid(words)
    return lambda event: isinstance(event, Moved) and event.pyramid == pyramid


def _jumped(event: Event) -> bool:
    return isinstance(event, Moved) and any(step.arrow is None for step in event.path)


def _pointable(state: State, seat: Seat) -> Iterator[Pick]:
    yield from map(SquarePick, SQUARES)
    for pyramids in state.standing().values(), state.box, *state.hands:
        yield from map(PiecePick, pyramids)


def _worth_trying(attempt: Attempt, actions: list[CoastersAction]) -> list[Action]:
    """Every legal action, with those that score the most first."""
    state: State = attempt.state

    def score(action: CoastersAction) -> int:
        if isinstance(action, Move) and (captive := state.board[action.target]):
            return captive.size
        return state.dig_points(action.pyramid) if isinstance(action, Dig) else 0

    return [*sorted(actions, key=score, reverse=True)]


SYLLABUS = Syllabus(
    TOPICS,
    state_tests={"gained": _gained, "colour": _colour, "holds": _holds},
    event_tests={"moved": _moved, "jumped": plain(_jumped)},
    meanings={
        "gained POINTS": "the learner has gained at least that many in this step",
        "colour COLOUR": "that is the learner’s colour",
        "holds COLOUR PIECE": "that piece is in the learner’s hand",
        "moved COLOUR PIECE": "that piece made a move, which a hop or a re-entry is not",
        "jumped": "a piece moved by portal",
    },
    pointable=_pointable,
    worth_trying=_worth_trying,
)
