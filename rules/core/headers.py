"""Converting between a `Setup` and the `key = value` headers of records, `--set` and the menu."""

import re
import secrets
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from rules.core import limits
from rules.core.errors import BadSetup, MalformedAction
from rules.core.game import AnyGame
from rules.core.options import read_number
from rules.core.setup import Setup, read_kind, read_name
from rules.core.text import printable, quote, series, tidy
from rules.core.time_control import read_time

FORMAT = 2
COMMON_KEYS = ("title", "date", "time", "players", "seed", "position", "name1", "seat1")
SEAT_KEY = re.compile(r"(name|seat)([1-9][0-9]?)")


def find_game(key: str, games: Mapping[str, AnyGame]) -> AnyGame:
    if key.lower() not in games:
        raise BadSetup(f"{quote(key)} is not a game; try {series(games, 'or')}", "game")
    return games[key.lower()]


def check_format(text: str, latest: int = FORMAT) -> None:
    try:
        version = read_number(text, least=1)
    except BadSetup as error:
        raise BadSetup(f"format: {error}", "format") from None
    if version > latest:
        raise BadSetup(
            f"format {version} needs a later Oddboard; this one reads format {latest}", "format"
        )


def fetch_values(game: AnyGame, headers: Mapping[str, str]) -> dict[str, str]:
    """Resolve what a player gave on a command line or in the menu, such as a file's name."""
    fetchers = {option.key: option.fetch for option in game.options}
    given = dict(headers)
    for option in game.options:
        if option.generate and option.key in given:
            known = {key: given[key] for key in given.keys() & {"players", "seed"}}
            setup = with_headers(game, _default_setup(game), known)
            given[option.key] = option.generate(given[option.key], setup.players, setup.seed)
    return {key: fetchers.get(key, str)(value) for key, value in given.items()}


def read_setup(game: AnyGame, headers: Mapping[str, str]) -> Setup:
    """Check every header and fill in the defaults. Raises `BadSetup`."""
    setup = with_headers(game, _default_setup(game), headers)
    given = setup.options
    followed = {it.key: given[it.key] or given[it.follows] for it in game.options if it.follows}
    setup = replace(setup, options={**given, **followed})
    try:
        first = game.start(setup)
    except (BadSetup, MalformedAction) as error:
        if isinstance(error, BadSetup) and error.key:  # an option that does not suit the others
            raise
        raise BadSetup(f"position: {error}", "position") from None
    return replace(setup, position=game.write_position(first)) if setup.position else setup


def with_headers(game: AnyGame, setup: Setup, headers: Mapping[str, str]) -> Setup:
    for key, value in headers.items():
        try:
            setup = _with_header(game, setup, key, tidy(value))
        except BadSetup as error:
            raise (error if error.key else BadSetup(f"{key}: {error}", key)) from None
    return setup


def write_setup(game: AnyGame, setup: Setup, seats: int) -> dict[str, str]:
    """Every header, so that no later change of a default can change this game."""
    optional = {"title": setup.title, "date": setup.date, "time": setup.time}
    headers = {key: str(value) for key, value in optional.items() if value}
    headers |= {"players": str(setup.players), "seed": str(setup.seed), **setup.options}
    if setup.position:
        headers["position"] = setup.position
    for seat in sorted({*range(1, seats + 1), *setup.seated}):
        player = setup.player(seat)
        if player.name:
            headers[f"name{seat}"] = player.name
        headers[f"seat{seat}"] = player.kind
    return headers


def _default_setup(game: AnyGame) -> Setup:
    defaults = {each.key: each.write(each.read(each.default)) for each in game.options}
    return Setup(game.default_players, secrets.randbelow(10**9), "", defaults, {})


def _with_header(game: AnyGame, setup: Setup, key: str, value: str) -> Setup:
    readers: dict[str, Callable[[str], Any]] = {
        "title": printable,
        "date": printable,
        "time": read_time,
        "players": partial(_read_players, game),
        "seed": read_number,
        "position": _read_position,
    }
    if key in readers:
        return replace(setup, **{key: readers[key](value)})
    if seat_key := SEAT_KEY.fullmatch(key):
        seat = int(seat_key[2])
        if seat > max(game.player_counts):
            raise BadSetup(f"{game.title} has no seat {seat}")
        if seat_key[1] == "name":
            return setup.with_player(seat, replace(setup.player(seat), name=read_name(value)))
        return setup.with_player(seat, replace(setup.player(seat), kind=read_kind(value)))
    for option in game.options:
        if option.key == key:
            return replace(setup, options={**setup.options, key: option.write(option.read(value))})
    known = series([*COMMON_KEYS, *(option.key for option in game.options)])
    raise BadSetup(f"{game.title} has no key {quote(key)}; its keys are {known}", key)


def describe_players(game: AnyGame) -> str:
    """'2', '2 or 4', '2 to 8'."""
    counts = game.player_counts
    return f"{counts[0]} to {counts[-1]}" if len(counts) > 2 else series(counts, "or")


def _read_position(text: str) -> str:
    if len(text) > limits.POSITION_LENGTH:
        raise BadSetup(f"it is past the limit of {limits.POSITION_LENGTH:,} characters")
    return text


def _read_players(game: AnyGame, text: str) -> int:
    players = read_number(text)
    if players not in game.player_counts:
        raise BadSetup(f"{game.title} is for {describe_players(game)} players, not {players}")
    return players
