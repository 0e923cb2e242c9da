"""The picture of docs/players/analysis.md."""

import time

from rules.core.seating import amend
from scripts.pictures.lessons import save
from tests.staged import staged
from viewer.app.app import headless_app
from viewer.modes.analysis.adviser import BETTER
from viewer.modes.analysis.launch import open_analysis
from viewer.modes.analysis.screen import AnalysisScreen
from viewer.render.quality import Quality


def make(quality: Quality) -> None:
    """The last mistake, with its better turn kept as a variation."""
    app, match = headless_app(), staged("gathering")
    amend(match, {"seat2": "human"})
    open_analysis(app, match)
    screen = app.shell.screens[0]
    assert isinstance(screen, AnalysisScreen)
    board = screen.controller
    while board.is_reviewing:
        board.tick(0)
        time.sleep(0.05)
    board.go_to_next_mistake(-1)
    step = match.step
    board.follow(BETTER)
    board.go_to_game(step)
    while not board.adviser.opinion.looks:
        board.tick(0)
        time.sleep(0.05)
    save(app, "analysis", quality)
    app.close()
