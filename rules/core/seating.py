"""Changing who sits at a match, and starting a rematch."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from rules.core.errors import BadSetup
from rules.core.headers import SEAT_KEY, read_setup, with_headers, write_setup
from rules.core.match import Match
from rules.core.seats import Seat
from rules.core.setup import read_kind
from rules.core.text import quote


def amend(match: Match, headers: Mapping[str, str]) -> None:
    """Change the title, the date, the seats, or the seed of what is still to come."""
    for key in headers:
        if key not in ("title", "date", "seed") and not SEAT_KEY.fullmatch(key):
            raise BadSetup(f"{quote(key)} cannot be set once a game has begun", key)
    match._setup = with_headers(match._game, match._setup, headers)


def seat_bot(match: Match, seat: Seat, path: Path) -> None:
    """Give a seat to the bot in a file, with leave to run it."""
    player = replace(match._setup.player(seat), kind=read_kind(path.name), bot=path)
    match._setup = match._setup.with_player(seat, player)


def rematch(match: Match) -> Match:
    """A new match with the same players and options, and a new seed."""
    headers = write_setup(match._game, match._setup, match._setup.players)
    for key in ("title", "date", "seed"):
        headers.pop(key, None)
    setup = replace(read_setup(match._game, headers), seated=match._setup.seated)  # with its bots
    return Match(match._game, setup)
