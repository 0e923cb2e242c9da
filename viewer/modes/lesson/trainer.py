"""The trainer, which serves one mined puzzle after another at the learner's level."""

from functools import partial

from rules.core.text import capital
from rules.lessons.walkthrough import Walkthrough
from rules.puzzles.bank import bank
from rules.puzzles.puzzle import Puzzle
from rules.puzzles.training import next_puzzle
from rules.puzzles.wording import as_lesson, story_of
from viewer.modes.lesson.progress import load_progress, update_progress
from viewer.modes.lesson.screen import LessonRun, show_step
from viewer.table.host import Host
from viewer.ui import Command

_ALL_SEEN = "You have now met every puzzle of this game. Those that you missed come back first."


class Trainer:
    """A puzzle counts once: as solved, or as missed at the first wrong try, hint or skip."""

    def __init__(self, host: Host, game: str, show_course: Command) -> None:
        self._host, self._game, self._show_course = host, game, show_course
        # Kept here as well, so that it moves on even if the file cannot be written.
        self._standing = load_progress(host.shell).standing(game)
        self._open: tuple[Puzzle, LessonRun] | None = None  # until it has counted

    def serve(self) -> None:
        self._count(is_solved=False)
        puzzle = next_puzzle(bank(self._game), self._standing)
        run = LessonRun(
            Walkthrough(as_lesson(puzzle)),
            self._label(puzzle, again=puzzle.key in self._standing.seen),
            self._show_course,
            on_finish=partial(self._count, is_solved=True),
            sequel=("Next puzzle", self.serve),
            on_slip=partial(self._count, is_solved=False),
            praise=story_of,
            may_skip=True,
        )
        self._open = puzzle, run
        show_step(self._host, run, 0)

    def _count(self, is_solved: bool) -> None:
        if self._open is None:
            return
        (puzzle, run), self._open, before = self._open, None, self._standing
        self._standing = before.after(puzzle, is_solved)
        shell, game = self._host.shell, self._game
        update_progress(
            shell, lambda it: it.with_standing(game, it.standing(game).after(puzzle, is_solved))
        )
        change = f"{self._standing.level - before.level:+.1f}".replace("-", "−")
        run.label = f"{self._label(puzzle)} ({change})"
        if {it.key for it in bank(game)} - {*before.seen} == {puzzle.key}:
            shell.notify(_ALL_SEEN)

    def _label(self, puzzle: Puzzle, again: bool = False) -> str:
        return f"{capital(puzzle.grade)}{', again' * again} · your level {self._standing.level:.1f}"
