"""The `analyse` command: a review of a record's main line."""

import json
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import rules
from rules.core import Eyes, Match, OddboardError, View
from rules.core.text import counted, quote
from rules.formats.files import check_writable
from viewer.cli.replay import RecordFile, with_progress

if TYPE_CHECKING:
    from viewer.modes.analysis.review import Review

_MOST_SECONDS = 600


def analyse(
    file: RecordFile,
    seconds: Annotated[
        float | None, typer.Option("--seconds", metavar="S", help="For each turn; 0.5 by default.")
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option("-o", "--output", metavar="OUT.game", help="Write the annotated record."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Review a game: each seat's chances, its mistakes, and what was better."""
    from rules.analysis.review import SECONDS  # no other command should wait for these
    from rules.analysis.write_up import add_review
    from viewer.modes.analysis.review import Review

    if seconds is not None and not 0 <= seconds <= _MOST_SECONDS:
        raise OddboardError(f"--seconds: give a number from 0 to {_MOST_SECONDS}")
    match = rules.load(file)
    if out:
        if out.suffix.lower() != ".game":
            raise OddboardError(f"-o: {quote(out.name)} must end in .game")
        check_writable(out)
    view = View(match, _eyes(match))
    with closing(Review(view, SECONDS if seconds is None else seconds)) as review:
        for _ in with_progress(_turns(review), "Analysing", review.turns):
            pass
    if review.has_failed:
        raise OddboardError("the analysis broke off: a worker process was stopped, or failed")
    print(json.dumps(_contract(view, review)) if as_json else "\n".join(_story(view, review)))
    if out:
        add_review(match, review.mistakes, review.luck)
        rules.save(match, out, whole=True)


def _eyes(match: Match) -> Eyes:
    """In a running game, a lone human's. With none or several, a record hides nothing anyway."""
    view = View(match)
    return frozenset(view.humans) if len(view.humans) == 1 and not match.outcome else view.all_eyes


def _turns(review: "Review") -> Iterator[int]:
    """Yield each turn's number as it is done."""
    while review.is_busy:
        done = review.turns_done
        review.update(None)
        yield from range(done, review.turns_done)


def _contract(view: View, review: "Review") -> dict[str, object]:
    def by_seat(step: int) -> list[float]:
        seats = view.game.seat_count(view.state_at(step))
        return [review.chances[step].shares.get(seat, 0) for seat in range(1, seats + 1)]

    mistakes = [
        {
            "step": it.step,
            "seat": it.seat,
            "mark": it.mark,
            "better": [*map(str, it.better)],
            "reason": it.reason,
        }
        for it in sorted(review.mistakes)
    ]
    return {"chances": [*map(by_seat, range(view.match.length + 1))], "mistakes": mistakes}


def _story(view: View, review: "Review") -> Iterator[str]:
    name = view.match.name
    for it in review.mistakes:
        cost = f"{it.better_share:.0%} to {it.share:.0%}"
        yield f"Step {it.step}, {name(it.seat)}: {view.action_at(it.step)} {it.mark} ({cost})"
        yield f"  {it.reason}"
    for stroke in review.luck:
        yield f"Step {stroke.step}: {stroke.words}"
    found = counted(len(review.mistakes), "mistake") if review.mistakes else "no mistake"
    last = review.chances[view.match.length]
    shares = ", ".join(f"{name(seat)} {last.shares.get(seat, 0):.0%}" for seat in view.seats)
    yield f"Found {found}. Chances at the end: {shares}" + f" ({last.forced})" * bool(last.forced)
