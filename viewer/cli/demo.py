"""The `demo` command. Its input is checked before the engine loads."""

from functools import partial
from typing import Annotated

import typer

import rules
from rules.coach.showcases import showcase
from rules.core import Match, OddboardError
from rules.core.text import quote
from viewer.cli.play import open_match, open_window


def demo(
    source: Annotated[
        str | None,
        typer.Argument(metavar="[GAME|FILE]", help="With neither, every game in turn, for ever."),
    ] = None,
    presents: Annotated[
        bool, typer.Option("--present", help="For a projector: full screen, stepped by hand.")
    ] = False,
) -> None:
    """Watch a narrated game: a showcase, or a record."""
    game = source and source.lower()
    is_record = source is not None and game not in rules.games()
    record = open_match(source, {}, []) if source is not None and is_record else None
    if presents:
        if source is None:
            raise OddboardError("--present needs a game’s name or a record")
        _present(record or showcase(source.lower()), is_record)
        return
    if record and not record.length:
        raise OddboardError(f"{quote(str(source))} holds no action to show")

    from viewer.modes.demo.screen import open_demo, show_record

    open_window(lambda app: show_record(app, record) if record else open_demo(app, game))


def _present(match: Match, is_record: bool) -> None:
    """A record stays open afterwards, on the analysis board, where no computer plays on in it."""
    from viewer.modes.analysis.launch import analyse_game
    from viewer.modes.presenter.launch import present

    open_window(
        lambda app: present(
            app, match, back=partial(analyse_game, app, match) if is_record else app.show_menu
        )
    )
