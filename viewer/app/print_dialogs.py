"""Saving a diagram or a sheet from the window: the choice of a file, and the worker's job."""

from pathlib import Path

import rules
from rules.core import Eyes, View
from rules.core.text import counted
from rules.formats.files import check_writable, make_folder_if_possible
from viewer.capture.exports import Exports
from viewer.printing import DIAGRAM_KINDS, SHEET_KINDS
from viewer.storage import paths
from viewer.ui import Shell
from viewer.ui.file_picker import FilePicker


def ask_to_print(shell: Shell, exports: Exports, view: View, is_sheet: bool) -> None:
    """A sheet is the whole game, and a diagram the position. Both show just the view's secrets."""
    noun, kinds = ("sheet", SHEET_KINDS) if is_sheet else ("diagram", DIAGRAM_KINDS)
    record, name = rules.dumps(view.match, whole=is_sheet), view.game.title
    name += "" if is_sheet or not view.match.step else f", step {view.match.step}"

    def start(path: Path) -> None:
        check_writable(path)
        exports.start(noun, _make_sheet if is_sheet else _make_diagram, record, view.eyes, path)

    folder = make_folder_if_possible(paths.pictures_folder())
    title = f"Save a {noun} ({', '.join(kinds)})"
    shell.push(FilePicker(shell, title, folder, kinds, start, name + kinds[0]))


def _make_sheet(record: str, eyes: Eyes, path: Path) -> str:
    from viewer.printing.files import write_sheet  # only the worker needs it

    more = len(write_sheet(path, View(rules.loads(record), eyes))) - 1
    return f"The sheet is in {path}" + f", with {counted(more, 'more page')} beside it" * bool(more)


def _make_diagram(record: str, eyes: Eyes, path: Path) -> str:
    from viewer.printing.files import write_diagram

    match = rules.loads(record)
    write_diagram(path, View(match, eyes), match.annotation.drawings)
    return f"The diagram is in {path}"
