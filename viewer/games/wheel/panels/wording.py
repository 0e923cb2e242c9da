"""The prompt, and what is said of whatever is hovered."""

from rules.core import Action, Pick
from rules.core.text import capital, counted
from rules.games.wheel import queries
from rules.games.wheel.actions import End, Join, Leave, Rejoin, Timeout
from rules.games.wheel.picks import (
    BearingPick,
    ButtonPick,
    CardPick,
    ShopPick,
    SparePick,
    SquarePick,
)
from rules.games.wheel.pieces import MOVEMENT, Bearing, Kind
from rules.games.wheel.shop import RANDOM, currency
from rules.games.wheel.squares import AXLE, Square
from rules.games.wheel.state import PickDue, State
from viewer.table.scene import SceneContext

WAYS = dict(
    zip(Bearing, ("to the axle", "to higher files", "from the axle", "to lower files"), strict=True)
)
_PC, _CC = "PC are Piece Counters: 2 come each turn.", "CC are Card Counters: 10 come each turn."
_BUTTONS = {
    End: "Go to the end of the turn list. Counters and cards are kept. (E)",
    Leave: "Stay off the turn list until you rejoin. Your pieces stay, and can be taken.",
    Rejoin: "Go to the end of the turn list.",
    Join: "A newcomer, human or computer, gets a new board and the last place on the turn list.",
    Timeout: "Take the player on turn off the turn list.",
}


def prompt(context: SceneContext[State]) -> str:
    state, name = context.state, context.names(context.seat or context.state.turn)
    match context.chosen:
        case (SparePick(_, kind),):
            return f"Place the {kind} on your board, on the axle, or beside a piece of yours."
        case SparePick(), SquarePick(square) if _would_be_stuck(square, context):
            return "That way the pawn could never move, unless a card helped it."
        case SparePick(), SquarePick(square) if square.board == AXLE:
            return f"Which way does the pawn on {square} bear? Out leads into every board."
        case SparePick(_, kind), SquarePick(square):
            return f"Pick an arrow: which way does the {kind} on {square} bear?"
        case (SquarePick(square),) if square.board == AXLE and state.wheel.boards > 2:
            return f"{square} is on every board: pick a square, or a tab to open another."
        case (SquarePick(square),):
            return f"Pick where to move.{f' {square} will vanish.' if state.vanishing else ''}"
        case (CardPick(),):
            return "Pick a marked place, and the Grin adds a square there."
    if isinstance(state.due, PickDue):
        quarters = counted(state.due.quarters, "quarter")
        return f"The Record rolled {state.due.quarters}: pick any piece to turn {quarters} right."
    if context.seat != state.turn:
        return f"{name}, out of turn: buy, or play an Urn, a Grin or the Sand."
    if any(king.owner == state.turn for king in queries.attacked_kings(state)):
        return f"{name}: your king is under attack! Move it, or deal with the attacker."
    kinds = {type(pick) for pick in context.offered}
    verbs = {
        SquarePick: "move a piece",
        SparePick: "place one",
        ShopPick: "buy",
        CardPick: "play a card",
    }
    if SquarePick not in kinds:
        verbs[SparePick] = "place a piece"
    choices = ", ".join(verb for kind, verb in verbs.items() if kind in kinds)
    goal = " Own the last king to win." * (state.turn_number <= len(state.turn_list))
    return f"{name}: {choices}{', or ' if choices else ''}end the turn.{goal}"


def caution(action: Action, context: SceneContext[State]) -> str | None:
    state = context.state
    own = (piece for piece in state.wheel.pieces() if piece.owner == state.turn)
    if isinstance(action, Leave) and any(piece.kind is Kind.KING for piece in own):
        return (
            "Off the turn list you get no turns, while the others play on and can take your king. "
            "To come back, click Step in on your panel, and then Rejoin."
        )
    return None


def describe(pick: Pick, context: SceneContext[State]) -> tuple[str, str] | None:
    match pick:
        case SquarePick() if len(context.chosen) == 2:
            return None  # a note would cover the arrows that are on offer
        case SparePick() if pick in context.chosen:
            return None  # or the corner of the board
        case SquarePick(square):
            return _describe_square(square, context)
        case SparePick(_, kind):
            return f"{kind.title()} in hand", f"Click to place it. It {MOVEMENT[kind]}."
        case ShopPick(_, item) if isinstance(item, Kind) or item is RANDOM:
            cost = f"{queries.prices(context.state)[item]:,} {currency(item)}"
            if item is RANDOM:
                return f"Buy a random card: {cost}", f"Each of the five is as likely. {_CC}"
            return f"Buy a {item}: {cost}", f"It {MOVEMENT[item]}. {_PC}"
        case ButtonPick(action):
            return str(pick), _BUTTONS[type(action)]
    return None  # a card shows its own face


def _would_be_stuck(square: Square, context: SceneContext[State]) -> bool:
    hover = context.hover
    return isinstance(hover, BearingPick) and queries.is_stuck(context.state, square, hover.bearing)


def _describe_square(square: Square, context: SceneContext[State]) -> tuple[str, str]:
    state = context.state
    if piece := state.wheel.at(square):
        is_pawn = piece.kind is Kind.PAWN
        facts = [f"It bears {piece.bearing}, {WAYS[piece.bearing]}."] * is_pawn
        if is_pawn and isinstance(state.due, PickDue):
            facts.append(
                f"The Record would leave it bearing {queries.bearing_if_picked(state, piece)}."
            )
        else:
            facts.append(capital(f"a {piece.kind} {MOVEMENT[piece.kind]}."))
        if state.is_resting(piece):
            facts.append("It rests until this turn ends.")
        if piece in queries.attacked_kings(state):
            facts.append("It is under attack.")
        return f"{context.names(piece.owner)}’s {piece.kind} on {square}", " ".join(facts)
    if state.wheel.was_built(square) and not state.wheel.is_present(square):
        return f"{square} has vanished", "Nothing can land here, but slides pass over it."
    return f"{square}, on every board" if square.board == AXLE else str(square), ""
