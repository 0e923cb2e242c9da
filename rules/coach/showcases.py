"""What a demo shows: each game's showcase, and then fresh games between computers."""

from collections.abc import Iterator, Sequence
from itertools import cycle

from rules.ai.bot import MEDIUM
from rules.ai.levels import LEVELS
from rules.api import dumps, loads, new_match
from rules.core import HUMAN, Match, Seat, View
from rules.core.seating import amend
from rules.registry import GAMES, MANIFESTS


def showcase(game: str) -> Match:
    """The game's showcase record, or a fresh game if it has none."""
    path = MANIFESTS[game].showcase
    return seated(loads(path.read_text("utf-8")), None) if path else fresh(game)


def fresh(game: str) -> Match:
    """The game's first preset, with a computer in every seat and nothing played."""
    presets = GAMES[game].presets
    return seated(new_match(game, **(presets[0].headers if presets else {})), human=None)


def playlist(games: Sequence[str]) -> Iterator[Match]:
    yield from map(showcase, games)
    yield from map(fresh, cycle(games))


def branch(match: Match, step: int) -> Match:
    """A copy of the match, played as far as `step`."""
    return loads(dumps(match, step))


def seated(match: Match, human: Seat | None) -> Match:
    """Put a human in one seat at most, and computers in the rest."""
    view = View(match)
    kinds = {seat: MEDIUM for seat in view.seats if view.player(seat).kind not in LEVELS}
    if human:
        kinds[human] = HUMAN
    amend(match, {f"seat{seat}": kind for seat, kind in kinds.items()})
    return match
