"""Changing who sits at a match, and starting a rematch."""

from collections.abc import Mapping

from rules.core.errors import BadSetup
from rules.core.headers import SEAT_KEY, read_setup, with_headers, write_setup
from rules.core.match import Match
from rules.core.text import quote


def amend(match: Match, headers: Mapping[str, str]) -> None:
    """Change the title, the date, the seats, or the seed of what is still to come."""
    for key in headers:
        if key not in ("title", "date", "seed") and not SEAT_KEY.fullmatch(key):
            raise BadSetup(f"{quote(key)} cannot be set once a game has begun", key)
    match._setup = with_headers(match._game, match._setup, headers)


def rematch(match: Match) -> Match:
    """A new match with the same players and options, and a new seed."""
    headers = write_setup(match._game, match._setup, match._setup.players)
    for key in ("title", "date", "seed"):
        headers.pop(key, None)
    return Match(match._game, read_setup(match._game, headers))
