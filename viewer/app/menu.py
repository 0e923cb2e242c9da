"""The menu: the form for the chosen game, beside its photograph and the cards of them all."""

from collections.abc import Callable, Sequence
from functools import partial

from rules.core import AnyGame, Match
from rules.core.text import counted
from rules.registry import MANIFESTS
from viewer.app.first_frame import FirstFrame
from viewer.app.game_card import Resumable, card_height, draw_card, draw_record
from viewer.app.menu_head import draw_brand, draw_buttons
from viewer.app.new_game_form import NewGameForm
from viewer.app.poster import large_poster
from viewer.storage.library.library import Library
from viewer.storage.library.summary import Summary, summarise
from viewer.storage.new_game_choices import read_choices
from viewer.table.host import Host
from viewer.table.sharing import paste_game
from viewer.table.tools import Tool
from viewer.ui import Command, Key, Panel, Rect, Screen, Ui, icons, text_height, theme
from viewer.ui.frame import SMALLEST
from viewer.ui.text import measure
from viewer.ui.widgets import button, button_width

_FORM_SHARE, _FORM_WIDTHS = 0.42, (596, 1100)  # of the column that holds the form
_WIDEST_FORM, _LEAST_MARGIN = 620, 24
_WIDEST_CARD = 300
_TALLEST_FORM = 620  # with its title
_FOOT, _LEAST_TOOL, _LEAST_PLAY = 40, 86, 120
_ROOMY = 240  # with this much height to spare, the title and the gaps are at their largest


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
        screen = ui.screen
        width = min(max(round(screen.width * _FORM_SHARE), _FORM_WIDTHS[0]), _FORM_WIDTHS[1])
        column, picture = screen.cut_left(width, 0)
        self._draw_column(ui, column)
        self._draw_games(ui, picture)
        draw_buttons(ui, picture.inset(theme.PAD), self._host, self._library.last)

    def _draw_column(self, ui: Ui, column: Rect) -> None:
        """The chosen game's form. The title and buttons stay put as games and pages change."""
        ui.layer(column).box(column, theme.PANEL, radius=0)
        spare = min(max(column.height - SMALLEST[1], 0) / _ROOMY, 1)
        margin = max(_LEAST_MARGIN, (column.width - _WIDEST_FORM) // 2)
        brand, room = column.inset(margin, 14 + round(18 * spare)).cut_top(32)
        draw_brand(ui.layer(brand))

        game, width = self._form.game, room.width
        title = theme.Style(28 + round(14 * spare), "Bold")
        pitch = theme.Style(15 + round(3 * spare), colour=theme.MUTED)
        gap = theme.GAP + round(theme.MARGIN * spare**0.5)
        words = title.leading + text_height(game.pitch, pitch, width)
        wanted = words + self._form.height(width) + 2 * gap + _FOOT
        height = min(max(wanted, _TALLEST_FORM), room.height)
        block = Rect(room.x, room.y + (room.height - height) * 0.45 // 1, width, height)
        panel = ui.layer(block.inset(-theme.PAD, -4))  # a page's scroll bar stands in the margin
        head, block = block.cut_top(words, gap)
        panel.paragraph(panel.paragraph(head, game.title, title), game.pitch, pitch)
        foot, page = block.cut_bottom(_FOOT, gap)
        self._form.draw(panel, page)
        self._draw_foot(panel, foot)

    def _draw_foot(self, panel: Panel, row: Rect) -> None:
        """The tools put their icons over their labels before Play gets too small."""
        tools = self._tools()
        widths = [max(_LEAST_TOOL, button_width(tool.label) + 16) for tool in tools]
        gap = theme.GAP
        if sum(widths) + gap * len(tools) + _LEAST_PLAY > row.width:
            widths = [max(52, round(measure(tool.label, theme.LABEL)) + 12) for tool in tools]
            gap, row = 4, row.inset(0, -3)
        for tool, width in zip(tools, widths, strict=True):
            cell, row = row.cut_left(width, gap)
            button(panel, cell, tool.label, tool.key.command, icon=tool.icon, tip=tool.key.help)
        button(panel, row, "Play", self._start, primary=True)

    def _draw_games(self, ui: Ui, rect: Rect) -> None:
        """The chosen game's photograph, and a card for each game along its foot."""
        count, room = len(self._forms), rect.inset(max(theme.PAD, rect.width // 40))
        gap = theme.GAP if rect.width < 800 else theme.MARGIN
        width = min(_WIDEST_CARD, rect.height // 4, (room.width + gap) // count - gap)
        row = room.cut_bottom(card_height(width))[0]
        row = Rect.around(row.centre, count * (width + gap) - gap, row.height)
        covered = round((rect.bottom - row.y) / rect.height, 2)
        ui.layer(rect).picture(rect, large_poster(self._form.game.key, covered))
        unfinished = self._unfinished()
        for form, card in zip(self._forms, row.columns(count, gap), strict=True):
            choose, resumable = partial(self._choose, form), unfinished.get(form.game.key)
            draw_card(ui.layer(card), form.game, choose, form is self._form, resumable)
        scores = self._library.catalogue.scores
        draw_record(ui, (row.centre[0], row.y - gap), self._form.game.key, scores)

    def _tools(self) -> list[Tool]:
        from viewer.modes.demo.screen import open_demo  # `play` starts without these modes
        from viewer.modes.lesson.launch import open_course, open_trainer

        host, game = self._host, self._form.game.key
        learn, watch = partial(open_course, host, game), partial(open_demo, host, game)
        train = Key(("p",), "Puzzles at your level", partial(open_trainer, host, game))
        campaign = Key(("a",), "The campaign’s scenarios", self._open_campaign)
        return [
            Tool("Learn", icons.CAP, Key(("l",), "Lessons and puzzles", learn)),
            *[Tool("Puzzles", icons.TICK, train)] * bool(MANIFESTS[game].puzzles),
            *[Tool("Campaign", icons.FLAG, campaign)] * bool(MANIFESTS[game].campaign),
            Tool("Watch", icons.PLAY, Key(("w",), "A narrated game", watch)),
            Tool("Analyse", icons.GRAPH, Key(("f4",), "An empty analysis board", self._analyse)),
            Tool("Set up", icons.PENCIL, Key(("e",), "The position editor", self._set_up)),
            Tool("Rules", icons.BOOK, Key(("f1",), "The rules", partial(host.show_rules, game))),
        ]

    def _open_campaign(self) -> None:
        from viewer.modes.campaign.launch import open_campaign

        open_campaign(self._host, self._form.game.key)

    def _analyse(self) -> None:
        from viewer.modes.analysis.launch import open_analysis

        open_analysis(self._host, self._form.new_match())

    def _set_up(self) -> None:
        from viewer.modes.setup.launch import open_editor

        open_editor(self._host, self._form.new_match())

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
