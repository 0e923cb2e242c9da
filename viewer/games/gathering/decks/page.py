"""The menu's page of decks: a seat is chosen at the top, and its deck below."""

import contextlib
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path

from rules.core import BadSetup, Seat
from rules.core.text import as_sentence, counted, series
from rules.games.gathering.cards import Card
from rules.games.gathering.decks.built_in import STANDARD, STANDARD_DECK
from rules.games.gathering.decks.deck import Deck
from rules.games.gathering.options import DECK, SEAT_DECKS
from viewer.games.gathering.card_grid import CardGrid
from viewer.games.gathering.decks.charts import draw_mix
from viewer.games.gathering.decks.shelf import ShelvedDeck, shelf
from viewer.table.seat_page import SeatPage, SeatsContext
from viewer.table.seat_style import draw_emblem
from viewer.ui import CENTRE, Panel, Rect, Spot, icons, text_height, theme
from viewer.ui.widgets import button, card_outline, surface

_SEAT_HEIGHT, _EMBLEM = 46, 20


class DeckPage(SeatPage):
    label = "Decks"
    options = (DECK, *SEAT_DECKS)

    def __init__(self, menu: SeatsContext, remembered: Mapping[str, str]) -> None:
        self._menu = menu
        self._old_deck = _old_deck(remembered)
        usual = self._old_deck or STANDARD
        self._sources = {n: remembered.get(it.key, usual) for n, it in enumerate(SEAT_DECKS, 1)}
        self._chosen_seat = 1
        self._grid = CardGrid("decks")
        self._list()

    def choices(self) -> dict[str, str]:
        seats = {it.key: self._sources[seat] for seat, it in enumerate(SEAT_DECKS, 1)}
        return seats | {DECK.key: self._old_deck or DECK.default}

    def headers(self) -> dict[str, str]:
        return {SEAT_DECKS[seat - 1].key: self._sources[seat] for seat in self._seats}

    @property
    def _seats(self) -> range:
        return range(1, len(self._menu.names()) + 1)

    @property
    def _seat(self) -> Seat:
        return min(self._chosen_seat, self._seats[-1])

    def _entry_of(self, seat: Seat) -> ShelvedDeck:
        return self._entries[self._sources[seat]]

    # Drawing

    def draw(self, panel: Panel, rect: Rect) -> None:
        head, rect = rect.cut_top(_SEAT_HEIGHT, theme.PAD)
        foot, rect = rect.cut_bottom(2 * theme.SMALL.leading)
        for seat, cell in zip(self._seats, head.columns(len(self._seats)), strict=True):
            self._draw_seat(panel, cell, seat)
        chosen = self._entry_of(self._seat)
        self._draw_shelf(panel, rect, chosen)
        self._draw_foot(panel, foot, chosen)

    def _draw_shelf(self, panel: Panel, rect: Rect, chosen: ShelvedDeck) -> None:
        entries = [*self._entries.values(), None]
        keys = [it and ("deck", it.source) for it in entries]
        for index, cell in self._grid.lay_out(panel, rect, keys, ("deck", chosen.source)):
            if entry := entries[index]:
                self._draw_entry(panel.ui.layer(cell), entry, entry is chosen)
            else:
                self._draw_blank(panel, cell)

    def _draw_seat(self, panel: Panel, rect: Rect, seat: Seat) -> None:
        is_chosen, entry = seat == self._seat, self._entry_of(seat)
        spot = Spot(("deck of", seat), rect, partial(setattr, self, "_chosen_seat", seat))
        surface(panel, spot, theme.RAISED if is_chosen else theme.SUNKEN)
        if is_chosen:  # it points at the decks below, which are this seat's to choose from
            x, y = rect.centre[0], rect.bottom
            panel.shape([[(x - 8, y), (x + 8, y), (x, y + 7)]], theme.ACCENT)
            panel.box(rect, theme.CLEAR, 7, theme.ACCENT)
        emblem, words = rect.inset(theme.GAP, 5).cut_left(_EMBLEM, 6)
        draw_emblem(panel, emblem, seat)
        name, title = words.rows(2, 0)
        panel.text(name, self._menu.names()[seat - 1], theme.SMALL)
        panel.text(
            title, entry.title, theme.LABEL.tinted(theme.DANGER if entry.trouble else theme.TEXT)
        )

    def _draw_entry(self, panel: Panel, entry: ShelvedDeck, is_chosen: bool) -> None:
        from viewer.games.gathering.panels.illustrations import illustration  # it needs the models
        from viewer.render.disk_cache import kept_art

        rect = panel.rect
        deck = {} if isinstance(entry.listed, str) else entry.listed.deck
        choose = partial(self._choose, entry.source)
        spot = Spot(("deck", entry.source), rect, choose, tip=_contents(deck))
        surface(panel, spot, theme.SUNKEN)
        card_outline(panel, spot, is_chosen)
        title, picture = rect.inset(5).cut_bottom(20, 3)
        mix, picture = picture.cut_bottom(5, 3)
        if entry.trouble:
            panel.icon(Rect.around(picture.centre, 28), icons.ALERT, theme.DANGER, 2)
        else:
            cards = _cover(deck)
            for card, part in zip(cards, picture.columns(len(cards), 1), strict=True):
                panel.picture(part, kept_art(illustration, card), radius=3)
            draw_mix(panel, mix, deck)
        style = theme.LABEL.tinted(theme.ACCENT if is_chosen else theme.TEXT)
        panel.text(title, entry.title, style, CENTRE)

    def _draw_blank(self, panel: Panel, rect: Rect) -> None:
        surface(panel, Spot("Build a deck", rect, partial(self._build, None)), theme.CLEAR)
        panel.box(rect, theme.CLEAR, 7, theme.EDGE)
        title, picture = rect.inset(5).cut_bottom(20, 0)
        panel.icon(Rect.around(picture.centre, 32), icons.NEW, theme.MUTED, 2)
        panel.text(title, "Build a deck", theme.LABEL.tinted(theme.MUTED), CENTRE)

    def _draw_foot(self, panel: Panel, rect: Rect, chosen: ShelvedDeck) -> None:
        new, rect = rect.cut_right(80)
        edit, rect = rect.cut_right(80)
        share, rect = rect.cut_right(80)
        if chosen.trouble or isinstance(chosen.listed, str):
            words, style = as_sentence(chosen.trouble or ""), theme.SMALL.tinted(theme.DANGER)
        else:
            size = counted(sum(chosen.listed.deck.values()), "card")
            pitch = chosen.pitch or next(iter(chosen.listed.notes), "A deck of your own.")
            words, style = f"{size}. {pitch}", theme.SMALL
        height = min(text_height(words, style, rect.width), rect.height)
        panel.paragraph(Rect.around(rect.centre, rect.width, height), words, style)
        is_shared = all(self._entry_of(seat) is chosen for seat in self._seats)
        give = None if is_shared else partial(self._give_to_all, chosen.source)
        button(panel, share.inset(0, 2), "All seats", give, tip="Give this deck to every seat")
        change = None if isinstance(chosen.listed, str) else partial(self._build, chosen)
        tip = "Change this deck" if chosen.path else "Start a deck of your own from this one"
        button(panel, edit.inset(0, 2), "Edit", change, icon=icons.PENCIL, tip=tip)
        build = partial(self._build, None)
        button(panel, new.inset(0, 2), "New", build, icon=icons.NEW, tip="Build a deck of your own")

    # Choosing

    def _choose(self, source: str) -> None:
        self._sources[self._seat] = source

    def _give_to_all(self, source: str) -> None:
        self._sources = dict.fromkeys(self._sources, source)

    def _build(self, entry: ShelvedDeck | None) -> None:
        from viewer.games.gathering.decks.builder import DeckBuilder

        fresh = entry and replace(entry)  # its file may have changed since it was listed
        self._menu.shell.push(DeckBuilder(self._menu, fresh, self._on_change))

    def _on_change(self, saved: Path | None) -> None:
        if saved:
            self._choose(str(saved))
        self._list()

    def _list(self) -> None:
        """List the decks afresh. A seat whose deck has gone gets the standard one."""
        self._entries = {entry.source: entry for entry in shelf(self._old_deck)}
        self._grid.reveal_again()
        for seat, source in self._sources.items():
            self._sources[seat] = source if source in self._entries else STANDARD


def _old_deck(remembered: Mapping[str, str]) -> str:
    """The one deck that earlier releases gave to every seat, if the player had changed it."""
    with contextlib.suppress(BadSetup):
        if (deck := DECK.read(remembered.get(DECK.key, ""))) != STANDARD_DECK:
            return DECK.write(deck)
    return ""


def _cover(deck: Deck) -> list[Card]:
    """Its two commonest cards, which stand for it."""
    return [Card(name) for name in sorted(deck, key=lambda name: -deck[name])[:2]]


def _contents(deck: Deck) -> str:
    return series(f"{count} {Card(name).label}" for name, count in deck.items())
