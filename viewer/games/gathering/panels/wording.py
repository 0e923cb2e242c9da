"""The prompt, and the names of things."""

from rules.core import Pick
from rules.core.text import as_sentence, counted
from rules.games.gathering import picks, queries
from rules.games.gathering.actions import End, Move, Redraw
from rules.games.gathering.board import Piece
from rules.games.gathering.cards import MOVEMENT, Card, Pile
from rules.games.gathering.queries import RULE_TEXT, Landing
from rules.games.gathering.state import Player, State
from rules.games.gathering.tiles import Tile
from viewer.games.gathering.highlights import is_walling
from viewer.games.gathering.holdings import hindrance, holder, is_open
from viewer.table.scene import SceneContext

_NEARLY_DRAWN = 10  # turns
_BUTTONS = {
    Redraw: "Return them all. The first redraw deals five, and each later one a card fewer.",
    End: "Both of your piles are empty.",
}
_PILES = {
    Pile.DECK: "Creatures and spells. Only you see the card that you draw.",
    Pile.TWIN: "Each player has a pile of twin cards. Everyone sees how many you hold.",
}


def prompt(context: SceneContext[State]) -> str:
    state = context.state
    words = picks.prompt(state, context.chosen)
    if context.chosen:
        return as_sentence(words) + " The R key turns it." * is_walling(context)
    warning, left = "", queries.turns_until_drawn(state)
    if any(threat.twin.seat == state.turn for threat in queries.threats(state)):
        warning = " Your twin is under attack!"
    elif left <= _NEARLY_DRAWN:
        warning = f" A draw comes after {counted(left, 'more quiet turn')}."
    return f"{context.names(state.turn)}: {words}.{warning}"


def count_hand(player: Player) -> tuple[str, str]:
    """How many cards are held, and then how many of those are twin cards."""
    cards, twins = len(player.hand), player.twin_cards_held
    if not cards:
        return "No cards", ""
    if cards == 1:
        return "1 card, ", "a twin" if twins else "not a twin"
    share = f"{twins} of them twins" if twins > 1 else f"{twins or 'none'} of them a twin"
    return f"{cards} cards, ", share


def describe(pick: Pick, context: SceneContext[State]) -> tuple[str, str] | None:
    match pick:
        case picks.CardPick(card) if pick not in context.chosen:
            return _describe_card(card, context)
        case picks.PilePick(pile):
            verb = "Draw from the" if pick in context.offered else "The"
            return f"{verb} {pile.label}", _PILES[pile]
        case picks.ButtonPick(Redraw() | End() as action):
            return str(pick), _BUTTONS[type(action)]
        case picks.WallPick(wall):
            return f"Wall on {wall}", "Click to cast it. R turns it."
        case picks.TilePick(tile) | picks.PiecePick(tile):
            return _describe_move(tile, context) or _describe_tile(tile, context)
    return None


def _describe_card(card: Card, context: SceneContext[State]) -> tuple[str, str] | None:
    seat = holder(context)
    # The pointer may still rest where a card was when the curtain fell.
    if not is_open(context, seat) or card not in context.state.player(seat).hand:
        return None
    state = context.state
    remark = hindrance(state, seat, card) if queries.current_step(state) else ""
    return f"{card.label}, {state.settings.cost(card)} mana", f"{RULE_TEXT[card]} {remark}".strip()


def _describe_move(tile: Tile, context: SceneContext[State]) -> tuple[str, str] | None:
    state, [move, *_] = context.state, context.offered.get(picks.TilePick(tile), [None])
    if not isinstance(move, Move) or not (piece := state.board.piece_on(move.origin)):
        return None
    path, captive = queries.path_of(state, move), state.board.piece_on(tile)
    way = f"It bounces at {path.bounce.tile}. " if path and path.bounce else ""
    way += f"It wraps round to {path.wrap.enters}. " if path and path.wrap else ""
    if captive:
        stake = " That puts them out of the game." * captive.is_twin
        return (
            f"Capture on {tile}",
            f"{way}Take {context.names(captive.seat)}’s {captive.kind}.{stake}",
        )
    landing = queries.reach(state, piece)[tile]
    if landing is Landing.BREAK:
        return (
            f"Break the wall on {tile}",
            f"{way}The whole wall falls, and your {piece.kind} is lost.",
        )
    return str(tile), (way + "The swamp stops it here." * (landing is Landing.SWAMP)).strip()


def _describe_tile(tile: Tile, context: SceneContext[State]) -> tuple[str, str]:
    board = context.state.board
    if piece := board.piece_on(tile):
        return f"{context.names(piece.seat)}’s {piece}", _about(piece, context.state)
    if wall := board.terrain.wall_on.get(tile):
        return f"Wall on {wall}", RULE_TEXT[Card.WALL]
    if tile in board.terrain.swamps:
        return f"Swamp on {tile}", RULE_TEXT[Card.SWAMP]
    return str(tile), ""


def _about(piece: Piece, state: State) -> str:
    sentences = [f"It {MOVEMENT[piece.kind]}."]
    sentences += [f"{spell.label}: {queries.CARD_TEXT[spell]}" for spell in sorted(piece.spells)]
    if any(threat.twin == piece for threat in queries.threats(state)):
        sentences.append("It is under attack!")
    if piece.id in state.resting:
        sentences.append("It cannot move this turn.")
    return " ".join(sentences)
