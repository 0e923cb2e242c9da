"""Set-up positions: `seat 1 twin a1, fish c3 ricochet, mana 4 / seat 2 twin h8 / turn 2`.

The clauses between slashes may come in any order. The rules page describes each of them.
"""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import groupby

from rules.core import BadSetup, Seat, Words, by_name
from rules.core.text import a, whole_number
from rules.games.gathering.actions import read_card, read_tile, read_wall
from rules.games.gathering.board import Board, Piece
from rules.games.gathering.cards import BEARERS, PIECES, Card, in_order
from rules.games.gathering.ending import quiet_limit
from rules.games.gathering.objections import no_room_for_wall, taken
from rules.games.gathering.options import PILE_LIMIT, Settings
from rules.games.gathering.state import HAND_LIMIT, MANA_CAP, Player, Stage, State
from rules.games.gathering.turns import first_stage

_CLAUSES = by_name(["seat", "swamp", "wall", "turn", "quiet"])
_HOLDINGS = by_name(["mana", "hand", "deck", "pile", "played", "reshuffled"])
_PIECES = by_name(PIECES)
_STAGES = by_name([Stage.MOVE, Stage.CAST, Stage.DRAW])
_MOST_CARDS = {"hand": HAND_LIMIT, "deck": PILE_LIMIT, "played": 2 * PILE_LIMIT}


def read_position(text: str, opening: State) -> State:
    """The state that `text` sets up, with the map, settings and seats of `opening`."""
    clauses: dict[str, list[Words]] = {name: [] for name in _CLAUSES}
    for words in filter(None, map(Words, re.sub(" ?: ?", " ", text).split("/"))):
        clauses[words.choose("the start of a clause", _CLAUSES)].append(words)
    # Terrain comes first, since a piece may stand in a swamp and a swamp is not laid under one.
    state = opening._replace(board=_read_terrain(opening.board, clauses["swamp"], clauses["wall"]))
    state = _read_seats(state, clauses["seat"])
    for name in ("turn", "quiet"):
        if len(clauses[name]) > 1:
            raise BadSetup(f"'{name}' is given twice")
    for words in clauses["quiet"]:
        state = state._replace(quiet_turns=_read_number(words, "quiet", quiet_limit(state) - 1))
        words.finish()
    return _read_turn(state, next(iter(clauses["turn"]), Words(str(state.survivors[0]))))


def write_position(state: State) -> str:
    terrain = state.board.terrain
    clauses = [f"seat {seat} {_write_seat(state, seat)}" for seat in state.seats]
    if terrain.swamps:
        clauses.append("swamp " + " ".join(map(str, sorted(terrain.swamps))))
    if terrain.walls:
        clauses.append("wall " + ", ".join(f"{w.first} {w.second}" for w in sorted(terrain.walls)))
    if state.quiet_turns:
        clauses.append(f"quiet {state.quiet_turns}")
    return " / ".join([*clauses, f"turn {state.turn} {state.stage}"])


def _write_seat(state: State, seat: Seat) -> str:
    player = state.player(seat)
    if player.out:
        return "out"
    items = [
        " ".join([piece.kind, str(piece.tile), *sorted(piece.spells)])
        for piece in state.board.pieces_of(seat)
    ]
    items += [f"mana {player.mana}", _write_cards("hand", player.hand)]
    items += [_write_cards("deck", player.deck), f"pile {player.twin_pile}"]
    if player.played:
        items.append(_write_cards("played", player.played))
    return ", ".join([*items, "reshuffled"] if player.reshuffled else items)


def _write_cards(heap: str, cards: Iterable[Card | None]) -> str:
    runs = ((card, len(list(run))) for card, run in groupby(cards))
    return " ".join(
        [heap, *(f"{card}:{count}" if count > 1 else f"{card}" for card, count in runs)]
    )


def _read_terrain(board: Board, swamps: list[Words], walls: list[Words]) -> Board:
    for words in swamps:
        while words:
            tile = read_tile(words)
            _refuse(taken(board, tile))
            board = board.with_swamp(tile)
    for words in walls:
        while words:
            wall = read_wall(words)
            _refuse(no_room_for_wall(board, wall))
            board = board.with_wall(wall)
    return board


def _read_seats(state: State, clauses: list[Words]) -> State:
    by_seat: dict[Seat, Words] = {}
    for words in clauses:
        seat = words.seat(len(state.players))
        if by_seat.setdefault(seat, words) is not words:
            raise BadSetup(f"seat {seat} is given twice")
    for seat in state.seats:
        if seat not in by_seat:
            raise BadSetup(f"seat {seat} is missing: give it a twin, or write 'seat {seat} out'")
        words = by_seat[seat]
        if words.skip("out"):
            words.finish()
            state = state.with_player(seat, Player(deck=(), twin_pile=0, out=True))
            continue
        while words and words.peek() not in _HOLDINGS:
            state = _read_piece(words, state, seat)
        if not any(state.board.twins_of(seat)):
            raise BadSetup(f"seat {seat} needs a twin")
        state = state.with_player(seat, _read_holdings(words, state.settings))
    if len(state.survivors) < 2:
        raise BadSetup("at least two seats must still be in the game")
    return state


def _read_piece(words: Words, state: State, seat: Seat) -> State:
    board = state.board
    kind, tile = words.choose("a piece", _PIECES), read_tile(words)
    if board.piece_on(tile) or tile not in board.terrain.swamps:
        _refuse(taken(board, tile))
    spells = set()
    while words.peek() in BEARERS:
        spell = read_card(words)
        if kind not in BEARERS[spell]:
            raise BadSetup(f"{a(kind)} cannot have {spell.label}")
        spells.add(spell)
    piece = Piece(state.next_id, seat, kind, tile, frozenset(spells))
    return state._replace(board=board.with_pieces(piece), next_id=piece.id + 1)


def _read_holdings(words: Words, settings: Settings) -> Player:
    given: set[str] = set()
    heaps: dict[str, list[Card]] = {heap: [] for heap in _MOST_CARDS}
    numbers = {"mana": 0}
    while words:
        name = words.choose("something that a seat holds", _HOLDINGS)
        if name in given:
            raise BadSetup(f"'{name}' is given twice for one seat")
        given.add(name)
        if name in heaps:
            heaps[name] = _read_cards(words, name)
        elif name != "reshuffled":
            numbers[name] = _read_number(words, name, MANA_CAP if name == "mana" else PILE_LIMIT)
    drawn: Counter[Card | None] = Counter(heaps["hand"] + heaps["played"])
    deck = heaps["deck"] if "deck" in given else (Counter(settings.deck) - drawn).elements()
    player = Player(
        deck=in_order(deck),
        twin_pile=numbers.get("pile", max(settings.twin_cards - drawn[Card.TWIN], 0)),
        hand=in_order(heaps["hand"]),
        mana=numbers["mana"],
        played=tuple(heaps["played"]),
        reshuffled="reshuffled" in given,
    )
    if Card.TWIN in player.deck:
        raise BadSetup("twin cards are never in the deck")
    if settings.old_edition and (player.twin_pile or drawn[Card.TWIN]):
        raise BadSetup("edition 6.0 has no twin cards")
    return player


def _read_cards(words: Words, heap: str) -> list[Card]:
    cards: list[Card] = []
    while words and words.peek() not in _HOLDINGS:
        card = read_card(words)
        count = 1 if (given := words.count()) is None else given
        if len(cards) + count > _MOST_CARDS[heap]:
            raise BadSetup(f"'{heap}' is past the limit of {_MOST_CARDS[heap]:,} cards")
        cards += [card] * count
    return cards


def _read_turn(state: State, words: Words) -> State:
    state = state._replace(turn=words.seat(len(state.players)))
    if state.mover.out:
        raise BadSetup(f"seat {state.turn} is out, so it cannot be on turn")
    stage = words.choose("a step", _STAGES) if words else first_stage(state)
    words.finish()
    if stage is Stage.MOVE and state.settings.cast_first:
        raise BadSetup("a cast-first turn is at 'cast' until its move, and at 'draw' after it")
    if stage is Stage.DRAW and not state.settings.cast_first:
        raise BadSetup("a move-first turn is at 'move' until its move, and at 'cast' after it")
    return state._replace(stage=first_stage(state) if stage is Stage.MOVE else stage)


def _read_number(words: Words, name: str, most: int) -> int:
    number = words.take(f"a number for '{name}'", whole_number)
    if not 0 <= number <= most:
        raise BadSetup(f"'{name}' is from 0 to {most}, not {number}")
    return number


def _refuse(cause: str | None) -> None:
    if cause:
        raise BadSetup(cause)
