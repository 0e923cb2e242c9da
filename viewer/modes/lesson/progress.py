"""Reading and saving progress. A problem with the file is a notice, and stops no lesson."""

from collections.abc import Callable

from rules.core import BadFile
from viewer.storage.progress import Progress, read_progress, write_progress
from viewer.ui import Shell


def load_progress(shell: Shell) -> Progress:
    try:
        return read_progress()
    except BadFile as error:
        shell.notify(str(error), is_trouble=True)
        return Progress()


def update_progress(shell: Shell, change: Callable[[Progress], Progress]) -> None:
    """Change the stored progress, reading it first in case another window wrote it."""
    shell.attempt(lambda: write_progress(change(load_progress(shell))))
