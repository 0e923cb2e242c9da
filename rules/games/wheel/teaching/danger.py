"""What each rival could take in one turn: as things stand, with a Record, or with a new piece."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from rules.coach.danger import Danger, Threat, Threats
from rules.core import Names, Picks, Seat
from rules.core.text import a, counted, series
from rules.games.wheel.cards import ROLLS, Card
from rules.games.wheel.legal import can_get, placing_squares, ready_pieces
from rules.games.wheel.movement import attacks, neighbours, path
from rules.games.wheel.picks import SquarePick
from rules.games.wheel.pieces import BEARINGS, KINDS, Bearing, Kind, Piece
from rules.games.wheel.squares import Line, Square
from rules.games.wheel.state import PickDue, RollDue, State
from rules.games.wheel.turns import begin_turn

# A piece in danger, the words that follow the rival's name, and the lines to draw.
_Way: TypeAlias = tuple[Piece, str, list[Line]]


def find_threats(state: State, seat: Seat, names: Names) -> Threats:
    mine = [piece for piece in state.wheel.pieces() if piece.owner == seat]
    if state.winner or not mine:
        return ()
    threats = []
    for rival in state.seats:
        if rival == seat:
            continue
        turn = _next_chance(state, rival)
        for ways in (_attacks, _records, _placements):
            for prey, words, lines in ways(turn, mine):
                route: tuple[Picks, ...] = tuple(tuple(map(SquarePick, line)) for line in lines)
                place = SquarePick(prey.square)
                threats.append(Threat(Danger.CAPTURE, place, rival, names(rival) + words, route))
    return tuple(threats)


def record_threat(state: State, rival: Seat, prey: Piece) -> str | None:
    """The words that follow the rival's name, if a Record could turn a pawn onto this piece."""
    return next((words for _, words, _ in _records(_next_chance(state, rival), [prey])), None)


def _next_chance(state: State, rival: Seat) -> State:
    """The turn in which the rival can next move. One who is off the list can always rejoin."""
    if state.turn == rival and not state.moved:
        return state
    return begin_turn(state._replace(turn_list=(rival,)))[0]


def _attacks(turn: State, mine: list[Piece]) -> Iterator[_Way]:
    reach = {piece: _reach(turn, piece) for piece in ready_pieces(turn)}
    for prey in mine:
        if attackers := [piece for piece, squares in reach.items() if prey.square in squares]:
            who = series((f"{piece.kind} on {piece.square}" for piece in attackers), "or")
            lines = [path(turn.wheel, piece, prey.square) for piece in attackers]
            yield prey, f"’s {who} could take this {prey.kind}.", lines


def _records(turn: State, mine: list[Piece]) -> Iterator[_Way]:
    ways: dict[Piece, _Way] = {}
    for pawn in (piece for piece in ready_pieces(turn) if piece.kind is Kind.PAWN):
        already = _reach(turn, pawn)
        gained = {roll: _reach(turn, pawn, roll) - already for roll in _record_rolls(turn)}
        for prey in mine:
            if rolls := [roll for roll, squares in gained.items() if prey.square in squares]:
                words = (
                    f" could turn the pawn on {pawn.square} with a Record, on a roll of "
                    f"{series(rolls, 'or')}, and take this {prey.kind}."
                )
                ways.setdefault(prey, (prey, words, [(pawn.square, prey.square)]))
    yield from ways.values()


def _record_rolls(turn: State) -> Sequence[int]:
    if can_get(turn, Card.RECORD) or turn.due == RollDue(turn.turn, Card.RECORD):
        return ROLLS[Card.RECORD]
    return (turn.due.quarters,) if isinstance(turn.due, PickDue) else ()


def _reach(turn: State, piece: Piece, quarters: int = 0) -> set[Square]:
    return set(attacks(turn.wheel, piece.kind, piece.square, piece.bearing.turned(quarters)))


def _placements(turn: State, mine: list[Piece]) -> Iterator[_Way]:
    """A new piece captures at once, after any others that give it a foothold, unless it rests."""
    kinds = [] if turn.settings.rest else [kind for kind in KINDS if can_get(turn, kind)]
    most = {kind: _most_placed(turn, kind) for kind in kinds}
    chains = _chains(turn, max(most.values(), default=0))
    for prey in mine:
        strikes = [
            (chains[post], kind)
            for kind in kinds
            for post in _posts(turn, kind, prey.square)
            if post in chains and len(chains[post]) <= most[kind]
        ]
        if strikes:
            # The shortest chain cannot stand in its own way: a link there would be a nearer post.
            chain, kind = min(strikes, key=lambda it: (len(it[0]), turn.settings.prices[it[1]]))
            post, links = chain[-1], len(chain) - 1
            first = f"{counted(links, 'piece')} for a foothold, then " if links else ""
            words = f" could place {first}{a(kind)} on {post}, and take this {prey.kind}."
            yield prey, words, [(*chain, prey.square)]


def _most_placed(turn: State, kind: Kind) -> int:
    """How many pieces the player on turn could place, if one of them is of this kind."""
    inventory, prices = turn.inventory(turn.turn), turn.settings.prices
    held, cheapest = sum(inventory.held[it] for it in KINDS), min(prices[it] for it in KINDS)
    if inventory.held[kind]:
        return held + inventory.pc // cheapest
    return held + 1 + (inventory.pc - prices[kind]) // cheapest


def _chains(turn: State, longest: int) -> dict[Square, Line]:
    """For each square, the fewest placements that end on it, each a foothold for the next."""
    wheel = turn.wheel
    newest = placing_squares(turn) if longest else []
    chains: dict[Square, Line] = {square: (square,) for square in newest}
    for square in newest:  # it grows as it is read, from the nearest squares outward
        for beside in neighbours(wheel, square) if len(chains[square]) < longest else ():
            if beside not in chains and wheel.is_present(beside) and not wheel.at(beside):
                chains[beside] = (*chains[square], beside)
                newest.append(beside)
    return chains


def _posts(turn: State, kind: Kind, target: Square) -> Iterator[Square]:
    """Where a piece would attack `target` from. Attacks run both ways, given the right bearing."""
    for bearing in BEARINGS if kind is Kind.PAWN else (Bearing.IN,):
        yield from attacks(turn.wheel, kind, target, bearing)
