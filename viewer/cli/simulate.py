"""The `simulate` command: many games between computers, and who won them."""

import json
import os
import statistics
from collections.abc import Mapping, Sequence
from contextlib import closing, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import typer

import rules
from rules.ai.levels import LEVELS
from rules.ai.simulation import Computer, play_out
from rules.ai.tally import Result, Tally, interval
from rules.core import HUMAN, BadSetup, Match, View, limits
from rules.core.chance import stable_hash
from rules.core.options import one_of
from rules.core.seating import amend
from rules.core.text import counted, series, words
from rules.formats.files import check_writable, make_folder
from viewer.cli.play import read_header
from viewer.cli.replay import with_progress
from viewer.jobs import Jobs

INTERRUPTED = 130  # the shell's status for Ctrl-C
_SEEDS = 10**9
_MOST_JOBS = 61  # all that Windows can wait on


@dataclass(frozen=True)
class _Series:
    """Games that differ only in their seeds."""

    opening: str  # the record of a game that has not begun
    seed: int
    games: int
    most_actions: int
    folder: Path | None

    def path(self, game: str, number: int) -> Path | None:
        return self.folder and self.folder / f"{game}-{number:0{len(str(self.games))}}.game"

    def play(self, number: int) -> Result:
        match = rules.loads(self.opening)
        amend(match, {"seed": str(stable_hash("simulate", self.seed, number) % _SEEDS)})
        view = View(match)
        play_out(match, {s: Computer(view.player(s).kind) for s in view.seats}, self.most_actions)
        if path := self.path(match.game, number):
            rules.save(match, path)
        return Result(match.outcome.winners if match.outcome else None, match.step)


def simulate(
    game: Annotated[str, typer.Argument(metavar="GAME", help="A game's name.")],
    seats: Annotated[
        str, typer.Option(metavar="A,B,...", help=f"Each seat: {series(LEVELS, 'or')}.")
    ],
    games: Annotated[int, typer.Option(metavar="N", min=1, help="How many to play.")] = 100,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Repeats the games.")] = None,
    settings: Annotated[
        list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="A record's header.")
    ] = None,
    max_actions: Annotated[
        int,
        typer.Option(metavar="N", min=1, max=limits.ACTIONS, help="Leave longer games unfinished."),
    ] = 5000,
    jobs: Annotated[
        int | None, typer.Option(metavar="N", min=1, help="Processes. By default, one a core.")
    ] = None,
    save: Annotated[Path | None, typer.Option(metavar="DIR", help="Keep the records.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Play games between computers, and count the wins."""
    headers = dict(map(read_header, settings or []))
    if seed is not None:
        headers["seed"] = str(seed)
    levels = _levels(seats)
    match = _opening(game, headers, levels)
    run = _Series(rules.dumps(match), match._setup.seed, games, max_actions, save)
    if path := run.path(match.game, 1):
        make_folder(path.parent)
        check_writable(path)

    processes = min(jobs or os.cpu_count() or 1, games, _MOST_JOBS)
    results: list[Result] = []
    with suppress(KeyboardInterrupt), closing(Jobs(processes)) as pool:
        for result in with_progress(pool.map(run.play, range(1, games + 1)), "Playing", games):
            results.append(result)
    tally = Tally(tuple(results))
    print(json.dumps(_totals(tally, len(levels))) if as_json else _table(match, run, tally))
    if tally.games < games:
        raise typer.Exit(INTERRUPTED)


def _levels(text: str) -> list[str]:
    given = words(text) or [text]
    if HUMAN in given:
        raise BadSetup(f"--seats: only computers play in a simulation: {series(LEVELS, 'or')}")
    try:
        return [one_of(word, LEVELS) for word in given]
    except BadSetup as error:
        raise BadSetup(f"--seats: {error}") from None


def _opening(game: str, headers: Mapping[str, str], levels: Sequence[str]) -> Match:
    match = rules.new_match(game, **{"players": len(levels), **headers})
    seats = View(match).seats
    if len(seats) != len(levels):
        raise BadSetup(f"--seats names {len(levels)}, but this game has {len(seats)} seats")
    kinds = {f"seat{seat}": level for seat, level in zip(seats, levels, strict=True)}
    for key, level in kinds.items():
        if headers.get(key, level).lower() != level:
            raise BadSetup(f"--seats makes {key} {level}, so --set cannot change it")
    amend(match, kinds)
    return match


def _totals(tally: Tally, seats: int) -> dict[str, object]:
    return {
        "games": tally.games,
        "wins": [tally.wins(seat) for seat in range(1, seats + 1)],
        "draws": tally.draws,
        "unfinished": tally.unfinished,
    }


def _table(match: Match, run: _Series, tally: Tally) -> str:
    view, played = View(match), tally.games
    stopped = f" of {run.games:,} (stopped early)" if played < run.games else ""
    title = f"{view.game.title}, seed {run.seed}: {counted(played, 'game')}{stopped}"
    if not played:
        return title
    rows = [
        *((f"{s}. {match.name(s)} ({view.player(s).kind})", tally.wins(s)) for s in view.seats),
        ("Drawn", tally.draws),
        ("Unfinished", tally.unfinished),
    ]
    width = max(len(label) for label, _ in rows)
    lines = [title, "", f"{'Winner':<{width}}  {'Games':>7}  Share  95% interval"]
    for label, count in rows:
        low, high = interval(count, played)
        share = f"{count / played:>5.0%}  {low:>4.0%} to {high:>4.0%}"
        lines.append(f"{label:<{width}}  {count:>7,}  {share}")
    lengths = [result.actions for result in tally.results]
    spread = f"shortest {min(lengths):,}, longest {max(lengths):,}"
    lines += ["", f"Actions in a game: median {statistics.median_low(lengths):,}, {spread}."]
    return "\n".join(lines)
