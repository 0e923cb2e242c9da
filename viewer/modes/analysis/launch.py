"""The ways on to the analysis board."""

from rules.core import Match
from viewer.modes.analysis.copies import as_study
from viewer.modes.analysis.screen import show_board
from viewer.table.host import Host
from viewer.ui import Command


def open_analysis(
    host: Host, match: Match, step: int | None = None, back: Command | None = None
) -> None:
    """Open at a step of the main line, by default where play stands. `back` leads off the board.

    Whatever the user adds goes into `match`, and so into the library. If that has no actions, it
    goes into a study that starts from the same position.
    """
    if not match.length and not match.bookmark.is_study:
        match = as_study(match)
    show_board(host, match, step, back or host.show_menu)
