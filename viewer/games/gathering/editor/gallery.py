"""The menu's gallery of maps: a random one, the built-in ones, and then the player's own."""

import os
import secrets
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path

from rules.core import OddboardError
from rules.core.text import as_sentence
from rules.formats.files import files_in
from rules.games.gathering.maps.built_in import BUILT_IN
from rules.games.gathering.maps.dungeon import Dungeon, faults, home_faults, most_players
from rules.games.gathering.maps.files import LoadedMap, find_map
from rules.games.gathering.maps.random_dungeon import RANDOM, SEEDS, asked_seed, random_dungeon
from rules.games.gathering.options import MAP
from viewer.games.gathering.card_grid import CardGrid
from viewer.games.gathering.editor.map_picture import preview
from viewer.games.gathering.editor.screen import Editor
from viewer.storage import paths
from viewer.table.option_page import MenuContext, OptionPage
from viewer.ui import CENTRE, Panel, Rect, Spot, icons, theme
from viewer.ui.widgets import button, card_outline, surface

_RANDOM = "Random dungeon"


@dataclass(frozen=True)
class _Entry:
    """A map in the gallery. Its file is read only once it comes into view."""

    source: str
    title: str
    pitch: str
    players: int  # in the menu, when it was listed

    @cached_property
    def drawing(self) -> Dungeon | str:
        """The map, or why it cannot be read."""
        try:
            return _find(self.source, self.players).drawing
        except OddboardError as error:
            return str(error).replace(self.source, Path(self.source).name)

    @cached_property
    def trouble(self) -> str | None:
        if isinstance(self.drawing, str):
            return self.drawing
        found = faults(self.drawing) or home_faults(self.drawing, most_players(self.drawing))
        return found[0].reason if found else None

    @property
    def seats(self) -> int:
        """How many of the menu's players it has room for."""
        if self.trouble or isinstance(self.drawing, str):
            return self.players
        return min(self.players, most_players(self.drawing))

    @property
    def about(self) -> str:
        if self.trouble or isinstance(self.drawing, str):
            return as_sentence(self.trouble or "")
        homes = f", homes for {len(self.drawing.homes)}" if self.drawing.homes else ""
        if self.seats < self.players:
            return f"It has homes for {self.seats} players, and {self.players} are seated."
        return f"{self.pitch} {self.drawing.width}×{self.drawing.height}{homes}."


def _find(source: str, players: int) -> LoadedMap:
    seed = asked_seed(source, 0)
    return find_map(source) if seed is None else LoadedMap(_RANDOM, random_dungeon(players, seed))


def _new_random() -> str:
    return f"{RANDOM}:{secrets.randbelow(SEEDS)}"


class MapGallery(OptionPage):
    option = MAP

    def __init__(self, menu: MenuContext) -> None:
        super().__init__(menu)
        self._folder = paths.data_folder() / "maps"
        self._grid = CardGrid("maps")
        self._random = _new_random()
        self._list()

    @staticmethod
    def check(source: str) -> None:
        if asked_seed(source, 0) is None:
            find_map(source)

    def follow_players(self) -> None:
        """A built-in map with too few homes gives way to the first that has enough."""
        players, chosen = self.menu.players(), BUILT_IN.get(self.menu.value.text)
        if chosen and most_players(chosen.dungeon) < players:
            suited = (name for name, it in BUILT_IN.items() if len(it.dungeon.homes) == players)
            self.menu.value.set(next(suited))

    def edit(self, source: str | None) -> None:
        source = _new_random() if source == RANDOM else source
        opened = None if source is None else _find(source, self.menu.players())
        self.menu.shell.push(Editor(self.menu, self._folder, opened, self._choose_file))
        if opened and opened.path:
            self._choose_file(opened.path)

    def draw(self, panel: Panel, rect: Rect) -> None:
        if self._entries[0].players != self.menu.players():
            self._list()
        foot, rect = rect.cut_bottom(2 * theme.SMALL.leading)
        chosen = next(it for it in self._entries if it.source == self.menu.value.text)
        keys = [*map(self._key, self._entries)]
        for index, cell in self._grid.lay_out(panel, rect, keys, self._key(chosen)):
            entry = self._entries[index]
            self._draw_entry(panel.ui.layer(cell), cell, entry, entry is chosen)

        new, foot = foot.cut_right(80)
        edit, foot = foot.cut_right(80)
        is_refused = chosen.trouble or chosen.seats < chosen.players
        style = theme.SMALL.tinted(theme.DANGER if is_refused else theme.MUTED)
        panel.paragraph(foot, chosen.about, style)
        change = partial(self.edit, chosen.source)
        button(panel, edit.inset(0, 2), "Edit", change, icon=icons.PENCIL, tip="Change this map")
        draw = partial(self.edit, None)
        button(panel, new.inset(0, 2), "New", draw, icon=icons.NEW, tip="Draw a map of your own")

    def _key(self, entry: _Entry) -> tuple[str, str]:
        return "map", RANDOM if entry.source == self._random else entry.source

    def _draw_entry(self, panel: Panel, rect: Rect, entry: _Entry, is_chosen: bool) -> None:
        spot = Spot(self._key(entry), rect, partial(self._choose, entry))
        surface(panel, spot, theme.SUNKEN)
        card_outline(panel, spot, is_chosen)
        title, picture = rect.inset(6).cut_bottom(22, 0)
        if isinstance(entry.drawing, Dungeon):
            panel.picture(picture, preview(entry.drawing), 0.4 if entry.trouble else 1)
        if entry.trouble:
            panel.icon(Rect.around(picture.centre, 28), icons.ALERT, theme.DANGER, 2)
        style = theme.LABEL.tinted(theme.ACCENT if is_chosen else theme.TEXT)
        panel.text(title, entry.title, style, CENTRE)

    def _choose(self, entry: _Entry) -> None:
        """Choosing the random dungeon again makes another."""
        is_again = entry.source == self._random == self.menu.value.text
        self.menu.value.set(_new_random() if is_again else entry.source)
        self.menu.seat(entry.seats)
        if is_again:
            self._list()

    def _choose_file(self, path: Path) -> None:
        self.menu.value.set(os.path.realpath(path))
        self._list()

    def _list(self) -> None:
        """List the maps, with the chosen file even if it is outside the maps folder."""
        chosen, players = self.menu.value.text, self.menu.players()
        if asked_seed(chosen, 0) is not None:
            self._random = chosen
        listed = {self._random: ("Random", "Made for your players. Click it again for another.")}
        listed |= {name: (each.title, each.pitch) for name, each in BUILT_IN.items()}
        for file in [*map(os.path.realpath, files_in(self._folder)), chosen]:
            listed.setdefault(file, (Path(file).stem, "A map of your own."))
        self._entries = [_Entry(source, *words, players) for source, words in listed.items()]
        self._grid.reveal_again()
