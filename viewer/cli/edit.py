"""The `edit` command. Its input is checked before a window opens."""

from typing import Annotated

import typer

from viewer.cli.play import open_window


def edit(
    source: Annotated[
        str | None, typer.Argument(metavar="[MAP]", help="A built-in map's name, or a map file.")
    ] = None,
) -> None:
    """Draw a map, or change one."""
    from viewer.registry import OPTION_PAGES

    game, option_page = next(iter(OPTION_PAGES.items()))
    if source is not None:
        option_page.check(source)
    open_window(lambda app: app.edit(game, source))
