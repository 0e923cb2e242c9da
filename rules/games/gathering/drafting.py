"""The edits that the position editor makes to a state."""

from collections.abc import Iterable
from dataclasses import replace
from random import Random
from typing import NamedTuple, TypeAlias, TypeVar

from rules.core import BadSetup, Pick, Seat
from rules.games.gathering.board import Board, Piece
from rules.games.gathering.cards import BEARERS, Card, in_order
from rules.games.gathering.ending import outcome
from rules.games.gathering.objections import no_room_for_wall, no_room_to_stand
from rules.games.gathering.picks import PiecePick, TilePick, WallPick
from rules.games.gathering.position_steps import at_step
from rules.games.gathering.queries import unseen_cards
from rules.games.gathering.state import ELIMINATED, Player, Stage, State
from rules.games.gathering.tiles import Tile
from rules.setup.drafting import Drafting
from rules.setup.faults import refuse_if

C = TypeVar("C", bound=Card | None)


class Creature(NamedTuple):
    seat: Seat
    kind: Card
    spells: frozenset[Card] = frozenset()
    is_resting: bool = False


Thing: TypeAlias = Creature | Card  # a card is a swamp or a wall


class GatheringDrafting(Drafting[State, Thing]):
    def emptied(self, opening: State) -> State:
        return _at_start_of_turn(opening)

    def floor(self, state: State) -> Iterable[Pick]:
        return map(TilePick, state.board.dungeon.floor)

    def thing_at(self, state: State, pick: Pick) -> Thing | None:
        if not isinstance(pick, PiecePick | TilePick):
            return None
        terrain = state.board.terrain
        if piece := state.board.piece_on(pick.tile):
            return Creature(piece.seat, piece.kind, piece.spells, piece.id in state.resting)
        if pick.tile in terrain.wall_on:
            return Card.WALL
        return Card.SWAMP if pick.tile in terrain.swamps - terrain.dungeon.swamps else None

    def put(self, state: State, thing: Thing, place: Pick) -> tuple[State, Pick]:
        board = state.board
        if isinstance(place, WallPick):
            refuse_if(no_room_for_wall(board, place.wall))
            return state._replace(board=board.with_wall(place.wall)), place
        assert isinstance(place, PiecePick | TilePick)
        refuse_if(no_room_to_stand(_without_piece(board, place.tile), place.tile))
        if isinstance(thing, Creature):
            return _with_creature(state, thing, place.tile), PiecePick(place.tile)
        return state._replace(board=board.with_swamp(place.tile)), place

    def without(self, state: State, pick: Pick) -> State:
        if not isinstance(pick, PiecePick | TilePick):
            return state
        board, terrain = state.board, state.board.terrain
        if board.piece_on(pick.tile):
            return state._replace(board=_without_piece(board, pick.tile))
        if wall := terrain.wall_on.get(pick.tile):
            return state._replace(board=board.without_wall(wall))
        if pick.tile in terrain.dungeon.swamps:
            raise BadSetup(f"the swamp on {pick.tile} is part of the map")
        drained = replace(terrain, swamps=terrain.swamps - {pick.tile})
        return state._replace(board=board._replace(terrain=drained))

    def with_turn(self, state: State, seat: Seat) -> State:
        return state._replace(turn=seat)

    def settled(self, before: State, after: State) -> State:
        """An edit that outgrows the game's set-up, or undoes its end, starts an ordinary turn."""
        is_outgrown = before.stage is after.stage and _is_set_up(before) and not _is_set_up(after)
        if is_outgrown or (outcome(before) and not outcome(after)):
            after = _at_start_of_turn(after)
        own = {piece.id for piece in after.board.pieces_of(after.turn)}
        counted = after.turn if after.stage is Stage.OPENING else None
        seats = enumerate(after.players, start=1)
        players = tuple(it if seat == counted else it._replace(redraws=0) for seat, it in seats)
        return after._replace(players=players, resting=after.resting & own)

    def dealt_afresh(self, seen: State, rng: Random) -> State:
        return seen._replace(
            players=tuple(_with_guessed_cards(seen, seat, rng) for seat in seen.seats)
        )


def with_seat_out(state: State, seat: Seat, is_out: bool) -> State:
    """A seat that is out has no pieces, and is not on turn while another could be."""
    if not is_out:
        fresh = Player.opening(state.settings, seat)
        return state.with_player(seat, fresh) if state.player(seat).out else state
    board = state.board.with_pieces(gone=state.board.pieces_of(seat))
    state = state.with_player(seat, ELIMINATED)._replace(board=board)
    return state._replace(turn=state.survivors[0]) if state.mover.out and state.survivors else state


def with_step(state: State, step: str) -> State:
    """`step` is one of `STEPS`. What a first hand still lacks is for the reader to work out."""
    if step in list(Stage):
        return state._replace(stage=Stage(step), owed=0)
    return state._replace(stage=Stage.DRAW, owed=1)


def with_cards(state: State, seat: Seat, heap: str, card: Card, count: int) -> State:
    """Set how many of a card are in a `hand`, a `deck`, or `played`.

    A card that is held or spent comes off the deck or the twin pile, and goes back there.
    """
    player = state.player(seat)
    added = count - getattr(player, heap).count(card)
    if heap == "deck":
        return state.with_player(
            seat, player._replace(deck=in_order(_plus(player.deck, card, added)))
        )
    if card is Card.TWIN:
        player = player._replace(twin_pile=max(0, player.twin_pile - added))
    else:
        player = player._replace(deck=in_order(_plus(player.deck, card, -added)))
    if heap == "hand":
        return state.with_player(
            seat, player._replace(hand=in_order(_plus(player.hand, card, added)))
        )
    return state.with_player(seat, player._replace(played=_plus(player.played, card, added)))


def _plus(cards: tuple[C, ...], card: C, number: int) -> tuple[C, ...]:
    """With more of a card at the end, or without as many of its last as there are."""
    last = [at for at, it in enumerate(cards) if it is card][number:] if number < 0 else ()
    return (*(it for at, it in enumerate(cards) if at not in last), *[card] * number)


def _with_creature(state: State, creature: Creature, tile: Tile) -> State:
    seat, kind, spells, is_resting = creature
    piece = Piece(
        state.next_id, seat, kind, tile, frozenset(s for s in spells if kind in BEARERS[s])
    )
    return with_seat_out(state, seat, is_out=False)._replace(
        board=_without_piece(state.board, tile).with_pieces(piece),
        resting=state.resting | {piece.id} if is_resting else state.resting,
        next_id=piece.id + 1,
    )


def _without_piece(board: Board, tile: Tile) -> Board:
    return board.with_pieces(gone=filter(None, [board.piece_on(tile)]))


def _at_start_of_turn(state: State) -> State:
    return state._replace(stage=Stage.CAST if state.settings.cast_first else Stage.MOVE, owed=0)


def _is_set_up(state: State) -> bool:
    """Whether it is a position that placing the twins or dealing the first hands could reach."""
    try:
        return state.stage in (Stage.PLACE, Stage.OPENING) and bool(at_step(state, state.stage))
    except BadSetup:
        return False


def _with_guessed_cards(seen: State, seat: Seat, rng: Random) -> Player:
    player = seen.player(seat)
    if None not in player.hand + player.deck:
        return player
    cards, hidden = [*unseen_cards(seen, seat)], player.hand.count(None)
    rng.shuffle(cards)
    hand = in_order([*filter(None, player.hand), *cards[:hidden]])
    return player._replace(hand=hand, deck=in_order(cards[hidden:][: len(player.deck)]))


DRAFTING = GatheringDrafting()
