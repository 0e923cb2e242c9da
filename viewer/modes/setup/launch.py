"""Opening the position editor."""

from functools import partial

from rules.core import PUBLIC, Eyes, Match
from rules.setup.preview import Preview
from viewer.modes.setup.controller import SetupController
from viewer.modes.setup.files import draft_of
from viewer.modes.setup.history import History
from viewer.modes.setup.screen import SetupScreen
from viewer.table.host import Host
from viewer.table.session import Session
from viewer.table.table import Table


def open_editor(host: Host, match: Match, eyes: Eyes = PUBLIC) -> None:
    """Edit a copy of a match's position. While it runs, only the secrets of `eyes` come along."""
    _show(host, History(draft_of(host.shell, match, eyes)))


def _show(host: Host, history: History) -> None:
    def screen(host: Host, table: Table) -> SetupScreen:
        return SetupScreen(SetupController(host, table, history), partial(_show, host))

    host.show(Session(Preview(history.now), spectator=frozenset(history.now.seats)), screen)
