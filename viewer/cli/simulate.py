"""The `simulate` command: many games between computers, and who won them."""

import json
import os
import statistics
from collections.abc import Mapping, Sequence
from contextlib import closing, suppress
from pathlib import Path
from textwrap import shorten
from typing import Annotated

import typer

import rules
from rules.ai.bot_file import BotFailed
from rules.ai.levels import LEVELS
from rules.ai.tally import Result, Tally, interval
from rules.core import HUMAN, BadSetup, Match, View, limits
from rules.core.text import counted, series
from rules.formats.files import check_writable, make_folder
from viewer.cli.play import read_header
from viewer.cli.replay import with_progress
from viewer.cli.seats import Entry, kind_of, read_seats, take_seats
from viewer.cli.series import GameStopped, Series
from viewer.jobs import Jobs

INTERRUPTED = 130  # the shell's status for Ctrl-C
_KINDS = series([*LEVELS, "BOT.py"], "or")
_LONGEST_VALUE = 80
_MOST_JOBS = 61  # all that Windows can wait on


def simulate(
    game: Annotated[str, typer.Argument(metavar="GAME", help="A game's name.")],
    seats: Annotated[str, typer.Option(metavar="A,B,...", help=f"Each seat: {_KINDS}.")],
    games: Annotated[int, typer.Option(metavar="N", min=1, help="How many to play.")] = 100,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Repeats the games.")] = None,
    settings: Annotated[
        list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="A record's header.")
    ] = None,
    alternate: Annotated[
        bool, typer.Option("--alternate", help="Move everyone on a seat after each game.")
    ] = False,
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
    entries = tuple(read_seats(seats))
    match = _opening(game, headers, entries)
    opening = rules.dumps(match)
    run = Series(opening, entries, alternate, match._setup.seed, games, max_actions, save)
    if path := run.path(match.game, 1):
        make_folder(path.parent)
        check_writable(path)

    processes = min(jobs or os.cpu_count() or 1, games, _MOST_JOBS)
    results: list[Result] = []
    failure = ""
    try:
        with suppress(KeyboardInterrupt), closing(Jobs(processes)) as pool:
            for result in with_progress(pool.map(run.play, range(1, games + 1)), "Playing", games):
                results.append(result)
    except GameStopped as stopped:
        failure = run.keep(stopped)
    tally = Tally(tuple(results))
    if results or not failure:
        table = _table(match, run, _options(match, headers), tally)
        print(json.dumps(_totals(tally, len(entries))) if as_json else table)
    if failure:
        raise BotFailed(failure)
    if tally.games < games:
        raise typer.Exit(INTERRUPTED)


def _opening(game: str, headers: Mapping[str, str], entries: Sequence[Entry]) -> Match:
    if HUMAN in entries:
        raise BadSetup(f"--seats: only computers play in a simulation: {_KINDS}")
    match = rules.new_match(game, **{"players": len(entries), **headers})
    take_seats(match, entries)
    for seat, kind in enumerate(map(kind_of, entries), 1):
        if headers.get(f"seat{seat}", kind).lower() != kind.lower():
            raise BadSetup(f"--seats makes seat{seat} {kind}, so --set cannot change it")
    return match


def _options(match: Match, headers: Mapping[str, str]) -> str:
    """Each option as it was given, since a map's own text would fill the screen."""
    values = {option.key: option.default for option in View(match).game.options}
    values |= {key: headers[key] for key in (*values, "position") if key in headers}
    named = (f"{key}={shorten(value, _LONGEST_VALUE)}" for key, value in values.items() if value)
    return ", ".join(named)


def _totals(tally: Tally, seats: int) -> dict[str, object]:
    return {
        "games": tally.games,
        "wins": [tally.wins(seat) for seat in range(1, seats + 1)],
        "draws": tally.draws,
        "unfinished": tally.unfinished,
    }


def _table(match: Match, run: Series, options: str, tally: Tally) -> str:
    view, played = View(match), tally.games
    stopped = f" of {run.games:,} (stopped early)" if played < run.games else ""
    title = f"{view.game.title}, seed {run.seed}: {counted(played, 'game')}{stopped}"
    title += ", seats alternating" * run.alternate + f"\nOptions: {options}" * bool(options)
    if not played:
        return title

    def entrant(place: int) -> str:
        kind = view.player(place).kind
        return kind if run.alternate else f"{match.name(place)} ({kind})"

    rows = [
        *((f"{place}. {entrant(place)}", tally.wins(place)) for place in view.seats),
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
