"""The list of parts that a game gives the `viewer` package, in its `manifest.py`."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from viewer.table.diagram import DrawDiagram
from viewer.table.option_page import OptionPage
from viewer.table.panels import Panels
from viewer.table.scene import Scene
from viewer.table.seat_page import SeatPage


@dataclass(frozen=True)
class Manifest:
    """Every field is required, so none can be forgotten. None declares a part absent."""

    scene: Callable[[], type[Scene[Any]]]
    panels: Callable[[], type[Panels[Any]]]
    diagram: Callable[[], DrawDiagram] | None
    option_page: Callable[[], type[OptionPage]] | None
    seat_page: Callable[[], type[SeatPage]] | None
    poster: Path  # for the menu; `scripts/docs` makes it
