"""The commands that draw: `play` and `shot`. Their input is checked before the engine loads."""

import os
import re
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import rules
from rules import BadSetup, Match, OddboardError
from rules._computer.levels import LEVELS
from rules._core.files import check_writable
from rules._core.options import one_of
from rules._core.seating import amend
from rules._core.setup import HUMAN
from rules._core.text import quote, series, words
from rules._core.view import View

if TYPE_CHECKING:
    from viewer._app.app import App

Source = Annotated[str, typer.Argument(metavar="GAME|FILE", help="A game's name, or a record.")]

_LARGEST = (7680, 4320)
_SMALLEST = 64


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
    match = _match(source, headers, _seat_kinds(seats) if seats is not None else [])
    open_window(lambda app: app.play(match))


def shot(
    source: Source,
    output: Annotated[Path, typer.Option("-o", "--output", metavar="OUT.png")],
    size: Annotated[str, typer.Option(metavar="WxH")] = "1280x720",
    at: Annotated[int | None, typer.Option(metavar="STEP", help="By default, the last.")] = None,
) -> None:
    """Make a picture of a position. It needs no display and no GPU."""
    pixels = _size(size)
    if output.suffix.lower() != ".png":
        raise OddboardError(f"a picture's name must end in .png, unlike {quote(output.name)}")
    check_writable(output)
    match = _match(source, {}, [])
    if at is not None:
        match.go_to(at)

    from viewer._app.pictures import write_png
    from viewer._app.shot import shoot

    write_png(shoot(match, pixels), output)


def open_window(begin: Callable[["App"], object] | None = None) -> None:
    from viewer._app.window import Window

    Window(begin).run()


def _match(source: str, headers: dict[str, str], kinds: list[str]) -> Match:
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


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*([0-9]{1,9})\s*[x×]\s*([0-9]{1,9})\s*", text.lower())
    if found is None:
        raise OddboardError(f"--size takes WIDTHxHEIGHT, such as 1920x1080, not {quote(text)}")
    width, height = int(found[1]), int(found[2])
    if width > _LARGEST[0] or height > _LARGEST[1]:
        raise OddboardError(f"{width}x{height} is past the limit of {_LARGEST[0]}x{_LARGEST[1]}")
    if min(width, height) < _SMALLEST:
        raise OddboardError(f"{width}x{height} is too small: each side needs {_SMALLEST} pixels")
    return width, height
