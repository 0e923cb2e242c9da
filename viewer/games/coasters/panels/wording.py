"""The prompt, and the names of things."""

from rules.core import Pick
from rules.core.text import as_sentence, capital, counted, series
from rules.games.coasters import prompts
from rules.games.coasters.actions import Aim, Dig, Enter, Hop, Move, Swap, Tip
from rules.games.coasters.board import PORTALS
from rules.games.coasters.picks import EndPick, FacePick, HandlePick, PiecePick, SquarePick
from rules.games.coasters.pieces import Face, Pyramid
from rules.games.coasters.queries import (
    FACE_HELP,
    Part,
    colours_after,
    control,
    exits,
    explain_control,
    is_possible,
    parts_left,
)
from rules.games.coasters.state import State
from viewer.games.coasters.highlights import intended
from viewer.table.scene import SceneContext

END_KEY = "e"


def must_end(context: SceneContext[State]) -> bool:
    return list(context.offered) == [EndPick()]


def explain_ending(context: SceneContext[State]) -> str:
    state = context.state
    if state.face is None:
        return "That was the last round. The most points win."
    return f"No move and no {state.face.word} for {context.names(state.turn)}. The most points win."


def scoring_rule(state: State) -> tuple[str, str]:
    """How this game is scored, in two words and in full."""
    if state.scores_captures:
        return "Captures score", "Each capture scores its pips for good. DIG scores nothing."
    return "Hands score", "Your points are the pips in your hand, while they are there."


def _explain_face(state: State, face: Face) -> str:
    """What a face of the die can do now, or why it can do nothing."""
    if Part.DIE in parts_left(state) and not is_possible(state, Part.DIE):
        return as_sentence(prompts.why_not(state, (FacePick(face),)))
    return FACE_HELP[face]


def prompt(context: SceneContext[State]) -> str:
    state = context.state
    advice = prompts.prompt(state, context.chosen)
    if context.chosen:
        return as_sentence(advice)
    who = f"{context.names(state.turn)} ({state.colour(state.turn)})"
    if must_end(context):
        return f"{who}: nothing else is possible. Click End the turn, or press {END_KEY.upper()}."
    if state.face is None or state.half_done:
        return f"{who}: {advice}."
    return f"{who} rolled {state.face.word}: {advice}."


def describe(pick: Pick, context: SceneContext[State]) -> tuple[str, str] | None:
    match pick:
        case PiecePick(piece):
            return _describe_piece(piece, context)
        case SquarePick():
            return _describe_square(pick, context)
        case FacePick(face):
            return face.word, _explain_face(context.state, face)
        case HandlePick(action):
            return _describe_handle(action, context)
    return None


def _describe_piece(piece: Pyramid, context: SceneContext[State]) -> tuple[str, str]:
    state, name = context.state, capital(str(piece))
    points = counted(piece.size, "point")
    worth = f"It is worth {points}."
    if state.scores_captures:
        worth = f"Off the board it scores nothing. Each capture of it scores {points}."
    if (square := state.square_of(piece)) is None:
        holder = state.holder(piece)
        where = f"{context.names(holder)}’s hand" if holder else "the box"
        dig = "Click to dig it into your hand. " * isinstance(intended(context), Dig)
        return f"{name} in {where}", dig + worth
    steps = "one step" if piece.size == 1 else f"up to {piece.size:d} steps"
    if context.focus_seat and (reasons := control(state, context.focus_seat).get(piece)):
        whose = f"You control it: {explain_control(reasons)}."
    else:
        others = [context.names(seat) for seat in state.seats if piece in control(state, seat)]
        whose = f"It obeys {series(others) or 'nobody'}."
    return f"{name} on {SquarePick(square)}", f"It moves {steps} along the arrows. {whose}"


def _describe_square(pick: SquarePick, context: SceneContext[State]) -> tuple[str, str]:
    state = context.state
    match intended(context):
        case Move() if captive := state.board[pick.square]:
            return (
                f"Capture on {pick}",
                f"Take the {captive}, for {counted(captive.size, 'point')}.",
            )
        case Move(origin, target):
            return (
                f"Move to {pick}",
                f"It takes {counted(len(state.path(origin, target) or ()), 'step')}.",
            )
        case Enter() if state.scores_captures:
            return f"Re-enter on {pick}", "You keep all your points."
        case Enter(piece):
            return f"Re-enter on {pick}", f"Your hand gives up {counted(piece.size, 'point')}."
        case Hop():
            return f"Hop to {pick}", "This uses the die, not your move."
    ways = f"Its arrows point {series(exits(state, pick.square))}."
    if pick.square in PORTALS:
        return f"Portal {pick}", f"A piece that steps here may jump to another portal. {ways}"
    return f"Square {pick}", ways


def _describe_handle(action: Aim | Swap | Tip, context: SceneContext[State]) -> tuple[str, str]:
    state, name = context.state, capital(str(HandlePick(action)))
    if isinstance(action, Swap):
        name = f"Swap {state.colours[action.first]} and {state.colours[action.second]}"
    colour = colours_after(state, action)[state.turn]
    verb = "stay" if colour is state.colour(state.turn) else "become"
    return name, f"You {verb} {colour}. The board shows how it would lie."
