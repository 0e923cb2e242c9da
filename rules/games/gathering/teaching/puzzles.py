"""The aims of Chess the Gathering's mined puzzles, and the words for what a solution does."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from rules.core import Action, Event
from rules.core.text import capital, series
from rules.games.gathering.events import Enchanted, Moved, Summoned, SwampCast, WallCast
from rules.games.gathering.queries import threats
from rules.games.gathering.state import MANA_CAP, State
from rules.games.gathering.turns import income
from rules.puzzles.style import Aim, FirstTurn, Idea, PuzzleStyle

AIMS = {
    "strike": Aim(
        title="Win at once",
        ask="Win with this move.",
        goal="won",
        within="1 action",
        misses=("That takes no twin.",),
    ),
    "double": Aim(
        title="A double attack",
        ask="In this turn, attack two twins at once, and leave none of yours attacked.",
        goal="attacks 2 and safe",
        misses=(
            "attacks 2 -> You attack two twins, but one of yours is attacked.",
            "attacks 1 -> That attacks only one twin.",
            "That attacks no twin.",
        ),
    ),
    "rescue": Aim(
        title="Save the twins",
        ask="End this turn with none of your twins attacked.",
        goal="safe",
        misses=("A twin of yours can still be taken.",),
    ),
    "net": Aim(
        title="Win in two",
        ask="Win in two turns, against any defence.",
        goal="won",
        within="2 turns",
        misses=(
            "lost -> You left a twin in reach, and they took it.",
            "That does not win in time.",
        ),
    ),
}


def _briefing(state: State, chance: Sequence[Action]) -> str:
    """The rival's hand is told, since the proof knows it. One-turn puzzles leave it empty."""
    (rival,) = (seat for seat in state.survivors if seat != state.turn)
    you, player = (
        f"You are Player {state.turn}, and nobody has a card to draw.",
        state.player(rival),
    )
    if not player.hand:
        return you
    cards = series(card.phrase for card in player.hand if card)
    mana = min(player.mana + income(state, rival), MANA_CAP)
    return f"{you} They hold {cards}, and will have {mana} mana."


def _ideas(turn: FirstTurn[State]) -> Iterator[Idea]:
    parts = list(filter(None, map(_idea, turn.events)))
    if not parts:
        return
    # One idea tells the whole turn, and takes its name from the last part.
    story = capital(series(part.story for part in parts)) + "."
    yield parts[-1]._replace(story=story)
    attacks = [it for it in threats(turn.after) if it.attacker.seat == turn.before.turn]
    twins = sorted({it.twin.tile for it in attacks})
    if len(twins) > 1:
        story = f"attacked the twins on {series(twins)}."
        if len({it.attacker for it in attacks}) == 1:
            kind = attacks[0].attacker.kind
            yield Idea("fork", "One piece can attack two twins.", f"Your {kind} {story}")
        else:
            yield Idea("two attackers", "Use more than one attacker.", f"That {story}")
    elif twins:
        hint = "An attack on one twin can be enough."
        yield Idea("attack", hint, f"That attacked the twin on {twins[0]}.")


def _idea(event: Event) -> Idea | None:
    match event:
        case Moved():
            return _move(event)
        case Summoned(piece):
            hint = "Think where a new piece is wanted, and then which twin can see that tile."
            return Idea(str(piece.kind), hint, f"you cast {piece.kind.phrase} on {piece.tile}")
        case Enchanted(_, spell, piece):
            if event.cancelled:
                story = f"you cancelled the {spell.label} of the {piece}"
                return Idea("cancel", "A second spell cancels the first.", story)
            story = f"you gave {spell.label} to the {piece}"
            return Idea(str(spell), "A spell can open a new line.", story)
        case SwampCast(_, tile):
            return Idea("swamp", "A card can close a line.", f"you cast a swamp on {tile}")
        case WallCast(_, wall):
            return Idea("wall", "A card can close a line.", f"you cast a wall on {wall}")
    return None


def _move(move: Moved) -> Idea:
    piece = move.after
    deed = f"took the {move.captive}" if move.captive else f"went to {piece.tile}"
    story = f"your {piece.kind} {deed}"
    if move.path.bounce:
        return Idea("bounce", "Follow each diagonal past its bounce.", f"{story} by a bounce")
    if move.path.wrap:
        return Idea("wrapping", "The edge is not the end of a line.", f"{story} round the edge")
    if move.captive:
        return Idea("capture", "Look at everything that you can capture.", story)
    return Idea("move", "You need no card: the move does it.", story)


PUZZLES = PuzzleStyle(
    bank=Path(__file__).with_suffix(".tsv"), aims=AIMS, briefing=_briefing, ideas=_ideas
)
