"""The `play` command, and opening a window. Input is checked before the engine loads."""

import gc
import os
import re
from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated

import typer

import rules
from rules.core import BadSetup, Match
from rules.core.seating import amend
from rules.core.setup import SEAT_KINDS
from rules.core.text import quote, series
from viewer.cli.seats import Entry, read_seats, take_seats

if TYPE_CHECKING:
    from viewer.app.app import App
    from viewer.app.window import Window

Source = Annotated[str, typer.Argument(metavar="GAME|FILE", help="A game's name, or a record.")]


def play(
    source: Source,
    seats: Annotated[
        str | None, typer.Option(metavar="A,B,...", help=f"{', '.join(SEAT_KINDS)} or BOT.py.")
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
    match = open_match(source, headers, read_seats(seats) if seats is not None else [])
    open_window(lambda app: app.play(match))


def open_window(begin: Callable[["App"], object] | None = None) -> None:
    window = new_window(begin)
    window.run()
    window.app.close()


def new_window(begin: Callable[["App"], object] | None) -> "Window":
    # Our arrays are small, and numpy's idle threads would spin on cores that drawing needs.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.disable()  # starting makes little garbage, and looking for it would be a tenth of the wait
    from viewer.app.window import Window

    gc.freeze()  # the modules stay for good, and searching them would stall a frame now and then
    window = Window(begin)
    gc.enable()
    return window


def open_match(source: str, headers: dict[str, str], kinds: list[Entry]) -> Match:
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
    if kinds:
        take_seats(match, kinds)
    return match


def read_header(setting: str) -> tuple[str, str]:
    key, equals, value = setting.partition("=")
    if not equals:
        raise BadSetup(f"--set takes KEY=VALUE, not {quote(setting)}")
    return key.strip().lower(), value.strip()
