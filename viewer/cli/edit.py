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
    from viewer.registry import MANIFESTS

    game, page = next((key, it.option_page()) for key, it in MANIFESTS.items() if it.option_page)
    if source is not None:
        page.check(source)
    open_window(lambda app: app.edit(game, source))
