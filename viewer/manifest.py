"""The list of parts that a game gives the `viewer` package, in its `manifest.py`."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from viewer.table.diagram import DrawDiagram
from viewer.table.figures import Figures
from viewer.table.option_page import OptionPage
from viewer.table.printout import Printout
from viewer.table.seat_page import SeatPage

if TYPE_CHECKING:  # they load the engine, which a diagram does without
    from viewer.table.editing import Editing
    from viewer.table.panels import Panels
    from viewer.table.scene import Scene


@dataclass(frozen=True)
class Manifest:
    """Every field is required, so none can be forgotten. None declares a part absent."""

    scene: Callable[[], type[Scene[Any]]]
    panels: Callable[[], type[Panels[Any]]]
    diagram: Callable[[], DrawDiagram] | None
    printout: Callable[[], Printout[Any]]
    editing: Callable[[], type[Editing[Any, Any]]]
    figures: Callable[[], Figures]  # for the rulebook
    option_page: Callable[[], type[OptionPage]] | None
    seat_page: Callable[[], type[SeatPage]] | None
    poster: Path  # for the menu; `scripts/docs` makes it
