"""A drawer that counts cards: those left in the player's deck, and those that each has spent."""

from rules.games.gathering.cards import Card, Cards
from rules.games.gathering.state import State
from viewer.games.gathering.holdings import holder
from viewer.games.gathering.panels.illustrations import illustration
from viewer.render.disk_cache import kept_art
from viewer.table.scene import SceneContext
from viewer.table.seat_style import draw_emblem
from viewer.ui import CENTRE, Command, Panel, Rect, Ui, theme
from viewer.ui.widgets import close_cross

_HEAD, _ROW = 28, 22
HEIGHT = _HEAD + (len(Card) + 2) * _ROW + 2 * theme.GAP


def draw_tally(ui: Ui, rect: Rect, context: SceneContext[State], close: Command) -> None:
    state, seat, panel = context.state, holder(context), ui.panel(rect)
    head, body = rect.inset(theme.PAD, 6).cut_top(_HEAD, 0)
    panel.text(head, "Cards", theme.LABEL)
    close_cross(ui, rect, "tally", close)

    names, counts = body.cut_left(body.width - 140, 0)
    deck, spent = counts.cut_left(44, 4)
    panel.box(deck, theme.SUNKEN, 6)
    for card, row in zip(Card, _rows(names)[2:], strict=True):
        sign, words = row.cut_left(18, 5)
        panel.picture(Rect.around(sign.centre, 18), kept_art(illustration, card), radius=3)
        panel.text(words, card.label.split()[0], theme.SMALL.tinted(theme.TEXT))
    panel.text(_rows(deck)[0], "Deck", theme.SMALL, CENTRE)
    panel.text(_rows(spent)[0], "Spent", theme.SMALL, CENTRE)
    columns = [(seat, deck, state.player(seat).deck if seat in context.eyes else None)]
    places = zip(state.seats, spent.columns(len(state.seats), 0), strict=True)
    columns += [(it, column, state.player(it).played) for it, column in places]
    for owner, column, cards in columns:
        draw_emblem(panel, Rect.around(_rows(column)[1].centre, 18), owner)
        _draw_counts(panel, column, cards)


def _draw_counts(panel: Panel, column: Rect, cards: Cards | None) -> None:
    """With no `cards`, they are a secret."""
    for card, row in zip(Card, _rows(column)[2:], strict=True):
        count = cards.count(card) if cards else 0
        words = "?" if cards is None else str(count or "\N{EN DASH}")
        panel.text(row, words, theme.LABEL if count else theme.SMALL, CENTRE)


def _rows(column: Rect) -> list[Rect]:
    return column.rows(len(Card) + 2, 0)
