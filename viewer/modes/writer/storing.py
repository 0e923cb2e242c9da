"""Checking a draft in a worker, and saving it as a lesson of a course."""

import os
import re
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from rules.core import OddboardError
from rules.core.text import counted, quote, tidy
from rules.formats import files
from rules.lessons.course import SUFFIX, key_of
from rules.lessons.validation import check_text
from rules.lessons.walkthrough import Walkthrough
from rules.lessons.writing.compose import compose
from rules.lessons.writing.draft import LessonDraft
from viewer.modes.lesson.waiting import Waiting
from viewer.storage import paths
from viewer.ui import Command, Key, Panel, Rect, Shell, theme
from viewer.ui.dialog import Dialog, Question
from viewer.ui.file_picker import FilePicker
from viewer.ui.text_field import TextField
from viewer.ui.unsaved import Unsaved
from viewer.ui.widgets import button, button_width, text_field

UNTITLED = "My lesson"
_LONGEST_NAME = 60


class Manuscript:
    """A draft, and what has been done about keeping it. It outlives the writer's screen."""

    def __init__(self, shell: Shell, draft: LessonDraft) -> None:
        self.draft = draft
        self.course = _latest_course()
        self._shell = shell
        self._saved = draft.snapshot()
        self._path: Path | None = None

    @property
    def unsaved(self) -> Unsaved | None:
        if self.draft.snapshot() == self._saved:
            return None
        try:
            compose(self.draft)
        except OddboardError as error:
            return Unsaved("lesson", self.save, str(error))
        return Unsaved("lesson", self.save)

    def check(self, then: Callable[[Walkthrough], object] | None = None) -> None:
        """Play and prove the lesson. A fault takes the board to the turn that has it."""
        composed, shell = compose(self.draft), self._shell

        def report(walkthrough: Walkthrough) -> None:
            steps = walkthrough.lesson.steps
            asked = counted(sum(bool(step.task) for step in steps), "question")
            shell.notify(f"The lesson plays as written: {counted(len(steps), 'step')}, {asked}.")

        def point_out(error: OddboardError) -> None:
            step, cause = composed.place(str(error))
            if step is not None:
                self.draft.tree.go_to_game(step)
            raise OddboardError(cause if step is None else f"at this turn, {cause}")

        work = partial(check_text, composed.text)
        shell.push(Waiting(shell, "Checking the lesson", work, then or report, point_out))

    def save(self, go_on: Command = lambda: None) -> None:
        field = "title" if self.draft.title == UNTITLED else "course"
        self.check(lambda _: self._shell.push(SaveDialog(self._shell, self, go_on), field))

    def place_in_course(self) -> Path:
        """The file that already has its name or else, numbered to come last, a new one."""
        folder, name = _course_folder(self.course), file_name(self.draft)
        known = [it for it in files.files_in(folder) if it.suffix == SUFFIX]
        numbers = (int(found[0]) for it in known if (found := re.match(r"[0-9]{1,6}", it.name)))
        new = folder / f"{max(numbers, default=0) + 1:02}-{name}{SUFFIX}"
        return next((it for it in known if key_of(it) == name), new)

    def would_replace_another(self, path: Path) -> bool:
        return path != self._path and os.path.lexists(path)

    def write(self, path: Path) -> None:
        files.make_folder(path.parent)
        files.write_atomically(path, compose(self.draft).text.encode())
        self._saved, self._path = self.draft.snapshot(), path
        if path.parent in (paths.lessons_folder(), *_course_folders()):
            self._shell.notify(f"{quote(self.draft.title)} is saved under Learn, in Your courses.")
        else:
            self._shell.notify(f"Saved as {path}")


def file_name(draft: LessonDraft) -> str:
    return "-".join(re.findall(r"\w+", draft.title.lower()))[:_LONGEST_NAME] or "lesson"


def _course_folders() -> list[Path]:
    return [it for it in paths.lessons_folder().glob("[!.]*") if os.path.isdir(it)]


def _course_folder(course: str) -> Path:
    """Names that differ only in case are one course, as they are in a learner's progress."""
    name = tidy(re.sub(paths.NOT_IN_A_NAME, " ", course)).strip(". ")
    known = (it for it in _course_folders() if it.name.casefold() == name.casefold())
    return min(known, key=lambda it: it.name != name, default=paths.lessons_folder() / name)


def _latest_course() -> str:
    """The course that was last added to, which the next lesson is likely to join."""
    folders = _course_folders()
    return max(folders, key=os.path.getmtime).name if folders else ""


class SaveDialog(Dialog):
    def __init__(self, shell: Shell, manuscript: Manuscript, go_on: Command) -> None:
        super().__init__(shell, "Save the lesson", 460, 216)
        self._manuscript, self._go_on = manuscript, go_on
        self._title_field = TextField(manuscript.draft.title, _LONGEST_NAME, self._save)
        self._course_field = TextField(manuscript.course, _LONGEST_NAME, self._save)
        self._title_field.select_all()
        self._course_field.select_all()

    def keys(self) -> Sequence[Key]:
        return [*super().keys(), Key(("enter",), "", self._save)]

    def fill(self, panel: Panel, rect: Rect) -> None:
        for label, field, hint in (
            ("Title", self._title_field, ""),
            ("Course", self._course_field, "A name, such as Club evening. It may be left out."),
        ):
            words, rect = rect.cut_top(20, 2)
            row, rect = rect.cut_top(36, theme.PAD)
            panel.text(words, label, theme.LABEL)
            text_field(panel, row, label.lower(), field, hint)
        panel.text(
            rect.cut_top(20)[0], "It will be listed under Learn, in Your courses.", theme.SMALL
        )
        save, row = rect.cut_bottom(36)[0].cut_right(96)
        button(panel, save, "Save", self._save, primary=True, key="confirm")
        other = "Somewhere else"
        button(panel, row.cut_right(button_width(other))[0], other, self._pick_file)

    def _take_names(self) -> None:
        if not (title := tidy(self._title_field.text)):
            raise OddboardError("the lesson needs a title")
        self._manuscript.draft.title, self._manuscript.course = title, self._course_field.text

    def _save(self) -> None:
        self._take_names()
        path = self._manuscript.place_in_course()
        if self._manuscript.would_replace_another(path):
            warning = f"This course already has a lesson in {quote(path.name)}."
            answers: dict[str, Command] = {"Replace": partial(self._write, path)}
            self.shell.push(Question(self.shell, "Replace that lesson?", warning, answers))
        else:
            self._write(path)

    def _pick_file(self) -> None:
        self._take_names()
        name = file_name(self._manuscript.draft)
        picker = FilePicker(
            self.shell, "Save the lesson", Path.home(), (SUFFIX,), self._write, name
        )
        self.shell.push(picker)

    def _write(self, path: Path) -> None:
        self._manuscript.write(path)
        self.shell.uncover(self)
        self.shell.pop()
        self._go_on()
