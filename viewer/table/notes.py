"""Opening the note editor on the position that is on the board."""

from rules.core import Match
from viewer.table.note_editor import NoteEditor
from viewer.ui import Command, Shell


def edit_note(shell: Shell, match: Match, on_written: Command | None = None) -> None:
    old = match.annotation

    def save(note: str, mark: str) -> None:
        if (note, mark) != (old.note, old.mark):
            match.annotate(note=note, mark=mark)
            if on_written and (note or mark):
                on_written()

    title = f"Note on step {match.step}" if match.step else "Note on the opening"
    mark = old.mark if match.step else None
    shell.push(NoteEditor(shell, title, old.note, mark, save), NoteEditor.FOCUS)
