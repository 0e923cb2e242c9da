"""The aims of Martian Coaster Chaturanga's mined puzzles, and the words for a solution."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from rules.core import Action, Event
from rules.core.text import series
from rules.games.coasters.board import SQUARE_NAMES
from rules.games.coasters.events import Aimed, Dug, Entered, Hopped, Moved, Swapped, Tipped
from rules.games.coasters.state import State
from rules.puzzles.style import Aim, FirstTurn, Idea, PuzzleStyle

AIMS = {
    "haul": Aim(
        title="Score {n}",
        ask="Score {n} points in this turn.",
        goal="gained {n}",
        misses=("gained 1 -> That scores, but not enough.", "That gains no points."),
    ),
    "last-round": Aim(
        title="The last round",
        ask="This is the last round. Win or tie, whatever they then roll and do.",
        goal="won",
        lasting=True,
        misses=("With this roll and this reply, they finish ahead.",),
    ),
}


def _briefing(state: State, chance: Sequence[Action]) -> str:
    assert state.face
    scoring = "Captures score" if state.scores_captures else "The pips in your hand score"
    return f"You are {state.colour(state.turn)}, and rolled {state.face.word}. {scoring}."


def _ideas(turn: FirstTurn[State]) -> Iterator[Idea]:
    parts = list(filter(None, (_idea(turn, event) for event in turn.events)))
    if len(parts) == 2:
        first, second = parts
        # The same words twice would be no second hint.
        hint = "Both parts of the turn can be moves." if second.hint == first.hint else second.hint
        parts[1] = second._replace(hint=hint, story=f"Then y{second.story[1:]}")
    yield from parts


def _idea(turn: FirstTurn[State], event: Event) -> Idea | None:
    match event:
        case Moved():
            return _move(turn, event)
        case Entered(_, pyramid, portal):
            story = f"You re-entered the {pyramid} on {SQUARE_NAMES[portal]}."
            return Idea("re-entry", "A piece in your hand can come back to the board.", story)
        case Hopped(_, pyramid, origin, portal):
            story = f"You hopped the {pyramid} to {SQUARE_NAMES[portal]}."
            if origin is None:
                return Idea("hop from hand", "A piece in your hand can hop too.", story)
            return Idea("hop", "Try each of your pieces on each empty portal.", story)
        case Dug(_, pyramid):
            return Idea("dig", "Look in the other hands.", f"You dug out the {pyramid}.")
        case Aimed():
            way = "clockwise" if event.quarters > 0 else "counterclockwise"
            story = f"You turned the board {way}, and became {turn.after.colour(event.seat)}."
            return Idea("aim", "After an AIM you play another colour.", story)
        case Swapped():
            colours = series(journey.before.colour for journey in event.journeys)
            hint = "A SWAP gives every piece on two coasters new neighbours."
            return Idea("swap", hint, f"You swapped the {colours} coasters.")
        case Tipped():
            hint = "A TIP changes which squares meet at the coasters’ edges."
            return Idea("tip", hint, f"You tipped the coasters by {90 * event.quarters}°.")
    return None


def _move(turn: FirstTurn[State], move: Moved) -> Idea:
    target = SQUARE_NAMES[move.path[-1].target]
    if move.captive is None:
        story = f"You moved the {move.pyramid} to {target}."
        return Idea("quiet", "A move need not capture to be useful.", story)
    story = f"You took the {move.captive} on {target} with the {move.pyramid}"
    if any(step.arrow is None for step in move.path):
        return Idea("portal", "The way lies through a portal.", f"{story}, by portal.")
    if move.captive.colour is turn.after.colour(move.seat):
        return Idea("own colour", "A piece of your own colour can be captured.", f"{story}.")
    hint = "Follow the arrows from each piece that you control."
    return Idea("capture", hint, f"{story}.")


PUZZLES = PuzzleStyle(
    bank=Path(__file__).with_suffix(".tsv"), aims=AIMS, briefing=_briefing, ideas=_ideas
)
