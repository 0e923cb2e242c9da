"""Why an action is illegal, in the game's words. Nothing here lists the legal actions."""

from rules.core import Seat
from rules.core.text import a, series
from rules.games.gathering import actions, legal
from rules.games.gathering.actions import GatheringAction
from rules.games.gathering.board import Board, Obstacle, Piece
from rules.games.gathering.cards import BEARERS, MOVEMENT, Card, Pile
from rules.games.gathering.movement import HEADINGS, courses, path_to
from rules.games.gathering.sight import caster, lines_towards
from rules.games.gathering.state import HAND_LIMIT, Stage, State
from rules.games.gathering.tiles import Tile, Wall


def objection(state: State, action: GatheringAction) -> str | None:
    return untimely(state, type(action)) or _fault(state, action)


def untimely(state: State, kind: type[GatheringAction]) -> str | None:
    """Why no action of this kind is legal at this point of the game."""
    if state.owed:
        return None if kind is actions.Deal else "a card must be dealt first"
    if kind is actions.Deal:
        return "no card is due to be dealt"
    if state.stage is Stage.PLACE:
        return None if kind is actions.Place else "every twin must be placed first"
    if kind is actions.Place:
        return "the starting twins are all placed: any more are cast from twin cards"
    if state.stage is Stage.OPENING:
        return (
            None
            if kind in (actions.Keep, actions.Redraw)
            else "keep or redraw your opening hand first"
        )
    if kind in (actions.Keep, actions.Redraw):
        return "the opening hands are already settled"
    if state.stage is Stage.DISCARD:
        return (
            None
            if kind is actions.Discard
            else f"the hand limit is {HAND_LIMIT}: discard a card first"
        )
    if kind is actions.Discard:
        return f"you discard only when a draw takes your hand past {HAND_LIMIT} cards"
    return _out_of_order(state, kind)


def _out_of_order(state: State, kind: type[GatheringAction]) -> str | None:
    if kind is actions.Move:
        return None if legal.is_time_to_move(state) else "this turn’s move is over"
    if kind in (actions.Draw, actions.End):
        return None if legal.is_time_to_draw(state) else "you must move a piece first"
    if state.stage is Stage.MOVE:
        return "you must move a piece before you cast"
    return None if state.stage is Stage.CAST else "your move has ended this turn’s casting"


def _fault(state: State, action: GatheringAction) -> str | None:
    match action:
        case actions.Place(tile):
            return (
                no_room_to_stand(state.board, tile)
                or away_from_home(state.board, state.turn, tile)
                or _too_close(state, tile)
            )
        case actions.Deal(card):
            return _not_in_deck(state, card)
        case actions.Keep():
            return None
        case actions.Redraw():
            return None if legal.may_redraw(state) else "a hand of one card must be kept"
        case actions.Move(origin, target):
            return immovable(state, origin) or _unreachable(state.board, origin, target)
        case actions.Draw(pile):
            return _empty_deck(state) if pile is Pile.DECK else _empty_twin_pile(state)
        case actions.End():
            must_draw = state.mover.deck or state.mover.twin_pile
            return "you must draw a card while either pile has one" if must_draw else None
        case actions.Discard(card):
            return _not_held(state, card)
        case _:
            return unplayable(state, action.card) or _bad_target(state, action)


def away_from_home(board: Board, seat: Seat, tile: Tile) -> str | None:
    home = board.dungeon.homes.get(seat)
    if home and tile not in home:
        return f"a twin starts on its own seat’s home tiles, such as {home[0]}, not on {tile}"
    return None


def _too_close(state: State, tile: Tile) -> str | None:
    enemy = legal.enemy_twin_beside(state, tile)
    if enemy and legal.can_place_apart(state):
        return f"a twin may not be placed next to the enemy {enemy}"
    return None


# Moving


def immovable(state: State, tile: Tile) -> str | None:
    """Why whatever is on a tile may not make this turn's move."""
    piece = state.board.piece_on(tile)
    if piece is None:
        return f"there is no piece on {tile}"
    if piece.seat != state.turn:
        return f"the {piece} is not yours"
    if piece.id in state.resting:
        return f"the {piece} was cast, or had a spell cast on it, this turn, so it cannot move"
    return None


def _unreachable(board: Board, origin: Tile, target: Tile) -> str | None:
    piece = board.piece_on(origin)
    assert piece is not None
    if path_to(board, piece, target):
        return None
    if target == origin:
        return f"the {piece} must move to another tile"
    if not board.dungeon.is_floor(target):
        return taken(board, target)
    lines = courses(board.dungeon, piece.kind, piece.tile, piece.spells)
    by_heading = dict(zip(HEADINGS[piece.kind], lines, strict=True))
    if ways := [tiles[: tiles.index(target)] for tiles in by_heading.values() if target in tiles]:
        blocked, straight = _blocked(board, min(ways, key=len), target), origin.heading_to(target)
        if straight in by_heading and target not in by_heading[straight]:
            return f"rock blocks the straight way, and on the way round {blocked}"
        return blocked
    return _off_course(piece, target)


def _blocked(board: Board, way: tuple[Tile, ...], target: Tile) -> str:
    for tile in way:
        if board.obstacle(tile) is Obstacle.SWAMP:
            return f"a piece that enters the swamp on {tile} stops there"
        if board.obstacle(tile):
            return f"{_thing_on(board, tile)} is in the way"
    if friend := board.piece_on(target):
        return f"you cannot capture your own {friend}"
    return "only a creature can break a wall, not a twin"


def _off_course(piece: Piece, target: Tile) -> str:
    refusal = f"{a(piece.kind)} cannot go from {piece.tile} to {target}"
    if not piece.is_twin and piece.tile.heading_to(target) in HEADINGS[piece.kind]:
        return f"{refusal}: rock is in the way"
    if piece.spells:
        refusal += f", even with {series(piece.spell_labels)}"
    return f"{refusal}: it {MOVEMENT[piece.kind]}"


# Casting


def unplayable(state: State, card: Card) -> str | None:
    """Why a card cannot be cast, wherever it is aimed."""
    if fault := _not_held(state, card):
        return fault
    cost, mana = state.settings.cost(card), state.mover.mana
    return f"{card.phrase} costs {cost} mana, and you have {mana}" if cost > mana else None


def _not_held(state: State, card: Card) -> str | None:
    return None if card in state.mover.hand else f"you hold no {card.label} card"


def _bad_target(state: State, cast: actions.Cast) -> str | None:
    match cast:
        case actions.Summon(_, tile):
            return taken(state.board, tile) or _unseen(state, tile)
        case actions.Enchant(spell, tile):
            return _no_bearer(state.board, spell, tile)
        case actions.CastSwamp(tile):
            return taken(state.board, tile)
        case actions.CastWall(wall):
            return no_room_for_wall(state.board, wall)


def _unseen(state: State, tile: Tile) -> str | None:
    if caster(state.board, state.turn, tile):
        return None
    lines = list(lines_towards(state.board, state.turn, tile))
    for line in lines:
        if tile in line.seen:
            return f"{tile} is next to your {line.twin}, and no twin sees it from further off"
    if lines:
        blocker = _thing_on(state.board, lines[0].end)
        return f"your {lines[0].twin} cannot see {tile}: {blocker} is in the way"
    return f"none of your twins sees {tile}: they look along rows, columns and diagonals"


def _no_bearer(board: Board, spell: Card, tile: Tile) -> str | None:
    piece = board.piece_on(tile)
    if piece and piece.kind in BEARERS[spell]:
        return None
    if piece and piece.is_twin:
        return "no spell can be cast on a twin"
    rule = f"{spell.label} is cast on {series(map(a, BEARERS[spell]), 'or')}"
    return f"{rule}, not {a(piece.kind)}" if piece else f"{rule}, and there is no piece on {tile}"


def no_room_for_wall(board: Board, wall: Wall) -> str | None:
    if not wall.is_joined:
        return "a wall needs two tiles side by side in a row or a column"
    return taken(board, wall.first) or taken(board, wall.second)


def no_room_to_stand(board: Board, tile: Tile) -> str | None:
    """Why a piece cannot be set down on a tile. It can be in a swamp."""
    return None if board.obstacle(tile) is Obstacle.SWAMP else taken(board, tile)


def taken(board: Board, tile: Tile) -> str | None:
    """Why a tile is not bare floor."""
    obstacle = board.obstacle(tile)
    if obstacle is Obstacle.ROCK:
        return f"{tile if min(tile) >= 0 else 'everything outside the map'} is rock"
    piece = board.piece_on(tile)
    return obstacle and f"there is already {a(piece.kind if piece else obstacle)} on {tile}"


def _thing_on(board: Board, tile: Tile) -> str:
    piece = board.piece_on(tile)
    return f"the {piece}" if piece else f"the {board.obstacle(tile)} on {tile}"


# Drawing


def _not_in_deck(state: State, card: Card) -> str | None:
    if card is Card.TWIN:
        return "twin cards are never in the deck"
    return None if card in state.mover.deck else f"no {card.label} card is left in the deck"


def _empty_deck(state: State) -> str | None:
    if state.mover.deck or legal.may_reshuffle(state):
        return None
    if state.mover.reshuffled:
        return "your deck is empty, and you have had your one reshuffle"
    if state.settings.reshuffle:
        return "your deck is empty, and you have cast or discarded no spell to refill it with"
    return "your deck is empty"


def _empty_twin_pile(state: State) -> str | None:
    if state.settings.old_edition:
        return "edition 6.0 has no twin cards"
    return None if state.mover.twin_pile else "your twin pile is empty"
