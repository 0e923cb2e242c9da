"""Passing a game around as text, by the clipboard."""

import rules
from rules.core import BadRecord, Match
from rules.formats.record_writer import write_position
from viewer.table.host import Host
from viewer.ui import Shell, clipboard


def copy_game(shell: Shell, match: Match) -> None:
    clipboard.copy(rules.dumps(match, whole=True))
    shell.notify("The game is copied, with its notes and variations.")


def copy_position(shell: Shell, match: Match) -> None:
    clipboard.copy(write_position(match))
    shell.notify("The position is copied.")


def paste_game(host: Host) -> None:
    """Open the game or the position that is on the clipboard."""
    if not (text := clipboard.paste()).strip():
        raise BadRecord("the clipboard holds no text")
    try:
        match = rules.loads(text)
    except BadRecord as error:
        raise BadRecord(f"the clipboard: {error}") from None
    host.play(match)
