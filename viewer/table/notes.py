"""Opening the note editor on the position that is on the board."""

from rules.core import Match, View
from rules.core.briefs import summaries
from rules.core.marking import set_mark, step_to_mark
from viewer.table.note_editor import NoteEditor
from viewer.ui import Command, Shell


def edit_note(shell: Shell, match: Match, on_written: Command | None = None) -> None:
    view, step = View(match), step_to_mark(match)
    old_note, old_mark = match.annotation.note, view.annotation_at(step).mark

    def save(note: str, mark: str) -> None:
        if (note, mark) != (old_note, old_mark):
            if mark != old_mark:
                set_mark(match, step, mark)
            match.annotate(note=note)
            if on_written and (note or mark):
                on_written()

    editor = NoteEditor(shell, _title(view, step), old_note, old_mark if step else None, save)
    shell.push(editor)


def _title(view: View, step: int) -> str:
    """It names the action that the mark is for."""
    if not step:
        return "Note on the opening"
    played = next(summaries(view.briefs(range(step, step + 1))))
    return f"Note after “{played}”" if played else f"Note on step {step}"
