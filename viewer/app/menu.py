"""The menu: the games, and the form for the one chosen."""

from collections.abc import Sequence
from functools import partial

from PIL import Image, ImageOps

from rules.core import AnyGame, Match, View
from rules.core.headers import describe_players
from rules.core.text import counted
from viewer.app.new_game_form import NewGameForm
from viewer.registry import MANIFESTS
from viewer.render.backdrop import backdrop
from viewer.table.host import Host
from viewer.table.toolbar import Tool
from viewer.ui import RIGHT, Art, Key, Panel, Rect, Screen, Size, Spot, Ui, icons, theme
from viewer.ui.widgets import button, surface

_ROOM = (1180, 680)
_CARD_HEIGHT = 124
_LEAST_POSTER = 180


class Menu(Screen):
    def __init__(
        self, host: Host, games: Sequence[AnyGame], saved: Match | None, chosen: str | None
    ) -> None:
        self._host = host
        self._saved = saved
        self._forms = [NewGameForm(host, game) for game in games]
        self._form = next((it for it in self._forms if it.game.key == chosen), self._forms[0])

    def keys(self) -> Sequence[Key]:
        host, forms = self._host, {str(n): form for n, form in enumerate(self._forms, 1)}
        return [
            *Key.family(forms, "Choose a game", self._choose),
            Key(("enter",), "Start it", self._start),
            Key(
                ("c",),
                "Continue the last game",
                partial(host.play, self._saved) if self._saved else None,
            ),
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
        for form in self._forms:
            card, cards = cards.cut_top(height)
            self._draw_card(ui.layer(card), card, form)
        self._draw_detail(ui.panel(detail), detail.inset(theme.MARGIN))

    def _draw_head(self, panel: Panel, rect: Rect) -> None:
        host, row = self._host, rect.inset(0, 8)
        cell, row = row.cut_right(row.height)
        button(panel, cell, "", host.quit, icon=icons.CLOSE, tip="Quit (Ctrl+Q)", key="Quit")
        for label, icon, command in [
            ("Settings", icons.SLIDERS, host.show_settings),
            ("Load", icons.FOLDER, host.ask_to_load),
        ]:
            cell, row = row.cut_right(100)
            button(panel, cell, label, command, icon=icon)
        if saved := self._saved:
            cell, row = row.cut_right(120, theme.PAD)
            go_on, is_over = partial(host.play, saved), saved.outcome is not None
            label = "Last game" if is_over else "Continue"
            button(panel, cell, label, go_on, primary=not is_over, key="Continue")
            cell, row = row.cut_right(200)
            name, progress = cell.rows(2, 0)
            panel.text(name, View(saved).game.title, theme.LABEL, RIGHT)
            words = "finished" if is_over else f"after {counted(saved.step, 'action')}"
            panel.text(progress, words, theme.SMALL, RIGHT)
        title, rest = row.cut_left(148)
        panel.text(title.moved(2, 0), "Oddboard", theme.TITLE)
        panel.text(
            rest.moved(0, 5), "A table for strange chess", theme.Style(17, colour=theme.MUTED)
        )

    def _draw_card(self, panel: Panel, rect: Rect, form: NewGameForm) -> None:
        game, is_chosen = form.game, form is self._form
        fill = theme.PANEL.mixed(theme.ACCENT, 0.09 * is_chosen)
        surface(
            panel, Spot(("game", game.key), rect, partial(self._choose, form)), fill, theme.RADIUS
        )
        panel.box(rect, theme.CLEAR, edge=theme.ACCENT if is_chosen else theme.EDGE)
        picture, words = rect.inset(theme.GAP).cut_left(round(rect.width * 0.34), theme.PAD)
        panel.picture(picture, Art(_poster, (game.key,)), radius=6)
        title, words = words.inset(0, 4).cut_top(24, 2)
        players, words = words.cut_bottom(18, 0)
        panel.text(title, game.title, theme.Style(18, "Semibold"))
        panel.paragraph(words, game.pitch, theme.SMALL)
        panel.text(players, f"{describe_players(game)} players", theme.LABEL.tinted(theme.ACCENT))

    def _draw_detail(self, panel: Panel, rect: Rect) -> None:
        form, game = self._form, self._form.game
        foot, rect = rect.cut_bottom(40, theme.MARGIN)
        picture = form.draw(panel, rect).cut_top(theme.GAP, 0)[1]
        if picture.height >= _LEAST_POSTER:
            panel.ui.layer(picture).picture(picture, Art(_poster, (game.key,)), radius=6)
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
        self._host.play(self._form.match())


def _poster(size: Size, game: str) -> Image.Image:
    """The whole of a game's cut-out picture, on the backdrop, whatever the shape of the frame."""
    with Image.open(MANIFESTS[game].poster) as image:
        cut_out = ImageOps.contain(image.convert("RGBA"), size, Image.Resampling.LANCZOS)
    poster = backdrop(size)
    poster.alpha_composite(
        cut_out, ((size[0] - cut_out.width) // 2, (size[1] - cut_out.height) // 2)
    )
    return poster
