"""Setting a game up: presets, seats and options, all as the headers of a record."""

from functools import partial
from typing import Any

import rules
from rules import Match
from rules._computer.levels import LEVELS
from rules._core import limits
from rules._core.game import AnyGame
from rules._core.options import Option, Preset
from rules._core.setup import HUMAN
from viewer._hud import theme
from viewer._hud.field import TextField
from viewer._hud.geometry import Rect
from viewer._hud.ui import Panel, Spot
from viewer._hud.widgets import switch, text_field

_ROW = theme.CONTROL + theme.GAP
_LABEL_WIDTH = 104
_KINDS = {kind: kind.capitalize() for kind in (HUMAN, *LEVELS)}
_WORDS = {"true": "Yes", "false": "No"}


class Form:
    def __init__(self, game: AnyGame) -> None:
        self.game = game
        seats = range(1, max(game.player_counts) + 1)
        self._names = {seat: TextField(most=limits.NAME_LENGTH) for seat in seats}
        self._kinds = dict.fromkeys(seats, HUMAN)
        self._values = {option.key: TextField(option.default) for option in game.options}
        self._players = game.default_players
        self._page = "Seats"
        if game.presets:
            self._take_preset(0)

    def match(self) -> Match:
        """Raises `BadSetup`."""
        headers = {"players": str(self._players)}
        headers |= {key: field.text for key, field in self._values.items()}
        for seat in range(1, self._players + 1):
            headers |= {f"name{seat}": self._names[seat].text, f"seat{seat}": self._kinds[seat]}
        return rules.new_match(self.game.key, **headers)

    def height(self) -> float:
        game = self.game
        presets = _ROW + 2 * theme.SMALL.leading + 4 if game.presets else 0
        tabs = _ROW if game.options or len(game.player_counts) > 1 else 0
        rows = self._seat_rows() if self._page == "Seats" else len(game.options)
        return presets + tabs + rows * _ROW - theme.GAP

    def draw(self, panel: Panel, rect: Rect) -> None:
        game = self.game
        if game.presets:
            row, rect = rect.cut_top(theme.CONTROL, 4)
            note, rect = rect.cut_top(2 * theme.SMALL.leading)
            titles = {index: preset.title for index, preset in enumerate(game.presets)}
            now = next((i for i, preset in enumerate(game.presets) if self._is(preset)), None)
            switch(panel, row, "preset", titles, now, self._take_preset)
            words = "Your own options." if now is None else game.presets[now].help
            panel.paragraph(note.inset(4, 0), words, theme.SMALL)
        if game.options or len(game.player_counts) > 1:
            row, rect = rect.cut_top(theme.CONTROL)
            self._draw_tabs(panel, row)
        if self._page == "Seats":
            self._draw_seats(panel, rect)
        else:
            for option, row in zip(game.options, rect.rows(len(game.options)), strict=True):
                self._draw_option(panel, row, option)

    def _draw_tabs(self, panel: Panel, row: Rect) -> None:
        tabs, row = row.cut_left(176, theme.MARGIN)
        pages = {page: page for page in ("Seats", "Options")}
        switch(panel, tabs, "page", pages, self._page, partial(setattr, self, "_page"))
        counts = {count: str(count) for count in self.game.player_counts}
        cell, row = row.cut_right(36 * len(counts))
        panel.text(row, "Players", theme.LABEL.inked(theme.MUTED), 1)
        switch(panel, cell, "players", counts, self._players, partial(setattr, self, "_players"))

    def _seat_rows(self) -> int:
        return self._players if self._players <= 4 else -(-self._players // 2)

    def _draw_seats(self, panel: Panel, rect: Rect) -> None:
        rows = self._seat_rows()
        columns = rect.columns(-(-self._players // rows), theme.MARGIN)
        cells = [cell for column in columns for cell in column.rows(rows)]
        for seat, cell in zip(range(1, self._players + 1), cells, strict=False):
            kind, name = cell.cut_right(min(220, cell.width * 0.56), 4)
            text_field(panel, name, ("name", seat), self._names[seat], self.game.seat_name(seat))
            choose = partial(self._kinds.__setitem__, seat)
            switch(panel, kind, ("kind", seat), _KINDS, self._kinds[seat], choose)

    def _draw_option(self, panel: Panel, row: Rect, option: Option[Any]) -> None:
        label, row = row.cut_left(_LABEL_WIDTH)
        panel.spot(Spot(("about", option.key), label, tip=f"{option.label}\n{option.help}"))
        panel.text(label, option.label, theme.LABEL)
        value = self._values[option.key]
        if not option.choices:
            text_field(panel, row, ("option", option.key), value)
            return
        labels = {choice: _WORDS.get(choice, choice.capitalize()) for choice in option.choices}
        switch(panel, row, ("option", option.key), labels, value.text, value.set)

    def _texts(self, preset: Preset) -> dict[str, str]:
        return {o.key: preset.headers.get(o.key, o.default) for o in self.game.options}

    def _is(self, preset: Preset) -> bool:
        return self._texts(preset) == {key: field.text for key, field in self._values.items()}

    def _take_preset(self, index: int) -> None:
        preset = self.game.presets[index]
        self._players = int(preset.headers.get("players", self._players))
        for key, text in self._texts(preset).items():
            self._values[key].set(text)
