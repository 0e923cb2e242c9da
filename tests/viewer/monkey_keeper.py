"""Inside the application's process: what makes every button safe, and a tally of those reached.

Quitting only counts, a file dialog stays within the home, and the analysis takes just its first
look. Pictures, clips and sheets are really made, in that home.
"""

import re
from collections import Counter, defaultdict
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from traceback import format_exception
from unittest.mock import patch

from pebble.common.types import RemoteTraceback

from rules.core import BadFile, OddboardError
from viewer.jobs import Jobs
from viewer.modes.analysis import assessor, findings
from viewer.table.popup_menu import PopupMenu
from viewer.ui.file_picker import FilePicker


@dataclass
class Tally:
    screens: Counter = field(default_factory=Counter)  # the gestures that each one got
    offered: defaultdict = field(default_factory=lambda: defaultdict(set))  # buttons, by screen
    pressed: defaultdict = field(default_factory=lambda: defaultdict(set))
    troubles: Counter = field(default_factory=Counter)  # the notices of refusals
    in_animation: int = 0
    in_thought: int = 0  # in a computer's or chance's turn
    quits: int = 0

    def missed(self, screen):
        return self.offered[screen] - self.pressed[screen]


class Keeper(ExitStack):
    def __init__(self, app):
        super().__init__()
        self.tally = Tally()
        self.failures = []  # of workers, which the window would pass over with a notice
        self._shell = app.shell
        self._at = None
        self._before(app.shell, "point", lambda pixel: setattr(self, "_at", pixel))
        self._before(app.shell, "press", self._count_press)
        self._before(app.shell, "notify", self._count_trouble)
        self._before(FilePicker, "_go_to", _stay_home)
        self._before(FilePicker, "_finish", _stay_home)
        self.enter_context(patch.object(app, "quit_now", self._count_quit))
        self.enter_context(patch.object(findings, "SECONDS", 0))
        self.enter_context(patch.object(assessor, "DEEPENING", (0,)))
        self._watch_workers()

    @property
    def screen(self):
        """The top screen's name. The table's menu has other items in each mode."""
        names = [type(it).__name__ for it in self._shell.screens]
        is_popup = isinstance(self._shell.screens[-1], PopupMenu)
        return f"{names[-1]} of {names[-2]}" if is_popup else names[-1]

    def _before(self, owner, name, act):
        original = getattr(owner, name)

        def both(*arguments, **named):
            act(*arguments, **named)
            return original(*arguments, **named)

        self.enter_context(patch.object(owner, name, both))

    def _watch_workers(self):
        original = Jobs.submit

        def note(answer):
            error = None if answer.cancelled() else answer.exception()
            is_the_jobs_own = isinstance(error and error.__cause__, RemoteTraceback)
            if is_the_jobs_own and not isinstance(error, OddboardError):
                self.failures.append("".join(format_exception(error)))

        def submit(*arguments, **named):
            answer = original(*arguments, **named)
            answer.add_done_callback(note)
            return answer

        self.enter_context(patch.object(Jobs, "submit", submit))

    def _count_press(self, button="left"):
        ui = self._shell.ui
        spots = ui.spots_at([it / ui.scale for it in self._at]) if self._at else []
        if button == "left" and spots and is_button(spots[0]):
            for buttons in self.tally.offered, self.tally.pressed:
                buttons[self.screen].add(kind_of(spots[0]))

    def _count_trouble(self, text, is_trouble=False):
        if is_trouble:
            self.tally.troubles[text.replace(str(Path.home()), "~")] += 1

    def _count_quit(self):
        self.tally.quits += 1


def is_button(spot):
    """Any control that answers just now. Squares and pieces are not counted."""
    return spot.key is not None and any((spot.click, spot.field, spot.press, spot.drag))


def kind_of(spot):
    """A button's name. The rows of a list, which differ by a number or a file, share one."""
    parts = spot.key if isinstance(spot.key, tuple) else (spot.key,)
    words = [it for it in parts if isinstance(it, str)] or [type(parts[0]).__name__]
    named = [it for it in words[1:] if words[0] != "file" and not re.search(r"[\d/.]", it)]
    return " ".join([re.sub(r"\d+", "N", words[0]), *named])


def _stay_home(picker, path):
    if not path.resolve().is_relative_to(Path.home().resolve()):
        raise BadFile("the monkey stays at home")
