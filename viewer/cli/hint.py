"""The `hint` command: what a computer would do at the end of a record."""

import json
from typing import Annotated

import typer

import rules
from rules.ai import levels
from rules.ai.bot import HARD
from rules.ai.simulation import bot_seed
from rules.core import CHANCE, BadSetup, OddboardError, View
from rules.core.options import one_of
from rules.core.text import series
from viewer.cli.replay import RecordFile


def hint(
    file: RecordFile,
    level: Annotated[
        str, typer.Option("--level", metavar="LEVEL", help=f"{series(levels.LEVELS, 'or')}.")
    ] = HARD,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Show what the computer would do at the end of a record, and why."""
    try:
        level = one_of(level, levels.LEVELS)
    except BadSetup as error:
        raise BadSetup(f"--level: {error}") from None
    match = rules.load(file)
    if match.outcome:
        raise OddboardError(f"there is no hint, as the game is over: {match.outcome.reason}")
    if (seat := match.to_act) is CHANCE or seat is None:
        raise OddboardError("there is no hint, as the record ends before a roll or a deal")
    view = View(match, frozenset({seat}))
    actions, reason = levels.advise(view.game, view.state, level, bot_seed(match))
    if as_json:
        print(json.dumps({"actions": [*map(str, actions)], "reason": reason}))
    else:
        print(*actions, f"; That {reason}.", sep="\n")  # fit to be added to the record
