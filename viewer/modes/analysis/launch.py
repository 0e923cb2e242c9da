"""The ways on to the analysis board."""

from rules.core import Match, View
from rules.core.secrecy import analysts_eyes
from viewer.modes.analysis.copies import as_study, without_secrets
from viewer.modes.analysis.screen import show_board
from viewer.table.host import Host
from viewer.ui import Command


def open_analysis(
    host: Host, match: Match, step: int | None = None, back: Command | None = None
) -> None:
    """Open at a step of the main line, by default where play stands. `back` leads off the board.

    Whatever the user adds goes into `match`, and so into the library. If that has no actions, it
    goes into a study that starts from the same position, with every hand open.
    """
    if not match.length and not match.bookmark.is_study:
        match = as_study(match)
    show_board(host, match, step, back or host.show_menu)


def analyse_game(
    host: Host, match: Match, step: int | None = None, back: Command | None = None
) -> None:
    """The same for a game that is being played, whose hands are secret even before it begins."""
    if not match.length:
        match = without_secrets(View(match, analysts_eyes(match)))
    open_analysis(host, match, step, back)
