"""Setting a game up: presets, seats and options, all as the headers of a record."""

import contextlib
from collections.abc import Mapping
from functools import partial

import rules
from rules.ai.bot import BEGINNER
from rules.ai.levels import LEVELS
from rules.core import HUMAN, AnyGame, Match, OddboardError, limits
from rules.core.options import Preset
from viewer.app.option_rows import OptionRow, option_row
from viewer.registry import MANIFESTS
from viewer.storage.new_game_choices import write_choices
from viewer.table.host import Host
from viewer.table.option_page import MenuContext, OptionPage
from viewer.table.seat_page import SeatPage, SeatsContext
from viewer.ui import RIGHT, Panel, Rect, Spot, text_height, theme
from viewer.ui.text_field import TextField
from viewer.ui.widgets import switch, text_field

_SEATS, _OPTIONS = "Seats", "Options"
_KINDS = {kind: kind.capitalize() for kind in (HUMAN, *LEVELS)}
_KINDS_WIDTH = 356
_TAB_WIDTH = 84
_OWN_PAGE_HEIGHT = 360
_TIMES = {"": "None"} | {time: time for time in ("3m+2s", "5m", "10m+5s", "30m")}


class NewGameForm:
    def __init__(self, host: Host, game: AnyGame, remembered: Mapping[str, str]) -> None:
        self.game = game
        self._host = host
        seats = range(1, max(game.player_counts) + 1)
        self._names = {seat: TextField(most=limits.NAME_LENGTH) for seat in seats}
        self._kinds = {seat: HUMAN if seat == 1 else BEGINNER for seat in seats}
        seat_page = MANIFESTS[game.key].seat_page
        own = seat_page().options if seat_page else ()
        self._rows = {it.key: option_row(it) for it in game.options if it not in own}
        self._players = game.default_players
        self._time = TextField(most=20)
        self._page = _SEATS
        if game.presets:
            self._take_preset(0)
        page = MANIFESTS[game.key].option_page
        self._recall(remembered, page() if page else None)
        self._option_page = self._make_option_page(page()) if page else None
        context = SeatsContext(
            host.shell, self._seat_names, self._texts, self.start, host.show_keys
        )
        self._seat_page = seat_page()(context, remembered) if seat_page else None

    def start(self, **instead: str) -> None:
        self._host.play(self.new_match(**instead))

    def new_match(self, **instead: str) -> Match:
        """A match with the form's settings, which are remembered. Raises `BadSetup`."""
        seats = {"players": str(self._players), **self._seat_texts(self._players)}
        time = {"time": self._time.text} if self._players == 2 else {}
        page = self._seat_page
        brought, chosen = (page.headers(), page.choices()) if page else ({}, {})
        match = rules.new_match(self.game.key, **(seats | time | self._texts() | brought | instead))
        everything = seats | self._seat_texts(len(self._names)) | {"time": self._time.text}
        write_choices(self.game.key, everything | self._texts() | chosen)
        return match

    def edit(self, source: str | None) -> None:
        if self._option_page:
            self._page = self._option_page.option.label
            self._option_page.edit(source)

    def _make_option_page(self, kind: type[OptionPage]) -> OptionPage:
        host, key = self._host, kind.option.key

        def play(value: str) -> None:
            self.start(**{key: value})

        value, seat = self._rows[key].value, partial(setattr, self, "_players")
        return kind(
            MenuContext(host.shell, value, play, host.show_keys, lambda: self._players, seat)
        )

    def _seat_names(self) -> list[str]:
        seats = range(1, self._players + 1)
        return [self._names[seat].text.strip() or self.game.seat_name(seat) for seat in seats]

    def _seat_texts(self, count: int) -> dict[str, str]:
        seats = range(1, count + 1)
        names = {f"name{seat}": self._names[seat].text for seat in seats}
        return names | {f"seat{seat}": self._kinds[seat] for seat in seats}

    def _recall(self, headers: Mapping[str, str], page: type[OptionPage] | None) -> None:
        """Take each remembered value that is still good: a map's file may have gone."""
        counts = {str(count): count for count in self.game.player_counts}
        self._players = counts.get(headers.get("players", ""), self._players)
        self._time.set(headers.get("time", "")[: self._time.most])
        for seat, name in self._names.items():
            name.set(headers.get(f"name{seat}", "")[: name.most])
            if (kind := headers.get(f"seat{seat}", "")) in _KINDS:
                self._kinds[seat] = kind
        for key in self._rows.keys() & headers.keys():
            row, text = self._rows[key], headers[key]
            with contextlib.suppress(OddboardError):
                if page and row.option is page.option:
                    page.check(text)
                elif row.option.choices and text not in row.option.choices:
                    continue
                else:
                    row.option.read(text.strip())
                row.set(text)
        if not any(map(self._is, self.game.presets)):
            # An option that is newer than these choices must not change the game that they give.
            for key in self._rows.keys() - headers.keys():
                self._rows[key].set(self._rows[key].option.default)

    # Drawing

    def height(self, width: float) -> float:
        """What its tallest page would like."""
        seats = max(len(self._names), 3) * (theme.CONTROL + theme.GAP)  # or two, and their clock
        options = sum(row.height(width, explained=True) + theme.GAP for row in self._plain_rows)
        page = max(seats, options, _OWN_PAGE_HEIGHT * bool(self._own_pages)) - theme.GAP
        presets = theme.CONTROL + 4 + self._help_height(width) + theme.PAD
        tabs = theme.CONTROL + theme.PAD
        return presets * bool(self.game.presets) + tabs * self._has_tabs + page

    @property
    def _has_tabs(self) -> bool:
        return bool(self._rows) or len(self.game.player_counts) > 1

    @property
    def _own_pages(self) -> dict[str, OptionPage | SeatPage]:
        """The pages that the game draws itself, by label."""
        pages: dict[str, OptionPage | SeatPage] = {}
        if self._option_page:
            pages[self._option_page.option.label] = self._option_page
        if self._seat_page:
            pages[self._seat_page.label] = self._seat_page
        return pages

    @property
    def _plain_rows(self) -> list[OptionRow]:
        """Those of the options that have no page of their own."""
        chosen = self._option_page and self._option_page.option
        return [row for row in self._rows.values() if row.option is not chosen]

    def _help_height(self, width: float) -> int:
        helps = (preset.help for preset in self.game.presets)
        return max((text_height(it, theme.SMALL, width - 8) for it in helps), default=0)

    def draw(self, panel: Panel, rect: Rect) -> None:
        """Draw from the top, so that no control moves between pages."""
        if self.game.presets:
            rect = self._draw_presets(panel, rect)
        if self._has_tabs:
            row, rect = rect.cut_top(theme.CONTROL, theme.PAD)
            self._draw_tabs(panel, row)
        if page := self._own_pages.get(self._page):
            page.draw(panel, rect)
        else:
            (self._draw_seats if self._page == _SEATS else self._draw_options)(panel, rect)

    def _draw_presets(self, panel: Panel, rect: Rect) -> Rect:
        presets = self.game.presets
        row, rect = rect.cut_top(theme.CONTROL, 4)
        note, rect = rect.cut_top(self._help_height(rect.width), theme.PAD)
        titles = {index: preset.title for index, preset in enumerate(presets)}
        now = next((index for index, preset in enumerate(presets) if self._is(preset)), None)
        switch(panel, row, "preset", titles, now, self._take_preset)
        words = "Your own options." if now is None else presets[now].help
        panel.paragraph(note.inset(4, 0), words, theme.SMALL)
        return rect

    def _draw_tabs(self, panel: Panel, row: Rect) -> None:
        pages = {page: page for page in [_SEATS, *self._own_pages, *[_OPTIONS] * bool(self._rows)]}
        tabs, row = row.cut_left(_TAB_WIDTH * len(pages), theme.MARGIN)
        switch(panel, tabs, "page", pages, self._page, partial(setattr, self, "_page"))
        if len(self.game.player_counts) == 1:
            return
        counts = {count: str(count) for count in self.game.player_counts}
        cell, row = row.cut_right(36 * len(counts))
        panel.text(row, "Players", theme.LABEL.tinted(theme.MUTED), RIGHT)
        switch(panel, cell, "players", counts, self._players, self._set_players)

    def _set_players(self, count: int) -> None:
        self._players = count
        if self._option_page:
            self._option_page.follow_players()

    def _draw_seats(self, panel: Panel, rect: Rect) -> None:
        for seat in range(1, self._players + 1):
            row, rect = rect.cut_top(theme.CONTROL)
            kind, name = row.cut_right(_KINDS_WIDTH)
            text_field(panel, name, ("name", seat), self._names[seat], self.game.seat_name(seat))
            choose = partial(self._kinds.__setitem__, seat)
            switch(panel, kind, ("kind", seat), _KINDS, self._kinds[seat], choose)
        if self._players == 2:
            self._draw_time(panel, rect.cut_top(theme.CONTROL)[0])

    def _draw_time(self, panel: Panel, row: Rect) -> None:
        usual, row = row.cut_right(_KINDS_WIDTH)
        label, field = row.cut_left(76)
        tip = "Time each\nA player’s time for the game, and what every turn adds. Type any other."
        panel.spot(Spot(("about", "time"), label, tip=tip))
        panel.text(label.moved(4, 0), "Time each", theme.LABEL)
        text_field(panel, field, "time", self._time, "No clock")
        switch(panel, usual, "time", _TIMES, self._time.text.strip(), self._time.set)

    def _draw_options(self, panel: Panel, rect: Rect) -> None:
        rows = self._plain_rows
        needed = sum(row.height(rect.width, explained=True) + theme.GAP for row in rows)
        explained = needed - theme.GAP <= rect.height
        for row in rows:
            cell, rect = rect.cut_top(row.height(rect.width, explained))
            row.draw(panel, cell, explained)

    # Presets

    def _texts(self) -> dict[str, str]:
        return {key: row.text for key, row in self._rows.items()}

    def _texts_of(self, preset: Preset) -> dict[str, str]:
        return {key: preset.headers.get(key, it.option.default) for key, it in self._rows.items()}

    def _players_of(self, preset: Preset) -> int:
        """The player count of a preset, unless none of the game's presets sets one."""
        if any("players" in each.headers for each in self.game.presets):
            return int(preset.headers.get("players", self.game.default_players))
        return self._players

    def _is(self, preset: Preset) -> bool:
        return (self._texts_of(preset), self._players_of(preset)) == (self._texts(), self._players)

    def _take_preset(self, index: int) -> None:
        preset = self.game.presets[index]
        self._players = self._players_of(preset)
        for key, text in self._texts_of(preset).items():
            self._rows[key].set(text)
