"""The `demo` command. Its input is checked before the engine loads."""

from typing import Annotated

import typer

import rules
from rules.core import OddboardError
from rules.core.text import quote
from viewer.cli.play import open_match, open_window


def demo(
    source: Annotated[
        str | None,
        typer.Argument(metavar="[GAME|FILE]", help="With neither, every game in turn, for ever."),
    ] = None,
) -> None:
    """Watch a narrated game: a showcase, or a record."""
    game = source and source.lower()
    is_record = source is not None and game not in rules.games()
    record = open_match(source, {}, []) if source is not None and is_record else None
    if record and not record.length:
        raise OddboardError(f"{quote(str(source))} holds no action to show")

    from viewer.modes.demo.screen import open_demo, show_record

    open_window(lambda app: show_record(app, record) if record else open_demo(app, game))
