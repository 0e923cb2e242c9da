"""The `sheet` command: an annotated game on pages to print."""

from pathlib import Path
from typing import Annotated

import typer

import rules
from rules.core import View
from rules.core.text import printable
from viewer.capture import limits
from viewer.capture.picture import Picture
from viewer.cli.replay import RecordFile, with_progress
from viewer.printing import EVERY, SHEET_KINDS


def sheet(
    file: RecordFile,
    output: Annotated[Path, typer.Option("-o", "--output", metavar="OUT.pdf|.svg|.png")],
    every: Annotated[
        int, typer.Option(metavar="N", min=0, help="The most turns between diagrams; 0 for any.")
    ] = EVERY,
    seat: Annotated[int | None, typer.Option(metavar="N", help="Show this seat's hand.")] = None,
) -> None:
    """Print a game with its notes, diagrams and variations. It lists the files that it writes."""
    limits.check_output(output, SHEET_KINDS)
    match = rules.load(file)
    view = View(match, Picture(seat=seat).eyes(match))

    from viewer.printing.files import write_sheet

    for path in write_sheet(output, view, every, lambda it, n: with_progress(it, "Drawing", n)):
        print(printable(str(path)))
