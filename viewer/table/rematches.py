"""The games that are offered when one has ended."""

from functools import partial

from rules.ai.levels import next_level
from rules.core import Match, View
from rules.core.seating import amend, rematch
from viewer.table.host import Host
from viewer.ui import Command


def rematches(host: Host, match: Match) -> dict[str, Command]:
    """The same game again. A lone human who has beaten the computer is first offered more."""
    view, outcome = View(match), match.outcome
    rivals = [seat for seat in view.seats if seat not in view.humans]

    def play(headers: dict[str, str]) -> None:
        amend(again := rematch(match), headers)
        host.play(again)

    commands: dict[str, Command] = {}
    has_won = outcome and [*outcome.winners] == view.humans and len(view.humans) == 1
    if has_won and (level := next_level(view.player(seat).kind for seat in rivals)):
        commands[f"Try {level}"] = partial(play, {f"seat{seat}": level for seat in rivals})
    return {**commands, "Rematch": partial(play, {})}
