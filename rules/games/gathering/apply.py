"""What a legal action does."""

from rules.core import Event, Events, Transition
from rules.games.gathering import actions, events
from rules.games.gathering.actions import GatheringAction
from rules.games.gathering.board import Piece
from rules.games.gathering.cards import OPENING_HAND, SPELLS, Card, Pile, in_order, without
from rules.games.gathering.movement import path_to
from rules.games.gathering.sight import caster
from rules.games.gathering.state import HAND_LIMIT, STARTING_TWINS, Stage, State
from rules.games.gathering.tiles import Tile
from rules.games.gathering.turns import begin_turn, end_turn


def apply_unchecked(state: State, action: GatheringAction) -> Transition[State]:
    match action:
        case actions.Place(tile):
            return _place(state, tile)
        case actions.Deal(card):
            return _deal(state, card)
        case actions.Keep():
            return _keep(state)
        case actions.Redraw():
            return _redraw(state)
        case actions.Move(origin, target):
            return _move(state, origin, target)
        case actions.Draw() | actions.End():
            return _draw_or_end(state, action)
        case actions.Discard(card):
            return end_turn(_spend_card(state, card, 0), events.Discarded(state.turn, card))
        case _:
            return _cast(state, action)


# Setting up


def _place(state: State, tile: Tile) -> Transition[State]:
    state, twin = _new_piece(state, Card.TWIN, tile)
    state = state._replace(turn=state.turn % len(state.players) + 1)
    if len(state.board.pieces) == STARTING_TWINS * len(state.players):
        state = state._replace(stage=Stage.OPENING, owed=OPENING_HAND)
    return state, (events.Placed(twin),)


def _keep(state: State) -> Transition[State]:
    kept = events.Kept(state.turn, len(state.mover.hand))
    if state.turn == len(state.players):
        return begin_turn(state, 1, kept)
    return state._replace(turn=state.turn + 1, owed=OPENING_HAND), (kept,)


def _redraw(state: State) -> Transition[State]:
    player = state.mover
    owed = OPENING_HAND - player.redraws
    deck = in_order(player.deck + player.hand)
    state = state.with_mover(player._replace(deck=deck, hand=(), redraws=player.redraws + 1))
    return state._replace(owed=owed), (events.Redrew(state.turn, owed),)


# Moving


def _move(state: State, origin: Tile, target: Tile) -> Transition[State]:
    board = state.board
    piece, captive = board.piece_on(origin), board.piece_on(target)
    assert piece is not None
    path = path_to(board, piece, target)
    assert path is not None
    moved = piece._replace(tile=target)
    happened: Events = (events.Moved(piece, moved, path, captive),)

    if wall := board.terrain.wall_on.get(target):
        board = board.without_wall(wall).with_pieces(gone=[piece])
        happened += (events.WallBroken(wall, moved),)
    else:
        board = board.with_pieces(moved, gone=[piece, captive] if captive else [piece])
    if captive and captive.is_twin:
        army = tuple(board.pieces_of(captive.seat))
        board = board.with_pieces(gone=army)
        state = state.with_player(captive.seat, state.player(captive.seat)._replace(out=True))
        happened += (events.Eliminated(captive.seat, army),)

    stage = Stage.DRAW if state.settings.cast_first else Stage.CAST
    eventful = state.eventful or bool(captive or wall)
    state = state._replace(board=board, stage=stage, eventful=eventful, resting=frozenset())
    return state, happened


# Casting


def _cast(state: State, cast: actions.Cast) -> Transition[State]:
    cost = state.settings.cost(cast.card)
    state = _spend_card(state, cast.card, cost)._replace(eventful=True)
    paid = events.Paid(state.turn, cast.card, cost, state.mover.mana)
    state, effect = _take_effect(state, cast)
    return state, (paid, effect)


def _take_effect(state: State, cast: actions.Cast) -> tuple[State, Event]:
    board, seat = state.board, state.turn
    match cast:
        case actions.Summon(card, tile):
            twin = caster(board, seat, tile)
            assert twin is not None
            state, piece = _new_piece(state, card, tile)
            return _rest(state, piece), events.Summoned(piece, twin)
        case actions.Enchant(spell, tile):
            bearer = board.piece_on(tile)
            assert bearer is not None
            piece = bearer._replace(spells=bearer.spells ^ {spell})
            state = state._replace(board=board.with_pieces(piece, gone=[bearer]))
            return _rest(state, piece), events.Enchanted(seat, spell, piece)
        case actions.CastSwamp(tile):
            return state._replace(board=board.with_swamp(tile)), events.SwampCast(seat, tile)
        case actions.CastWall(wall):
            return state._replace(board=board.with_wall(wall)), events.WallCast(seat, wall)


def _new_piece(state: State, kind: Card, tile: Tile) -> tuple[State, Piece]:
    piece = Piece(state.next_id, state.turn, kind, tile)
    return state._replace(board=state.board.with_pieces(piece), next_id=piece.id + 1), piece


def _rest(state: State, piece: Piece) -> State:
    """Bar a piece from this turn's move, if that is still to come."""
    if state.settings.cast_first and piece.seat == state.turn:
        return state._replace(resting=state.resting | {piece.id})
    return state


def _spend_card(state: State, card: Card, cost: int) -> State:
    player = state.mover
    hand, played = without(player.hand, card), (*player.played, card)
    return state.with_mover(player._replace(hand=hand, played=played, mana=player.mana - cost))


# Drawing


def _draw_or_end(state: State, action: actions.Draw | actions.End) -> Transition[State]:
    seat, player = state.turn, state.mover
    unmoved = state.settings.cast_first and state.stage is Stage.CAST
    happened: Events = (events.MoveSkipped(seat),) if unmoved else ()
    state = state._replace(stage=Stage.DRAW)
    if isinstance(action, actions.End):
        return end_turn(state, *happened, events.DrawSkipped(seat))
    drew = events.Drew(seat, action.pile)
    if action.pile is Pile.TWIN:
        state = state.with_mover(player._replace(twin_pile=player.twin_pile - 1))
        return _receive(state, Pile.TWIN, Card.TWIN, *happened, drew)
    if not player.deck:
        spells = player.used_spells
        others = tuple(card for card in player.played if card not in SPELLS)
        player = player._replace(deck=in_order(spells), played=others, reshuffled=True)
        happened += (events.Reshuffled(seat, spells),)
    return state.with_mover(player)._replace(owed=1), (*happened, drew)


def _deal(state: State, card: Card) -> Transition[State]:
    state = state.with_mover(state.mover._replace(deck=without(state.mover.deck, card)))
    return _receive(state._replace(owed=state.owed - 1), Pile.DECK, card)


def _receive(state: State, pile: Pile, card: Card, *earlier: Event) -> Transition[State]:
    hand = in_order((*state.mover.hand, card))
    state = state.with_mover(state.mover._replace(hand=hand))
    happened = (*earlier, events.Dealt(state.turn, pile, card))
    if state.stage is Stage.OPENING:
        return state, happened
    if len(hand) > HAND_LIMIT:
        return state._replace(stage=Stage.DISCARD), happened
    return end_turn(state, *happened)
