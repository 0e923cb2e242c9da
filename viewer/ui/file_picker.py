"""Choosing a file to open, or a name to save under."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from pathlib import Path

import platformdirs

from rules.core import BadFile
from rules.core.text import capital, quote, series
from viewer.ui import icons, theme
from viewer.ui.dialog import Dialog, Question
from viewer.ui.frame import CENTRE, RIGHT, Panel, Spot
from viewer.ui.geometry import Rect
from viewer.ui.scroll import Scroll
from viewer.ui.shell import Shell
from viewer.ui.text import measure
from viewer.ui.text_field import TextField
from viewer.ui.widgets import button, button_width, surface, text_field

_ROW = 30


@dataclass(frozen=True)
class _Entry:
    name: str
    is_folder: bool
    changed: float


class FilePicker(Dialog):
    """A file dialog. It stays open if `use` raises, so that the user can try again."""

    FOCUS = default_focus = "file name"

    def __init__(
        self,
        shell: Shell,
        title: str,
        folder: Path,
        suffixes: tuple[str, ...],
        use: Callable[[Path], object],
        new_name: str | None = None,
        usual: Path | None = None,
    ) -> None:
        """With a `new_name` to suggest, it saves; with none, it opens.

        A button leads back to the `usual` folder, which is by default the one that it starts in.
        """
        super().__init__(shell, title, 620, 420)
        self._suffixes = suffixes  # the first is the one that a name gets if it has none
        self._use = use
        self._saves = new_name is not None
        self._name = TextField(new_name or "", submit=self._submit)
        self._name.select_all()
        self._places = _places(usual or folder)
        self._go_to(folder if os.path.isdir(folder) else Path.home())

    def fill(self, panel: Panel, rect: Rect) -> None:
        head, rect = rect.cut_top(theme.CONTROL)
        foot, rect = rect.cut_bottom(36, theme.PAD)
        up, head = head.cut_left(theme.CONTROL)
        for place, label in reversed(self._places.items()):
            cell, head = head.cut_right(button_width(label), 4)
            go = partial(self._go_to, place)
            button(panel, cell, label, go, tip=str(place), key=("place", label))
        panel.text(head, _tail(str(self._folder), head.width), theme.BODY.tinted(theme.MUTED))
        go_up = partial(self._go_to, self._folder.parent)
        button(panel, up, "", go_up, icon=icons.UP, tip="The folder above")
        self._draw_list(panel, rect)
        confirm, foot = foot.cut_right(96)
        text_field(panel, foot, self.FOCUS, self._name, "A name, or a whole path")
        submit = self._submit if self._name.text.strip() else None
        button(
            panel, confirm, "Save" if self._saves else "Open", submit, primary=True, key="confirm"
        )

    def _draw_list(self, panel: Panel, rect: Rect) -> None:
        panel.box(rect, theme.SUNKEN)
        if not self._entries:
            kinds = series([it for it in self._suffixes if it.count(".") == 1], "or")
            panel.text(rect, f"No {kinds} files here yet", theme.SMALL, CENTRE)
        room, shown = rect.inset(4), int((rect.height - 8) // _ROW)
        self._scroll.bar(panel, rect.inset(2, 6), "files", shown, len(self._entries))
        first = int(self._scroll.at)
        for entry in self._entries[first : first + shown]:
            row, room = room.cut_top(_ROW, 0)
            row = row.cut_right(8, 0)[1]
            spot = Spot(("file", entry.name), row, partial(self._pick, entry))
            surface(panel, spot, theme.RAISED if entry.name == self._name.text else theme.CLEAR)
            icon, row = row.inset(theme.GAP, 6).cut_left(18)
            panel.icon(icon, icons.FOLDER if entry.is_folder else icons.FILE, theme.MUTED, 1.3)
            date, row = row.cut_right(120)
            panel.text(row, entry.name)
            if entry.changed and not entry.is_folder:
                changed = datetime.fromtimestamp(entry.changed).strftime("%Y-%m-%d %H:%M")
                panel.text(date, changed, theme.SMALL, RIGHT)

    def _go_to(self, folder: Path) -> None:
        try:
            with os.scandir(folder) as found:
                entries = [_entry(it) for it in found if not it.name.startswith(".")]
        except OSError as error:
            raise BadFile(f"cannot open {folder}: {error.strerror}") from error
        folders = sorted((e for e in entries if e.is_folder), key=lambda e: e.name.casefold())
        files = [e for e in entries if not e.is_folder and e.name.lower().endswith(self._suffixes)]
        self._folder = folder.resolve()
        self._entries = folders + sorted(files, key=lambda e: -e.changed)
        self._scroll = Scroll(step=2)

    def _pick(self, entry: _Entry) -> None:
        """Select a file on the first click, and accept it on the second."""
        if entry.is_folder:
            self._go_to(self._folder / entry.name)
        elif entry.name == self._name.text:
            self._submit()
        else:
            self._name.set(entry.name)

    def _submit(self) -> None:
        if not self._name.text.strip():
            return
        # These `os.path` functions, unlike `Path`'s, take any nonsense without raising.
        path = self._folder / self._name.text
        if not (os.path.lexists(path) or os.path.lexists(f"{path}{self._suffixes[0]}")):
            path = self._folder / _as_meant(self._name.text)
        if os.path.isdir(path):
            self._go_to(path)
            self._name.set("")
            return
        is_known = path.name.lower().endswith(self._suffixes)
        if not is_known and (self._saves or not os.path.lexists(path)):
            path = path.with_name(path.name + self._suffixes[0])
        if self._saves and os.path.lexists(path):
            warning = f"{quote(path.name)} already exists in this folder."
            answers = {"Replace": partial(self._finish, path)}
            self.shell.push(Question(self.shell, "Replace the file?", warning, {**answers}))
        else:
            self._finish(path)

    def _finish(self, path: Path) -> None:
        self._use(path)
        if self.shell.screens[-1] is self:
            self.shell.pop()


def _places(usual: Path) -> dict[Path, str]:
    """Our own folders lie in hidden ones, so the list alone would never lead back to them."""
    places = {
        usual: capital(usual.name),
        platformdirs.user_downloads_path(): "Downloads",
        Path.home(): "Home",
    }
    return {place: label for place, label in places.items() if os.path.isdir(place)}


def _entry(found: os.DirEntry[str]) -> _Entry:
    """A link that loops, or a file that has just gone, must not cost the rest of the list."""
    try:
        return _Entry(found.name, found.is_dir(), found.stat(follow_symlinks=False).st_mtime)
    except OSError:
        return _Entry(found.name, is_folder=False, changed=0)


def _as_meant(text: str) -> str:
    """A typed or pasted path, without the spaces, quotes or `file://` that came with it."""
    text = text.strip()
    if text.startswith("file://"):
        from urllib.request import url2pathname  # it is slow to import

        return url2pathname(text.removeprefix("file://"))
    is_quoted = len(text) > 2 and text[0] == text[-1] and text[0] in "\"'"
    return os.path.expanduser(text[1:-1] if is_quoted else text)


def _tail(text: str, width: float) -> str:
    """As much of a path's end as fits."""
    start = 0
    while measure("…" + text[start:], theme.BODY) > width:
        start += 1
    return "…" * bool(start) + text[start:]
