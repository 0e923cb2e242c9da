"""The aims of Phasic Chess's mined puzzles, and the words for what a solution does."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from rules.core import Action
from rules.core.text import a, counted, series
from rules.games.phasic.attacks import attackers, checkers
from rules.games.phasic.ending import is_checkmate, outcome
from rules.games.phasic.events import Entered, Moved, coloured
from rules.games.phasic.field import CELL_NAMES, Kind
from rules.games.phasic.phases import together
from rules.games.phasic.queries import is_sealed
from rules.games.phasic.state import SIDES, Piece, State, opponent
from rules.puzzles.style import Aim, FirstTurn, Idea, PuzzleStyle

_DRAWN = "drawn -> That draws the game."
_IN_TWO = (_DRAWN, "lost -> That let them win first.", "That does not win in time.")

AIMS = {
    "mate": Aim(
        title="Mate in one",
        ask="Mate in one move.",
        goal="won",
        lasting=True,
        misses=(_DRAWN, "That is not mate: they had this reply."),
    ),
    "mate-2": Aim(
        title="Mate in two",
        ask="Mate in two moves, against any defence.",
        goal="won",
        within="2 turns",
        misses=_IN_TWO,
    ),
    "finish": Aim(
        title="Win at once",
        ask="Win with this move.",
        goal="won",
        misses=(_DRAWN, "That does not win the game."),
    ),
    "race": Aim(
        title="Win in two",
        ask="Win in two turns, against any defence.",
        goal="won",
        within="2 turns",
        misses=_IN_TWO,
    ),
    "profit": Aim(
        title="Something for nothing",
        ask="Capture, so that after any reply you have taken more pieces than you lost.",
        goal="ahead 1 and not lost",
        lasting=True,
        misses=(
            "lost -> That lets them win.",
            "ahead 0 and 2 event moved captives -> They took as much as you did.",
            "That does not leave you a piece up.",
        ),
    ),
    "hold": Aim(
        title="Hold on",
        ask="They threaten to win. Play so that no reply does.",
        goal="not lost",
        lasting=True,
        misses=("They still had this way to win.",),
    ),
}


def _briefing(state: State, chance: Sequence[Action]) -> str:
    you = f"You are {SIDES[state.turn]}" + ", in check" * bool(checkers(state, state.turn))
    if state.race is None:
        return f"{you}."
    mine, theirs = state.race.needs(state.turn), state.race.needs(opponent(state.turn))
    return f"{you}. You need {counted(mine, 'more capture')}, and they need {theirs}."


def _ideas(turn: FirstTurn[State]) -> Iterator[Idea]:
    for entry in turn.each(Entered):
        story = f"You entered {a(coloured(entry.piece))} on {CELL_NAMES[entry.piece.cell]}."
        yield Idea("entry", "Look in your reserve.", story)
        yield from _attacks(turn.after, entry.piece)
    for move in turn.each(Moved):
        yield _move(turn, move)
        yield from _attacks(turn.after, move.after)


def _move(turn: FirstTurn[State], move: Moved) -> Idea:
    piece, cell = move.after, CELL_NAMES[move.after.cell]
    if move.captives:
        taken = series(a(it.kind) for it in move.captives)
        story = f"Your {piece.kind} took {taken} on {cell}, and turned {piece.phase}."
        if len(move.captives) > 1:
            return Idea("double capture", "One capture can take a whole cell.", story)
        return Idea("capture", "Look at your captures, and the phase that each leaves.", story)
    story = f"Your {piece.kind} went to {cell} and turned {piece.phase}"
    if is_sealed(turn.after, piece.cell):
        return Idea("seal", "Nothing can take all three tokens.", f"{story}, sealing the cell.")
    if len(turn.after.at(piece.cell)) > 1:
        return Idea("sharing", "Friends can share a cell.", f"{story}, sharing the cell.")
    if piece.kind is Kind.KING:
        return Idea("king", "A king can change its phase too.", f"{story}.")
    if attackers(turn.before, move.before) and not attackers(turn.after, piece):
        return Idea("retreat", "One of your pieces is attacked.", f"{story}, out of attack.")
    return Idea("shift", "No capture is needed: think what a shift would change.", f"{story}.")


def _attacks(state: State, piece: Piece) -> Iterator[Idea]:
    checks = checkers(state, opponent(piece.side))
    prey = [it for it in state.field if it.side != piece.side and _could_take(state, piece, it)]
    check = "mate" if is_checkmate(state) else "check"
    if others := [it for it in checks if it != piece]:
        story = f"That uncovered {check} by your {series(it.kind for it in others)}."
        yield Idea("discovery", "The piece that moves need not be the one that checks.", story)
    elif len(prey) > 1 and not outcome(state):
        targets = series(f"the {it.kind} on {CELL_NAMES[it.cell]}" for it in prey[:3])
        yield Idea("fork", "Attack two pieces at once.", f"From there it attacked {targets}.")
    elif checks and (king := state.king(opponent(piece.side))):
        story = f"That gave {check} to the {king.phase} king."
        yield Idea("check", f"Which phases share no token with {a(king.phase)} king?", story)


def _could_take(state: State, piece: Piece, enemy: Piece) -> bool:
    tokens = together(it.phase for it in state.at(enemy.cell))
    return not tokens & piece.phase and piece in attackers(state, enemy)


PUZZLES = PuzzleStyle(
    bank=Path(__file__).with_suffix(".tsv"), aims=AIMS, briefing=_briefing, ideas=_ideas
)
