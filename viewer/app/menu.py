"""The menu: the games, and the form for the one chosen."""

from collections.abc import Callable, Sequence
from functools import partial

from rules.core import AnyGame, Match
from rules.core.text import counted
from viewer.app.first_frame import FirstFrame
from viewer.app.game_card import Resumable, draw_card
from viewer.app.new_game_form import NewGameForm
from viewer.app.poster import poster
from viewer.storage.library.library import Library
from viewer.storage.library.summary import Summary, summarise
from viewer.storage.new_game_choices import read_choices
from viewer.table.host import Host
from viewer.table.sharing import paste_game
from viewer.table.toolbar import Tool
from viewer.ui import Command, Key, Panel, Rect, Screen, Ui, icons, theme
from viewer.ui.widgets import button

_ROOM = (1180, 680)
_CARD_HEIGHT = 124
_LEAST_POSTER = 180


class Menu(Screen):
    def __init__(
        self, host: Host, games: Sequence[AnyGame], library: Library, chosen: str | None
    ) -> None:
        """With no game `chosen`, it offers the one that was last started from here."""
        self._host = host
        self._library = library
        self._first_frame = FirstFrame()
        self._is_listed = False
        choices = read_choices()
        chosen = chosen or next(reversed(choices), None)
        self._forms = [NewGameForm(host, game, choices.get(game.key, {})) for game in games]
        self._form = next((it for it in self._forms if it.game.key == chosen), self._forms[0])

    def update(self, seconds: float) -> bool:
        if self._is_listed:
            return self._library.catalogue.update()
        if self._first_frame.has_passed():
            self._library.catalogue.refresh()
            self._is_listed = True
        return self._is_listed

    def close(self) -> None:
        self._library.catalogue.pause()

    def keys(self) -> Sequence[Key]:
        host, forms = self._host, {str(n): form for n, form in enumerate(self._forms, 1)}
        return [
            *Key.family(forms, "Choose a game", self._choose),
            Key(("enter",), "Start it", self._start),
            Key(("c",), "Continue the last game", self._last_game()),
            Key(("g",), "Your games", host.show_games),
            Key(("ctrl+v",), "Open a pasted game or position", partial(paste_game, host)),
            Key(("ctrl+o",), "Load", host.ask_to_load),
            *(tool.key for tool in self._tools()),
            Key(("f2",), "Settings", host.show_settings),
            Key(("?",), "This list", host.show_keys),
        ]

    def edit(self, game: str, source: str | None) -> None:
        self._choose(next(form for form in self._forms if form.game.key == game))
        self._form.edit(source)

    def draw(self, ui: Ui) -> None:
        screen = ui.screen.inset(theme.MARGIN)
        room = Rect.around(screen.centre, min(_ROOM[0], screen.width), min(_ROOM[1], screen.height))
        head, room = room.cut_top(52, theme.PAD)
        cards, detail = room.cut_left(round(room.width * 0.4), theme.MARGIN)
        self._draw_head(ui.layer(head), head)
        height = min(_CARD_HEIGHT * 1.2, cards.rows(len(self._forms))[0].height)
        unfinished, scores = self._unfinished(), self._library.catalogue.scores
        for form in self._forms:
            card, cards = cards.cut_top(height)
            choose, resumable = partial(self._choose, form), unfinished.get(form.game.key)
            draw_card(ui.layer(card), form.game, choose, form is self._form, resumable, scores)
        self._draw_detail(ui.panel(detail), detail.inset(theme.MARGIN))

    def _draw_head(self, panel: Panel, rect: Rect) -> None:
        host, row = self._host, rect.inset(0, 8)
        cell, row = row.cut_right(row.height)
        button(panel, cell, "", host.quit, icon=icons.CLOSE, tip="Quit (Ctrl+Q)", key="Quit")
        for label, icon, command in [
            ("Settings", icons.SLIDERS, host.show_settings),
            ("Load", icons.FOLDER, host.ask_to_load),
            ("Games", icons.BOARD, host.show_games),
        ]:
            cell, row = row.cut_right(100)
            button(panel, cell, label, command, icon=icon)
        if (last := self._library.last) and last.outcome:
            cell, row = row.cut_right(100)
            button(panel, cell, "Last game", partial(host.play, last), tip="Back to its end (C)")
        title, rest = row.cut_left(148)
        panel.text(title.moved(2, 0), "Oddboard", theme.TITLE)
        panel.text(
            rest.moved(0, 5), "A table for strange chess", theme.Style(17, colour=theme.MUTED)
        )

    def _draw_detail(self, panel: Panel, rect: Rect) -> None:
        form, game = self._form, self._form.game
        foot, rect = rect.cut_bottom(40, theme.MARGIN)
        picture = form.draw(panel, rect).cut_top(theme.GAP, 0)[1]
        if picture.height >= _LEAST_POSTER:
            panel.ui.layer(picture).picture(picture, poster(game.key), radius=6)
        for tool in self._tools():
            cell, foot = foot.cut_left(92)
            button(panel, cell, tool.label, tool.key.command, icon=tool.icon, tip=tool.key.help)
        button(panel, foot, "Play", self._start, primary=True)

    def _tools(self) -> list[Tool]:
        from viewer.modes.demo.screen import open_demo  # `play` starts without these modes
        from viewer.modes.lesson.launch import open_course

        host, game = self._host, self._form.game.key
        learn, watch = partial(open_course, host, game), partial(open_demo, host, game)
        return [
            Tool("Learn", icons.CAP, Key(("l",), "Lessons and puzzles", learn)),
            Tool("Watch", icons.PLAY, Key(("w",), "A narrated game", watch)),
            Tool("Rules", icons.BOOK, Key(("f1",), "The rules", partial(host.show_rules, game))),
        ]

    def _choose(self, form: NewGameForm) -> None:
        self._form = form

    def _start(self) -> None:
        self._form.start()

    # Games to go on with

    def _unfinished(self) -> dict[str, Resumable]:
        """What each game's Continue leads to, with the latest game first."""
        library, found = self._library, dict[str, tuple[Summary, Callable[[], Match]]]()
        if (last := library.last) and not last.outcome:
            found[last.game] = summarise(last), lambda: last
        for game, entry in library.catalogue.unfinished.items() if self._is_listed else ():
            if entry.summary:
                found.setdefault(game, (entry.summary, partial(library.open, entry)))
        return {
            game: Resumable(
                key=("Continue", game) if rank else "Continue",
                command=partial(self._resume, load),
                tip=f"{it.title or it.players}\nAfter {counted(it.length, 'action')}.",
                is_latest=not rank,
            )
            for rank, (game, (it, load)) in enumerate(found.items())
        }

    def _last_game(self) -> Command | None:
        if last := self._library.last:
            return partial(self._host.play, last)
        return next((it.command for it in self._unfinished().values()), None)

    def _resume(self, load: Callable[[], Match]) -> None:
        self._host.play(load())
