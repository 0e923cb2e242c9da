"""The aims of Chess Wheel With Cards's mined puzzles, and the words for what a solution does."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from rules.core import Action, Event, Seat
from rules.core.text import a, capital, series
from rules.games.wheel.actions import Deal, Roll
from rules.games.wheel.events import Added, Moved, Placed, Turned
from rules.games.wheel.pieces import Kind
from rules.games.wheel.queries import attacked_kings, reach
from rules.games.wheel.state import State
from rules.puzzles.style import Aim, FirstTurn, Idea, PuzzleStyle

AIMS = {
    "strike": Aim(
        title="Win at once",
        ask="Win in this turn.",
        goal="won",
        misses=("Their king still stands.",),
    ),
    "rescue": Aim(
        title="Save the king",
        ask="Get your king out of attack in this turn.",
        goal="safe",
        misses=("Your king is still attacked.",),
    ),
    "fork": Aim(
        title="Catch a piece",
        ask="Within two turns, capture something better than a pawn, against any defence.",
        goal="caught",
        within="2 turns",
        misses=("lost -> You left your king in reach.", "That catches nothing in time."),
    ),
    "net": Aim(
        title="Win in two",
        ask="Win in two turns, against any defence.",
        goal="won",
        within="2 turns",
        misses=("lost -> You left your king in reach.", "That does not win in time."),
    ),
}


def _briefing(state: State, chance: Sequence[Action]) -> str:
    facts = [f"You are Player {state.turn}."]
    if deals := [it.card.title() for it in chance if isinstance(it, Deal)]:
        facts.append(f"Placed pieces rest, the shop is too dear, and each deal is {deals[0]}.")
    if rolls := [a(it.number) for it in chance if isinstance(it, Roll)]:
        cards = "Record" if len(rolls) == 1 else "Records"
        facts.append(f"Your {cards} will roll {series(rolls, 'and then')}.")
    return " ".join(facts)


def _ideas(turn: FirstTurn[State]) -> Iterator[Idea]:
    parts = list(filter(None, map(_idea, turn.events)))
    if not parts:
        return
    # One idea tells the whole turn, and takes its name from the first part that is no plain move.
    key = next((it for it in parts if it.name not in ("move", "king", "capture")), parts[0])
    yield key._replace(story=capital(series(part.story for part in parts)) + ".")
    if not turn.after.winner:
        yield from _threats(turn.after, turn.before.turn)


def _threats(state: State, seat: Seat) -> Iterator[Idea]:
    for piece in (it for it in state.wheel.pieces() if it.owner == seat):
        reached = filter(None, map(state.wheel.at, reach(state, piece)))
        if len(prey := [it for it in reached if it.kind is not Kind.PAWN]) > 1:
            targets = series(f"the {it.kind} on {it.square}" for it in prey)
            story = f"Your {piece.kind} on {piece.square} attacked {targets}."
            yield Idea("fork", "One piece can attack two.", story)
    for king, attackers in attacked_kings(state).items():
        if king.owner != seat:
            squares = series(it.square for it in attackers)
            hint = "Attack the king twice." if len(attackers) > 1 else "Count the king’s escapes."
            yield Idea(f"attack {len(attackers)}", hint, f"That attacked the king from {squares}.")


def _idea(event: Event) -> Idea | None:
    match event:
        case Moved(before, after, _, _, captive):
            if captive is None:
                story = f"your {after.kind} went to {after.square}"
                if after.kind is Kind.KING:
                    return Idea("king", "Count your king’s safe squares.", story)
                return Idea("move", "A move that takes nothing can be the strongest.", story)
            story = f"your {after.kind} took the {captive.kind} on {after.square}"
            if before.square.board != after.square.board:
                return Idea("axle", "The axle is part of every board.", story)
            return Idea("capture", "Look at everything that you can capture.", story)
        case Placed(piece):
            story = f"you placed {a(piece.kind)} on {piece.square}"
            return Idea(f"place {piece.kind}", "Use what you have in hand.", story)
        case Turned(seat, _, after):
            whose = "your" if after.owner == seat else "their"
            story = f"a Record left {whose} {after.kind} on {after.square} bearing {after.bearing}"
            hint = "Work out how each pawn near a king would bear after the roll."
            return Idea(f"record on {whose}", hint, story)
        case Added(square):
            return Idea("grin", "The square that you need is not there yet.", f"you built {square}")
    return None


PUZZLES = PuzzleStyle(
    bank=Path(__file__).with_suffix(".tsv"), aims=AIMS, briefing=_briefing, ideas=_ideas
)
