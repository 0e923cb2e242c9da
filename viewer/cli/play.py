"""The `play` command, and opening a window. Input is checked before the engine loads."""

import gc
import os
import re
from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated

import typer

import rules
from rules.ai.levels import LEVELS
from rules.core import HUMAN, BadSetup, Match, View
from rules.core.options import one_of
from rules.core.seating import amend
from rules.core.text import quote, series, words

if TYPE_CHECKING:
    from viewer.app.app import App
    from viewer.app.window import Window

Source = Annotated[str, typer.Argument(metavar="GAME|FILE", help="A game's name, or a record.")]


def play(
    source: Source,
    seats: Annotated[
        str | None, typer.Option(metavar="A,B,...", help="human, random, easy, medium or hard.")
    ] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Decides rolls and deals.")] = None,
    settings: Annotated[
        list[str] | None, typer.Option("--set", metavar="KEY=VALUE", help="A record's header.")
    ] = None,
) -> None:
    """Start a game, or go on with a saved one."""
    headers = dict(map(read_header, settings or []))
    if seed is not None:
        headers["seed"] = str(seed)
    match = open_match(source, headers, _seat_kinds(seats) if seats is not None else [])
    open_window(lambda app: app.play(match))


def open_window(begin: Callable[["App"], object] | None = None) -> None:
    window = new_window(begin)
    window.run()
    window.app.close()


def new_window(begin: Callable[["App"], object] | None) -> "Window":
    gc.disable()  # starting makes little garbage, and looking for it would be a tenth of the wait
    from viewer.app.window import Window

    gc.freeze()  # the modules stay for good, and searching them would stall a frame now and then
    window = Window(begin)
    gc.enable()
    return window


def open_match(source: str, headers: dict[str, str], kinds: list[str]) -> Match:
    if source.lower() in rules.games():
        if kinds and headers.setdefault("players", str(len(kinds))) != str(len(kinds)):
            raise BadSetup(
                f"--seats names {len(kinds)}, but players is set to {headers['players']}"
            )
        match = rules.new_match(source, **headers)
    elif re.fullmatch(r"\w*", source) and not os.path.lexists(source):
        raise BadSetup(f"{quote(source)} is not a file, nor a game: {series(rules.games(), 'or')}")
    else:
        match = rules.load(source)
        amend(match, headers)
    seats = View(match).seats
    if kinds and len(kinds) != len(seats):
        raise BadSetup(f"--seats names {len(kinds)}, but this game has {len(seats)} seats")
    amend(match, {f"seat{seat}": kind for seat, kind in enumerate(kinds, 1)})
    return match


def read_header(setting: str) -> tuple[str, str]:
    key, equals, value = setting.partition("=")
    if not equals:
        raise BadSetup(f"--set takes KEY=VALUE, not {quote(setting)}")
    return key.strip().lower(), value.strip()


def _seat_kinds(text: str) -> list[str]:
    try:
        return [one_of(word, (HUMAN, *LEVELS)) for word in words(text) or [text]]
    except BadSetup as error:
        raise BadSetup(f"--seats: {error}") from None
