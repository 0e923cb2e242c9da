"""Photo mode's panel, and what is chosen on it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial

from viewer.capture.limits import LARGEST, QUALITIES
from viewer.table.pen import Pen, draw_pen
from viewer.ui import Command, Rect, Size, Ui, icons, key_label, theme
from viewer.ui.widgets import button, switch

_SIZE = 228, 562
_FACTORS = (1, 2, 3, 6)
_HUDS = {False: "Board alone", True: "With panels"}
_GROUNDS = {False: "Table", True: "Transparent"}
_QUALITIES = {name: name.capitalize() for name in QUALITIES}
_QUALITY_TIPS = {
    "draft": "Quality: plain light, and ready at once",
    "lit": "Quality: with shadows, as in play",
    "photo": "Quality: the finest light, and much the slowest",
}
_FOCUSES = {False: "All sharp", True: "Soft focus"}
_HELP = "Click a square for a ring, or drag for an arrow. Right-drag orbits. Tab hides this panel."
_TIPS = {
    "Keep this camera": "Write it to the record, for demos and clips to follow",
    "Copy as a command": f"The line that makes this picture from a script ({key_label('ctrl+c')})",
}


@dataclass
class Choices:
    quality: str
    hud: bool = False
    transparent: bool = False
    factor: int = 1  # times the window's size
    blurs: bool = False

    def set_quality(self, quality: str) -> None:
        self.quality, self.blurs = quality, self.blurs and quality == "photo"

    def set_blurs(self, blurs: bool) -> None:
        self.quality, self.blurs = "photo" if blurs else self.quality, blurs

    def size(self, window: Size) -> Size:
        factor = self.factor if self.factor in _factors(window) else 1
        return factor * window[0], factor * window[1]


def panel_rect(screen: Rect, on_right: bool) -> Rect:
    return Rect(screen.right - _SIZE[0] - theme.PAD if on_right else theme.PAD, theme.PAD, *_SIZE)


def draw_panel(
    ui: Ui,
    rect: Rect,
    choices: Choices,
    pen: Pen,
    leave: Command,
    save: Command,
    commands: Mapping[str, Command | None],
) -> None:
    panel, room = ui.panel(rect, theme.ACCENT), rect.inset(theme.PAD)
    head, room = room.cut_top(theme.CONTROL)
    cross, head = head.cut_right(theme.CONTROL)
    panel.text(head, "Photo mode", theme.HEADING)
    button(panel, cross, "", leave, icon=icons.CLOSE, tip="Back to the game (Esc)")
    room = panel.paragraph(room, _HELP, theme.SMALL).cut_top(0)[1]

    rows, choose = iter(room.rows(7 + len(commands), 6)), partial(partial, setattr, choices)
    draw_pen(panel, next(rows), pen)
    factors = {factor: f"{factor}×" for factor in _factors(ui.size)}
    sizes = {factor: f"Size: {label} the window’s" for factor, label in factors.items()}
    switch(panel, next(rows), "hud", _HUDS, choices.hud, choose("hud"))
    switch(panel, next(rows), "ground", _GROUNDS, choices.transparent, choose("transparent"))
    switch(panel, next(rows), "size", factors, choices.factor, choose("factor"), sizes)
    switch(
        panel,
        next(rows),
        "quality",
        _QUALITIES,
        choices.quality,
        choices.set_quality,
        _QUALITY_TIPS,
    )
    switch(panel, next(rows), "focus", _FOCUSES, choices.blurs, choices.set_blurs)
    label = "Save at {} × {}".format(*choices.size(ui.size))
    button(panel, next(rows), label, save, primary=True, key="Save")
    for label, command in commands.items():
        button(panel, next(rows), label, command, tip=_TIPS.get(label, ""))


def _factors(window: Size) -> list[int]:
    most = max(1, min(LARGEST[0] // window[0], LARGEST[1] // window[1]))
    return [factor for factor in _FACTORS if factor <= most]
