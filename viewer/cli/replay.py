"""The commands that read a record and print: `replay` and `perft`."""

import json
import sys
from collections.abc import Iterable
from typing import Annotated, TypeVar

import typer

import rules
from rules.core import CHANCE, Ended, Match, View
from rules.core.perft import divide
from rules.core.text import counted, series

T = TypeVar("T")
RecordFile = Annotated[str, typer.Argument(metavar="FILE", help="A .game record.")]

_DEEPEST = 100  # far past what could finish, and well short of Python's recursion limit


def replay(
    file: RecordFile,
    as_json: Annotated[bool, typer.Option("--json", help="One JSON object a step.")] = False,
) -> None:
    """Check a record, and tell its story."""
    match = rules.load(file)
    if as_json:
        for step in range(match.length + 1):
            match.go_to(step)
            print(json.dumps(_contract(match)))
    else:
        tell(match)


def perft(
    file: RecordFile,
    depth: Annotated[int, typer.Argument(metavar="DEPTH", min=0, max=_DEEPEST)],
    by_action: Annotated[bool, typer.Option("--divide", help="Count under each action.")] = False,
) -> None:
    """Count the sequences of DEPTH actions from the end of a record."""
    match = rules.load(file)
    if depth == 0:
        print(1)
        return
    counts = dict(with_progress(divide(match, depth), "Counting", len(match.actions())))
    if by_action:
        for action, count in counts.items():
            print(f"{action}: {count}")
    print(sum(counts.values()))


def _contract(match: Match) -> dict[str, object]:
    to_act, outcome, view = match.to_act, match.outcome, View(match)
    return {
        "step": match.step,
        "to_act": str(to_act) if to_act is CHANCE else to_act,
        "actions": sorted(map(str, match.actions())),
        "interrupts": sorted(map(str, match.interrupts())),
        "winners": sorted(outcome.winners) if outcome else None,
        "note": match.annotation.note or None,
        "mark": match.annotation.mark or None,
        "variations": view.variations_at(match.step),
        "pieces": list(view.game.pieces(view.state)),
    }


def tell(match: Match) -> None:
    # Whoever holds the record can read its secrets anyway.
    view = View.unfiltered(match)
    if about := ", ".join(filter(None, (view.title, view.date))):
        print(about)
    print(f"{view.game.title}: {series(map(match.name, view.seats))}")
    width = len(str(match.length))
    for step in range(match.length + 1):
        if step:
            print(f"{step:>{width}}. {view.marked_line_at(step)}")
        for line in view.annotation_at(step).note.splitlines():
            print(" " * width, " ;", line)
    if ended := view.outcome_at(0):
        print(Ended(ended).tell(match.name))
    if (to_act := match.to_act) is not None:
        who = "Chance" if to_act is CHANCE else match.name(to_act)
        print(f"{who} to act, with {counted(len(match.actions()), 'legal action')}.")


def with_progress(work: Iterable[T], label: str, total: int) -> Iterable[T]:
    if not sys.stderr.isatty():
        return work
    from rich.console import Console
    from rich.progress import track

    return track(work, label, total, console=Console(stderr=True), transient=True)
