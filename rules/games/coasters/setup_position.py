"""The first state: the opening, or a set-up position.

A position reads `board red queen a1, blue pawn b2 / hand 2 red pawn / tip 90 / turn 2 / roll hop`.
Its parts come in any order, and each may be left out.
"""

from rules.core import BadSetup, Seat, Setup, Words, by_name
from rules.core.text import whole_number
from rules.core.tuples import replaced
from rules.games.coasters.actions import COLOURS, TIP_ANGLES, read_face, read_pyramid, read_square
from rules.games.coasters.board import CORNERS, DOT_SPOT, OPENING_COLOURS, SQUARE_NAMES, SQUARES
from rules.games.coasters.hands import add_to_hand, remove_from
from rules.games.coasters.options import BLACK, CAPTURES, DRONES, LEFT, ROUNDS, SCORING, TRIOS
from rules.games.coasters.pieces import BLACK_TRIO, Colour, Pyramid, Size
from rules.games.coasters.state import State

# The spots beside the dot, as seen from the seat behind it.
_LEFT_SPOT, _RIGHT_SPOT = 1, 3

_PARTS = by_name(
    ["coasters", "tip", "board", "hand", "points", "round", "turn", "roll", "moved", "acted"]
)


def start(setup: Setup) -> State:
    empty = State(
        board=(None,) * len(SQUARES),
        hands=((),) * setup.players,
        box=BLACK_TRIO if setup[BLACK] else (),
        last_round=setup[ROUNDS],
        banked=(0,) * setup.players if setup[SCORING] == CAPTURES else (),
    )
    return _read_position(empty, setup.position) if setup.position else _opening(empty, setup)


def write_position(state: State) -> str:
    parts = [f"coasters {' '.join(state.colours)}"]
    if state.tipped:
        parts.append(f"tip {90 * state.tipped}")
    if standing := [f"{it} {SQUARE_NAMES[square]}" for square, it in state.standing().items()]:
        parts.append(f"board {', '.join(standing)}")
    for seat in state.seats:
        if hand := state.hand(seat):
            parts.append(f"hand {seat} {', '.join(map(str, hand))}")
    if any(state.banked):
        parts.append(f"points {' '.join(map(str, state.banked))}")
    parts += [f"round {state.round}", f"turn {state.turn}"]
    if state.face:
        parts.append(f"roll {state.face}")
    if state.half_done:
        parts.append(f"moved {state.moved}" if state.moved else "acted")
    return " / ".join(parts)


def _opening(empty: State, setup: Setup) -> State:
    board = list(empty.board)
    for coaster, colour, side in zip(empty.coasters(), setup[TRIOS], setup[DRONES], strict=True):
        drone, pawn = (_LEFT_SPOT, _RIGHT_SPOT) if side == LEFT else (_RIGHT_SPOT, _LEFT_SPOT)
        for spot, size in (DOT_SPOT, Size.QUEEN), (drone, Size.DRONE), (pawn, Size.PAWN):
            board[coaster.squares[spot]] = Pyramid(colour, size)
    return empty._replace(board=tuple(board))


def _read_position(state: State, text: str) -> State:
    words = Words(text.replace("/", " "))
    given = set()
    while words:
        part = words.choose("a part of a position", _PARTS)
        if part in given and part != "hand":
            raise BadSetup(f"'{part}' is given twice")
        given.add(part)
        state = _read_part(state, part, words)
    _check_turn(state)
    return state


def _check_turn(state: State) -> None:
    # A game that runs out of rounds stops where the next round would have begun.
    if state.out_of_rounds and (state.round > state.last_round + 1 or state.turn > 1 or state.face):
        raise BadSetup(f"round {state.round} is past the last round, which is {state.last_round}")
    if state.half_done and not state.face:
        raise BadSetup("a turn that is half done needs its 'roll'")
    if state.moved and state.acted:
        raise BadSetup("'moved' and 'acted' together make a whole turn; give the next turn instead")
    if state.moved and state.moved not in state.board:
        raise BadSetup(f"the {state.moved} has moved, so it must be on the board")


def _read_part(state: State, part: str, words: Words) -> State:
    match part:
        case "coasters":
            return state._replace(colours=_read_coasters(words))
        case "tip":
            return state._replace(tipped=words.choose("an angle", {"0": 0, **TIP_ANGLES}))
        case "board":
            return _read_board(state, words)
        case "hand":
            return _read_hand(state, words.seat(len(state.seats)), words)
        case "points":
            return _read_points(state, words)
        case "round":
            return state._replace(round=words.take("a round (1 or more)", _round))
        case "turn":
            return state._replace(turn=words.seat(len(state.seats)))
        case "moved":
            return state._replace(moved=read_pyramid(words))
        case "acted":
            return state._replace(acted=True)
    return state._replace(face=read_face(words))


def _read_coasters(words: Words) -> tuple[Colour, ...]:
    unplaced = by_name(OPENING_COLOURS)
    return tuple(unplaced.pop(words.choose(f"a coaster left for {c}", unplaced)) for c in CORNERS)


def _read_board(state: State, words: Words) -> State:
    while words.peek() in COLOURS:
        pyramid, square = read_pyramid(words), read_square(words)
        state = _unboxed(state, pyramid)
        if state.board[square]:
            raise BadSetup(f"two pieces stand on {SQUARE_NAMES[square]}")
        state = state._replace(board=replaced(state.board, square, pyramid))
    return state


def _read_hand(state: State, seat: Seat, words: Words) -> State:
    while words.peek() in COLOURS:
        pyramid = read_pyramid(words)
        state = _unboxed(state, pyramid)
        state = state._replace(hands=add_to_hand(state.hands, pyramid, seat))
    return state


def _read_points(state: State, words: Words) -> State:
    if not state.scores_captures:
        raise BadSetup(f"'points' needs the option scoring = {CAPTURES}")
    points = (words.amount(f"a number of points for seat {seat}") for seat in state.seats)
    return state._replace(banked=tuple(points))


def _unboxed(state: State, pyramid: Pyramid) -> State:
    """Take out a piece that the position is about to place."""
    if pyramid in state.board or state.holder(pyramid):
        raise BadSetup(f"the {pyramid} is listed twice, and there is only one")
    if pyramid.colour is Colour.BLACK and pyramid not in state.box:
        raise BadSetup(f"the {pyramid} needs the option black = true")
    return state._replace(box=remove_from(state.box, pyramid))


def _round(word: str) -> int | None:
    number = whole_number(word)
    return number if number and number > 0 else None
