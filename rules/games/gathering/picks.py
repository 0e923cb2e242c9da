"""What a player points at: a piece and then a tile, a card and then its target, or one thing."""

from dataclasses import dataclass

from rules.core import Pick, Picks, Seat
from rules.core.text import series
from rules.games.gathering import actions
from rules.games.gathering.actions import GatheringAction
from rules.games.gathering.cards import BEARERS, PIECES, Card, Pile
from rules.games.gathering.legal import castable_cards, is_time_to_draw, may_redraw, may_reshuffle
from rules.games.gathering.objections import immovable, objection, taken, unplayable, untimely
from rules.games.gathering.state import HAND_LIMIT, Stage, State
from rules.games.gathering.tiles import Tile, Wall


@dataclass(frozen=True, slots=True)
class CardPick(Pick):
    """Any card of this kind in the player's own hand."""

    card: Card

    def __str__(self) -> str:
        return f"{self.card.label} card"


@dataclass(frozen=True, slots=True)
class PiecePick(Pick):
    """A piece to move, or to cast a spell on. A piece to capture is picked by its tile."""

    tile: Tile

    def __str__(self) -> str:
        return f"piece on {self.tile}"


@dataclass(frozen=True, slots=True)
class TilePick(Pick):
    tile: Tile

    def __str__(self) -> str:
        return str(self.tile)


@dataclass(frozen=True, slots=True)
class WallPick(Pick):
    """Both tiles of a wall that is yet to be cast."""

    wall: Wall

    def __str__(self) -> str:
        return f"wall on {self.wall}"


@dataclass(frozen=True, slots=True)
class PilePick(Pick):
    """One of the player's own two piles."""

    pile: Pile

    def __str__(self) -> str:
        return self.pile.label


@dataclass(frozen=True, slots=True)
class ButtonPick(Pick):
    """An action with nothing on the table to point at."""

    action: actions.Keep | actions.Redraw | actions.End

    def __str__(self) -> str:
        return "End turn" if isinstance(self.action, actions.End) else str(self.action).capitalize()


def picks(action: GatheringAction) -> Picks:
    match action:
        case actions.Place(tile):
            return (TilePick(tile),)
        case actions.Move(origin, target):
            return PiecePick(origin), TilePick(target)
        case actions.Summon() | actions.CastSwamp():
            return CardPick(action.card), TilePick(action.tile)
        case actions.Enchant(card, tile):
            return CardPick(card), PiecePick(tile)
        case actions.CastWall(wall):
            return CardPick(Card.WALL), WallPick(wall)
        case actions.Draw(pile):
            return (PilePick(pile),)
        case actions.Discard(card) | actions.Deal(card):
            return (CardPick(card),)
        case _:
            return (ButtonPick(action),)


def prompt(state: State, chosen: Picks = ()) -> str:
    """What the player on turn should do next, having picked `chosen`."""
    match chosen:
        case (PiecePick(tile),):
            return f"choose where the {state.board.piece_on(tile)} goes"
        case (CardPick(card),) if card in PIECES:
            return f"choose a tile for the {card}: one that a twin of yours sees and is not next to"
        case (CardPick(card),) if card in BEARERS:
            return f"choose anyone’s {series(BEARERS[card], 'or')} for {card.label}"
        case (CardPick(Card.SWAMP),):
            return "choose an empty tile for the swamp"
        case (CardPick(Card.WALL),):
            return "point between two empty tiles, and click to cast the wall"
    return _first_prompt(state)


def _first_prompt(state: State) -> str:
    if state.owed:
        return "wait for the deal"
    if state.stage is Stage.PLACE:
        home = " of your home" if state.board.dungeon.homes else ""
        return f"choose a tile{home} for a twin"
    if state.stage is Stage.OPENING:
        return "keep this hand, or redraw it" if may_redraw(state) else "keep your last card"
    if state.stage is Stage.DISCARD:
        return f"choose a card to discard: the hand limit is {HAND_LIMIT}"
    if not is_time_to_draw(state):
        finish = "move a piece"
    elif state.mover.deck or state.mover.twin_pile:
        finish = "draw from a pile to end your turn"
    else:
        finish = "draw to reshuffle, or end your turn" if may_reshuffle(state) else "end your turn"
    return f"cast a card, or {finish}" if castable_cards(state) else finish


def why_not(state: State, seat: Seat, chosen: Picks) -> str:
    if state.player(seat).out:
        return "you are out of this game"
    if seat != state.turn:
        return "it is not your turn"
    attempt = _attempt(state, chosen)
    reason = objection(state, attempt) if attempt else _why_not_begun(state, chosen)
    return reason or prompt(state, chosen[:-1])


def _attempt(state: State, chosen: Picks) -> GatheringAction | None:
    """The whole action that a player most likely meant. A piece and its tile mean the same."""
    match chosen:
        case (TilePick(tile) | PiecePick(tile),) if state.stage is Stage.PLACE:
            return actions.Place(tile)
        case (CardPick(card),) if state.stage is Stage.DISCARD:
            return actions.Discard(card)
        case (PilePick(pile),):
            return actions.Draw(pile)
        case (ButtonPick(action),):
            return action
        case PiecePick(origin), TilePick(target) | PiecePick(target):
            return actions.Move(origin, target)
        case CardPick(Card.WALL), WallPick(wall):
            return actions.CastWall(wall)
        case CardPick(card), TilePick(tile) | PiecePick(tile) if card is not Card.WALL:
            return actions.cast_on(card, tile)
    return None


def _why_not_begun(state: State, chosen: Picks) -> str | None:
    match chosen:
        case (CardPick(card),):
            return untimely(state, actions.Summon) or unplayable(state, card) or _no_target(card)
        case (PiecePick(tile),):
            hemmed_in = f"the {state.board.piece_on(tile)} has nowhere to go"
            return untimely(state, actions.Move) or immovable(state, tile) or hemmed_in
        case (TilePick(tile),) if not state.board.piece_on(tile):
            return f"there is no piece on {tile}: {prompt(state)}"
        case CardPick(Card.WALL), TilePick(tile) | PiecePick(tile):
            return taken(state.board, tile)
    return None


def _no_target(card: Card) -> str:
    if card in PIECES:
        return f"your twins see no tile on which to cast {card.phrase}"
    if card in BEARERS:
        return f"there is no {series(BEARERS[card], 'or')} to cast {card.label} on"
    return f"there is no room left for {card.phrase}"
