"""Clicking in a window that answers no questions: a twin with no window shows where to click."""

import os
import subprocess
import time
from collections.abc import Callable
from pathlib import Path

from PIL import Image, ImageGrab

import rules
from rules.core import BadFile, Match
from tests.viewer.hands import Hands
from viewer.app.app import App

_PATIENCE, _STILL = 180, 0.7  # seconds


def wait_until(is_so: Callable[[], object]) -> None:
    deadline = time.monotonic() + _PATIENCE
    while not is_so():
        assert time.monotonic() < deadline, "the window did not do as its twin did"
        time.sleep(0.2)


def has_computer_acted(match: Match) -> bool:
    earlier = match.copy()
    while earlier.undo():
        if earlier.to_act == 2:
            return True
    return False


class Mirror(Hands):
    """Each click goes to both. The real window's library tells what became of it."""

    def __init__(self, twin: App, display: str, library: Path) -> None:
        super().__init__(twin)
        self.match = twin.table.match
        self.clicks = 0
        self._display, self._library, self._older = display, library, set(library.glob("*.game"))
        wait_until(lambda: self._xdotool("search", "--name", "^Oddboard - "))
        self._id = self._xdotool("search", "--name", "^Oddboard - ").split()[0]
        self._xdotool("windowfocus", self._id)
        wait_until(lambda: len(self.picture().getcolors(1 << 24)) > 1000)

    def click(self, pixel: tuple[int, int]) -> None:
        wait_until(self._is_still)
        before = self.picture()
        self._xdotool("mousemove", "--window", self._id, *pixel, "sleep", 0.1, "click", 1)
        wait_until(lambda: self.picture() != before)
        self.clicks += 1
        super().click(pixel)

    def kept(self) -> Match | None:
        try:
            paths = set(self._library.glob("*.game")) - self._older
            return rules.load(paths.pop()) if paths else None
        except BadFile:  # it has just moved to another name
            return None

    def picture(self) -> Image.Image:
        return ImageGrab.grab(xdisplay=self._display)

    def quit(self) -> None:
        self._xdotool("key", "ctrl+q")

    def _is_still(self) -> bool:
        before = self.picture()
        time.sleep(_STILL)
        return self.picture() == before

    def _xdotool(self, *arguments: object) -> str:
        command, environment = ["xdotool", *map(str, arguments)], {"DISPLAY": self._display}
        return subprocess.run(
            command, env=os.environ | environment, capture_output=True, text=True
        ).stdout
