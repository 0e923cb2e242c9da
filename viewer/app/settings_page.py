"""The Settings dialog: a row of choices for each preference."""

import math
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from viewer.storage.preferences import GRAPHICS, SCALES, SPEEDS, THEMES
from viewer.table.host import Host
from viewer.ui import Panel, Rect, theme
from viewer.ui.dialog import Dialog
from viewer.ui.frame import SMALLEST
from viewer.ui.widgets import section_title, switch

_ON_OFF = {True: "On", False: "Off"}
_LABEL_WIDTH, _TITLE_HEIGHT, _NOTE_HEIGHT = 120, 28, 20


class _Setting(NamedTuple):
    field: str  # of `Preferences`
    label: str
    choices: Mapping[Any, str]


_SECTIONS = {
    "Display": [
        _Setting("theme", "Theme", {name: name.capitalize() for name in THEMES}),
        _Setting("graphics", "Graphics", {name: name.capitalize() for name in GRAPHICS}),
        _Setting("full_screen", "Full screen", _ON_OFF),
        _Setting("scale", "Interface size", {scale: f"{scale:.0%}" for scale in SCALES}),
    ],
    "Play": [
        _Setting("animation", "Animation", {name: name.capitalize() for name in SPEEDS}),
        _Setting("sound", "Sound", _ON_OFF),
        _Setting("coach", "Coach", _ON_OFF),
        _Setting("thinking", "Hard thinks for", {it: f"{it} s" for it in (0.5, 1, 2, 5, 10)}),
    ],
}


class SettingsPage(Dialog):
    def __init__(self, host: Host) -> None:
        rows = sum(map(len, _SECTIONS.values())) * (theme.CONTROL + theme.GAP)
        titles = len(_SECTIONS) * (_TITLE_HEIGHT + theme.GAP)
        super().__init__(host.shell, "Settings", 520, rows + titles + _NOTE_HEIGHT - theme.GAP)
        self._host = host

    def fill(self, panel: Panel, rect: Rect) -> None:
        for title, settings in _SECTIONS.items():
            row, rect = rect.cut_top(_TITLE_HEIGHT)
            section_title(panel, row, title)
            for field, label, choices in settings:
                row, rect = rect.cut_top(theme.CONTROL)
                name, row = row.cut_left(_LABEL_WIDTH)
                panel.text(name, label)
                value = getattr(self._host.preferences, field)
                switch(panel, row, field, choices, value, partial(self._set, field))
                if field == "scale":
                    note, rect = rect.cut_top(_NOTE_HEIGHT, 0)
                    _explain_scale(panel, note.cut_left(_LABEL_WIDTH)[1].moved(4, -4))

    def _set(self, field: str, value: Any) -> None:
        self._host.prefer(replace(self._host.preferences, **{field: value}))


def _explain_scale(panel: Panel, rect: Rect) -> None:
    ui = panel.ui
    if ui.scale < (wanted := ui.wanted_scale * ui.zoom):
        width, height = (math.ceil(length * wanted) for length in SMALLEST)
        fits = math.floor(ui.scale / ui.zoom * 100)
        words = f"This window holds {fits}%. {ui.wanted_scale:.0%} needs one of {width}×{height}."
        panel.text(rect, words, theme.SMALL.tinted(theme.GUIDE))
