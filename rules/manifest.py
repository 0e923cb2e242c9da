"""The list of parts that a game gives the `rules` package, in its `manifest.py`."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rules.ai.bot import Bot
from rules.coach.coach import Coach
from rules.coach.danger import FindThreats
from rules.core import AnyGame

if TYPE_CHECKING:
    from rules.analysis.analyst import Analyst
    from rules.lessons.syllabus import Syllabus
    from rules.puzzles.style import PuzzleStyle
    from rules.setup.drafting import Drafting


@dataclass(frozen=True)
class Manifest:
    """Every field is required, so none can be forgotten. None declares a part absent."""

    game: AnyGame
    bot: Callable[[], Bot[Any, Any]]
    analyst: Callable[[], "Analyst[Any, Any]"]
    coach: Callable[[], Coach[Any, Any]]
    danger: Callable[[], FindThreats]
    syllabus: Callable[[], "Syllabus"]
    puzzles: Callable[[], "PuzzleStyle"] | None
    drafting: Callable[[], "Drafting[Any, Any]"]
    rulebook: Path  # Markdown
    lessons: Path | None  # a folder
    campaign: Path | None  # a folder of scenarios
    showcase: Path | None  # the record that the demo narrates

    def __post_init__(self) -> None:
        for path in filter(None, (self.rulebook, self.lessons, self.campaign, self.showcase)):
            path.stat()  # raises if it is misnamed
