"""Set-up positions: `seat 1 twin a1, fish c3 ricochet, mana 4 / seat 2 twin h8 / turn 2`.

The clauses between slashes may come in any order. The rules page describes each of them.
"""

import re
from collections import Counter

from rules.core import BadSetup, Seat, Words, by_name
from rules.core.text import a, whole_number
from rules.games.gathering.actions import read_card, read_tile, read_wall
from rules.games.gathering.board import Board, Piece
from rules.games.gathering.cards import BEARERS, OPENING_HAND, PIECES, PILE_LIMIT, Card, in_order
from rules.games.gathering.ending import quiet_limit
from rules.games.gathering.objections import no_room_for_wall, no_room_to_stand, taken
from rules.games.gathering.options import Settings
from rules.games.gathering.position_steps import STEPS, at_step
from rules.games.gathering.state import ELIMINATED, HAND_LIMIT, MANA_CAP, Player, Stage, State
from rules.setup.faults import refuse_if

_SINGLE_CLAUSES = ("turn", "quiet", "eventful", "redraws")
_CLAUSES = by_name(["seat", "swamp", "wall", *_SINGLE_CLAUSES])
_HOLDINGS = by_name(["mana", "hand", "deck", "pile", "played", "reshuffled"])
_PIECES = by_name(PIECES)
_MOST_CARDS = {"hand": HAND_LIMIT, "deck": PILE_LIMIT, "played": 2 * PILE_LIMIT}


def read_position(text: str, opening: State) -> State:
    """The state that `text` sets up, with the map, settings and seats of `opening`."""
    clauses: dict[str, list[Words]] = {name: [] for name in _CLAUSES}
    for words in filter(None, map(Words, re.sub(" ?: ?", " ", text).split("/"))):
        clauses[words.choose("the start of a clause", _CLAUSES)].append(words)
    for name in _SINGLE_CLAUSES:
        if len(clauses[name]) > 1:
            raise BadSetup(f"'{name}' is given twice")
    turn = step = None
    for words in clauses["turn"]:
        turn = words.seat(len(opening.players))
        step = words.choose("a step", STEPS) if words else None
    # Terrain comes first, since a piece may stand in a swamp and a swamp is not laid under one.
    state = opening._replace(board=_read_terrain(opening.board, clauses["swamp"], clauses["wall"]))
    state = _read_seats(state, clauses["seat"], turn if step is Stage.DISCARD else None)
    state = state._replace(turn=turn or state.survivors[0], eventful=bool(clauses["eventful"]))
    for words in clauses["quiet"]:
        state = state._replace(quiet_turns=_read_number(words, "quiet", quiet_limit(state)))
    for words in clauses["redraws"]:
        redraws = _read_number(words, "redraws", OPENING_HAND)
        state = state.with_mover(state.mover._replace(redraws=redraws))
    for name in _SINGLE_CLAUSES:
        for words in clauses[name]:
            words.finish()
    return at_step(state, step)


def _read_terrain(board: Board, swamps: list[Words], walls: list[Words]) -> Board:
    for words in swamps:
        while words:
            tile = read_tile(words)
            if tile not in board.dungeon.swamps:  # the map's own may be listed too
                refuse_if(taken(board, tile))
            board = board.with_swamp(tile)
    for words in walls:
        while words:
            wall = read_wall(words)
            refuse_if(no_room_for_wall(board, wall))
            board = board.with_wall(wall)
    return board


def _read_seats(state: State, clauses: list[Words], discarding: Seat | None) -> State:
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
            state = state.with_player(seat, ELIMINATED)
            continue
        while words and words.peek() not in _HOLDINGS:
            state = _read_piece(words, state, seat)
        most = _MOST_CARDS | {"hand": HAND_LIMIT + (seat == discarding)}
        state = state.with_player(seat, _read_holdings(words, state.settings, seat, most))
    if not state.survivors:
        raise BadSetup("at least one seat must still be in the game")
    return state


def _read_piece(words: Words, state: State, seat: Seat) -> State:
    board = state.board
    kind, tile = words.choose("a piece", _PIECES), read_tile(words)
    refuse_if(no_room_to_stand(board, tile))
    spells = set()
    while words.peek() in BEARERS:
        spell = read_card(words)
        if kind not in BEARERS[spell]:
            raise BadSetup(f"{a(kind)} cannot have {spell.label}")
        spells.add(spell)
    piece = Piece(state.next_id, seat, kind, tile, frozenset(spells))
    if words.skip("resting"):
        state = state._replace(resting=state.resting | {piece.id})
    return state._replace(board=board.with_pieces(piece), next_id=piece.id + 1)


def _read_holdings(
    words: Words, settings: Settings, seat: Seat, most_cards: dict[str, int]
) -> Player:
    given: set[str] = set()
    heaps: dict[str, list[Card]] = {heap: [] for heap in most_cards}
    numbers = {"mana": 0}
    while words:
        name = words.choose("something that a seat holds", _HOLDINGS)
        if name in given:
            raise BadSetup(f"'{name}' is given twice for one seat")
        given.add(name)
        if name in heaps:
            heaps[name] = _read_cards(words, f"seat {seat}’s {name}", most_cards[name])
        elif name != "reshuffled":
            numbers[name] = _read_number(words, name, MANA_CAP if name == "mana" else PILE_LIMIT)
    drawn: Counter[Card | None] = Counter(heaps["hand"] + heaps["played"])
    deck = heaps["deck"] if "deck" in given else (Counter(settings.deck(seat)) - drawn).elements()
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


def _read_cards(words: Words, heap: str, most: int) -> list[Card]:
    cards: list[Card] = []
    while words and words.peek() not in _HOLDINGS:
        card = read_card(words)
        count = 1 if (given := words.count()) is None else given
        if len(cards) + count > most:
            raise BadSetup(f"{heap} is past the limit of {most:,} cards")
        cards += [card] * count
    return cards


def _read_number(words: Words, name: str, most: int) -> int:
    number = words.take(f"a number for '{name}'", whole_number)
    if not 0 <= number <= most:
        raise BadSetup(f"'{name}' is from 0 to {most}, not {number}")
    return number
