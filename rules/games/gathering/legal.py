"""The legal actions of a running game, listed lazily."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import chain, repeat

from rules.core import Seat
from rules.games.gathering import actions
from rules.games.gathering.actions import GatheringAction
from rules.games.gathering.board import Piece
from rules.games.gathering.cards import BEARERS, PIECES, Card, Pile, kinds
from rules.games.gathering.movement import courses, destinations
from rules.games.gathering.sight import castable_tiles
from rules.games.gathering.state import Stage, State
from rules.games.gathering.tiles import EAST, NORTH, Tile, Wall

# Cached, because building an action costs more than looking it up.
_move = lru_cache(maxsize=1 << 12)(actions.Move)
_summon = lru_cache(maxsize=1 << 12)(actions.Summon)
_swamp_on = cache(actions.CastSwamp)


def legal_actions(state: State) -> Iterator[GatheringAction]:
    return chain.from_iterable(_groups(state))


def _groups(state: State) -> Iterator[Iterable[GatheringAction]]:
    """Whole groups, since handing on one action at a time is most of the cost of a long list."""
    if state.owed:
        yield map(actions.Deal, kinds(state.mover.deck))
    elif state.stage is Stage.PLACE:
        yield map(actions.Place, placements(state))
    elif state.stage is Stage.OPENING:
        yield (actions.Keep(), actions.Redraw()) if may_redraw(state) else (actions.Keep(),)
    elif state.stage is Stage.DISCARD:
        yield map(actions.Discard, kinds(state.mover.hand))
    else:
        if is_time_to_move(state):
            yield moves(state)
        if state.stage is Stage.CAST:
            yield from (casts(state, card) for card in affordable_cards(state, state.turn))
        if is_time_to_draw(state):
            yield _draws(state)


def _draws(state: State) -> Iterator[GatheringAction]:
    if state.mover.deck or may_reshuffle(state):
        yield actions.Draw(Pile.DECK)
    if state.mover.twin_pile:
        yield actions.Draw(Pile.TWIN)
    if not (state.mover.deck or state.mover.twin_pile):
        yield actions.End()


def is_time_to_move(state: State) -> bool:
    return state.stage is (Stage.CAST if state.settings.cast_first else Stage.MOVE)


def is_time_to_draw(state: State) -> bool:
    if state.stage is Stage.CAST:
        return not (state.settings.cast_first and can_move(state))
    return state.stage is Stage.DRAW and not state.owed


def placements(state: State) -> Iterator[Tile]:
    crowded = not can_place_apart(state)
    return (t for t in _free_tiles(state) if crowded or not enemy_twin_beside(state, t))


def can_place_apart(state: State) -> bool:
    """Whether a twin can be placed anywhere that is not next to an enemy twin."""
    return any(not enemy_twin_beside(state, tile) for tile in _free_tiles(state))


def _free_tiles(state: State) -> Iterator[Tile]:
    """The empty tiles of the home of the player on turn, or of the whole map if it has no homes."""
    dungeon, taken = state.board.dungeon, {piece.tile for piece in state.board.pieces}
    return (tile for tile in dungeon.homes.get(state.turn, dungeon.floor) if tile not in taken)


def enemy_twin_beside(state: State, tile: Tile) -> Piece | None:
    for piece in state.board.pieces:
        if piece.seat != state.turn and piece.tile.touches(tile) and piece.is_twin:
            return piece
    return None


def may_redraw(state: State) -> bool:
    return len(state.mover.hand) > 1


def moves(state: State) -> Iterator[actions.Move]:
    board, owners = state.board, state.board.owners()
    return chain.from_iterable(
        map(_move, repeat(piece.tile), destinations(board, piece, owners))
        for piece in _movers(state)
    )


def can_move(state: State) -> bool:
    """A plain first step usually settles it, which spares a crowded map the list of `owners`."""
    board = state.board
    for piece in _movers(state):
        for course in filter(None, courses(board.dungeon, piece.kind, piece.tile, piece.spells)):
            other = board.piece_on(course[0])
            if course[0] not in board.terrain.cluttered and not (
                other and other.seat == piece.seat
            ):
                return True
    return next(moves(state), None) is not None


def _movers(state: State) -> Iterator[Piece]:
    turn, resting = state.turn, state.resting
    return (piece for piece in state.board.pieces if piece.seat == turn and piece.id not in resting)


def affordable_cards(state: State, seat: Seat) -> list[Card]:
    """The kinds of card in a seat's hand that its mana would pay for."""
    player = state.player(seat)
    return [card for card in kinds(player.hand) if state.settings.cost(card) <= player.mana]


def castable_cards(state: State) -> list[Card]:
    """The kinds of card that the player on turn can cast somewhere, right now."""
    cards = affordable_cards(state, state.turn) if state.stage is Stage.CAST else []
    return [card for card in cards if next(casts(state, card), None)]


def casts(state: State, card: Card) -> Iterator[actions.Cast]:
    """Every way to cast a card, whether or not it is held and can be paid for."""
    board = state.board
    if card in PIECES:
        return map(_summon, repeat(card), castable_tiles(board, state.turn))
    if card in BEARERS:
        return (actions.Enchant(card, p.tile) for p in board.pieces if p.kind in BEARERS[card])
    if card is Card.SWAMP:
        return map(_swamp_on, board.bare_tiles())
    bare = dict.fromkeys(board.bare_tiles())
    return (cast for tile in bare for other, cast in _walls_from(tile) if other in bare)


@cache
def _walls_from(tile: Tile) -> tuple[tuple[Tile, actions.CastWall], ...]:
    """Each tile that a wall may run on to, with its action."""
    others = tile.towards(EAST), tile.towards(NORTH)
    return tuple((other, actions.CastWall(Wall(tile, other))) for other in others)


def may_reshuffle(state: State) -> bool:
    """Whether drawing from the deck would first refill it."""
    player = state.mover
    unused = state.settings.reshuffle and not player.reshuffled
    return unused and not player.deck and bool(player.used_spells)
