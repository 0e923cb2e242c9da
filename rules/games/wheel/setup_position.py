"""Set-up positions: `seat 1 king 1A5 in, 2 pawn, urn, 4 pc / seat 2 king H9 out / added H9`.

A position is a turn under way: its counters have come, and so has its card unless that is `due`.
"""

from dataclasses import dataclass, field

from rules.core import BadSetup, Seat, Words, by_name
from rules.games.wheel.actions import read_bearing, read_square
from rules.games.wheel.cards import HAND_LIMIT, ROLLS, Card
from rules.games.wheel.islands import islands
from rules.games.wheel.options import Settings
from rules.games.wheel.picks import SquarePick
from rules.games.wheel.pieces import Kind, Piece
from rules.games.wheel.position_due import check_due, read_due, write_due
from rules.games.wheel.queries import added_squares, sole_king, vanished_squares
from rules.games.wheel.shop import GOODS, Goods, Tally
from rules.games.wheel.squares import BY_NAME, Square
from rules.games.wheel.state import Due, Inventory, State
from rules.games.wheel.wheel import Wheel
from rules.setup.faults import BadPosition

_FIRST_TURN = 1
MOST_HELD = 1_000_000  # of any one thing but CC
MOST_CC = 10_000_000  # the longest game brings a seat 2,000,000
_PARTS = by_name(["seat", "added", "vanished", "list", "moved", "vanishing", "due", "winner"])
_COUNTERS = ("pc", "cc", "cat-turns")
_HOLDINGS: dict[str, Goods | str] = by_name([*GOODS, *_COUNTERS])


@dataclass
class _Written:
    """A position as it was written, before anything is checked."""

    players: int
    pieces: list[Piece] = field(default_factory=list)
    holdings: dict[tuple[Seat, str], int] = field(default_factory=dict)
    squares: dict[Square, str] = field(default_factory=dict)  # 'added' or 'vanished'
    turn_list: list[Seat] = field(default_factory=list)
    flags: set[str] = field(default_factory=set)
    due: Due | None = None
    winner: Seat | None = None


def read_position(text: str, settings: Settings, players: int) -> State:
    written = _read_parts(Words(text.replace("/", " ")), players)
    seats = range(1, players + 1)
    state = State(
        settings,
        _build_wheel(written),
        inventories=tuple(_inventory(written, seat) for seat in seats),
        turn_list=tuple(written.turn_list or seats),
        turn_number=_FIRST_TURN,
        moved="moved" in written.flags,
        vanishing="vanishing" in written.flags,
        due=written.due,
        next_id=len(written.pieces),
        winner=written.winner,
    )
    if len(set(state.turn_list)) < len(state.turn_list):
        raise BadSetup("nobody is on the turn list twice")
    for piece in written.pieces:
        if piece.placed_in and not (settings.rest and piece.owner == state.turn):
            raise BadSetup(
                f"the {piece.kind} on {piece.square} cannot be resting: "
                "that needs rest = true, and its owner on turn"
            )
    if state.winner and sole_king(state) != state.winner:
        raise BadSetup(f"seat {state.winner} has won only if it owns the only king on the wheel")
    if state.winner and state.due:
        raise BadSetup("nothing is due once the game is won")
    check_due(state)
    return state


def write_position(state: State) -> str:
    parts = [f"seat {seat} {own}" for seat in state.seats if (own := _write_seat(state, seat))]
    for part, items in (
        ("added", added_squares(state)),
        ("vanished", vanished_squares(state)),
        ("list", state.turn_list),
    ):
        if items:
            parts.append(" ".join([part, *map(str, items)]))
    parts += ["moved"] * state.moved + ["vanishing"] * state.vanishing
    if state.due:
        parts.append(write_due(state.due))
    if state.winner:
        parts.append(f"winner {state.winner}")
    return " / ".join(parts)


def _write_seat(state: State, seat: Seat) -> str:
    items = [
        f"{piece.kind} {piece.square} {piece.bearing}" + " resting" * state.is_resting(piece)
        for piece in state.wheel.pieces()
        if piece.owner == seat
    ]
    pc, cc, held, cat_turns = state.inventory(seat)
    counts = zip(_HOLDINGS, (*held.numbers, pc, cc, cat_turns), strict=True)
    return ", ".join([*items, *(f"{count} {name}" for name, count in counts if count)])


def _read_parts(words: Words, players: int) -> _Written:
    written = _Written(players)
    while words:
        part = words.choose("a part of a position", _PARTS)
        if (part == "due" and written.due) or (part == "winner" and written.winner):
            raise BadSetup(f"'{part}' is given twice")
        if part == "due":
            written.due = read_due(words, players)
        elif part == "winner":
            written.winner = words.seat(players)
        elif part in ("moved", "vanishing"):
            written.flags.add(part)
        else:
            _read_items(words, written, part)
    return written


def _read_items(words: Words, written: _Written, part: str) -> None:
    seat = words.seat(written.players) if part in ("seat", "list") else 0
    if part == "list":
        written.turn_list.append(seat)
    while words and words.peek() not in _PARTS:
        if part == "seat":
            _read_holding(words, written, seat)
        elif part == "list":
            written.turn_list.append(words.seat(written.players))
        elif written.squares.setdefault(square := read_square(words), part) != part:
            raise BadSetup(f"{square} is both added and vanished; give only what it is now")


def _read_holding(words: Words, written: _Written, seat: Seat) -> None:
    count = words.count()
    what = words.choose("something that a seat has", _HOLDINGS)
    if count is None and isinstance(what, Kind) and words.peek() in BY_NAME:
        square, bearing = read_square(words), read_bearing(words)
        placed_in = _FIRST_TURN if words.skip("resting") else 0
        written.pieces.append(Piece(0, seat, what, square, bearing, placed_in))
    else:
        total = written.holdings.get((seat, what), 0) + (1 if count is None else count)
        if total > (most := MOST_CC if what == "cc" else MOST_HELD):
            raise BadSetup(f"seat {seat}’s {what} is past the limit of {most:,}")
        written.holdings[seat, what] = total


def _inventory(written: _Written, seat: Seat) -> Inventory:
    *held, pc, cc, cat_turns = (written.holdings.get((seat, name), 0) for name in _HOLDINGS)
    inventory = Inventory(pc, cc, Tally(tuple(held)), cat_turns)
    if inventory.room < 0:
        raise BadSetup(f"seat {seat} holds more than the limit of {HAND_LIMIT} cards")
    if cat_turns > (most := ROLLS[Card.CAT][-1]):
        raise BadSetup(f"seat {seat} has {cat_turns} Cat turns, and a Cat gives at most {most}")
    return inventory


def _build_wheel(written: _Written) -> Wheel:
    wheel = Wheel()
    for _ in range(written.players):
        wheel = wheel.with_board()
    for square in (*written.squares, *(piece.square for piece in written.pieces)):
        if square.board > written.players:
            raise BadSetup(f"there is no board {square.board} with players = {written.players}")
    for square, part in written.squares.items():
        if part == "added" and square.is_original:
            raise BadSetup(f"{square} is there from the start, so it cannot be added")
        wheel = wheel.with_square(square) if part == "added" else wheel.without_square(square)
    if cut_off := islands(wheel):
        raise BadPosition(
            f"no Grin could have reached {cut_off[0]}: "
            "no chain of squares, present or vanished, joins it side by side to a board",
            *map(SquarePick, cut_off),
        )
    # Ids go by square, so that every spelling of a position gives the same state.
    for number, piece in enumerate(sorted(written.pieces, key=lambda piece: piece.square)):
        if not wheel.is_present(piece.square):
            raise BadSetup(f"the {piece.kind} on {piece.square} has no square to stand on")
        if wheel.at(piece.square):
            raise BadSetup(f"two pieces stand on {piece.square}")
        wheel = wheel.with_piece(piece._replace(id=number))
    return wheel
