"""What the deck builder draws: the cards with their counts, and the figures of the whole."""

from collections.abc import Mapping
from functools import partial

from rules.core.text import as_sentence
from rules.games.gathering.cards import OPENING_HAND, PIECES, SPELLS, Card
from rules.games.gathering.decks.deck import DECK_CARDS, opening_odds
from viewer.games.gathering.decks.charts import draw_curve, draw_mix, hue
from viewer.games.gathering.decks.draft import DeckDraft
from viewer.games.gathering.panels.cards import BLEED, HEIGHT, WIDTH, Face, tilted
from viewer.ui import CENTRE, RIGHT, Art, Panel, Rect, Spot, Ui, icons, theme
from viewer.ui.text import measure
from viewer.ui.widgets import button, section_title, text_field

_BY_KIND = tuple(it for it in DECK_CARDS if it in PIECES), SPELLS
_COLUMNS = len(SPELLS)
_LARGEST = 1.9  # times a card's size in the hand
_STEPPER = 38
_UNDER = theme.GAP + _STEPPER + 26  # a card's count, and its odds
_ROW = 22


def draw_cards(ui: Ui, room: Rect, draft: DeckDraft, costs: Mapping[str, int]) -> None:
    """The creatures in one row and the spells in another, as large as fits."""
    rows, gap = _BY_KIND, theme.MARGIN
    across = (room.width / _COLUMNS - gap) / WIDTH
    scale = min(across, (room.height / len(rows) - _UNDER - theme.GAP) / HEIGHT, _LARGEST)
    width, height = round(WIDTH * scale), round(HEIGHT * scale) + _UNDER
    gap = min(2 * gap, round(room.width / _COLUMNS - width))
    block = Rect.around(room.centre, room.width, len(rows) * (height + theme.GAP))
    for cards, row in zip(rows, block.rows(len(rows), 0), strict=True):
        row = Rect.around(row.centre, len(cards) * (width + gap) - gap, height)
        for card, cell in zip(cards, row.columns(len(cards), gap), strict=True):
            _draw_card(ui, Rect(*map(round, cell)), draft, card, costs[card])


def _draw_card(ui: Ui, rect: Rect, draft: DeckDraft, card: Card, cost: int) -> None:
    under, face = rect.cut_bottom(_UNDER, 0)
    count, scale = draft.count(card), face.width / WIDTH
    more, fewer = (
        partial(draft.add, card, it) if draft.can_add(card, it) else None for it in (1, -1)
    )
    whole = face.inset(-BLEED[0] * scale, -BLEED[1] * scale)
    layer = ui.layer(whole)
    is_hovered = layer.spot(Spot(("card", card), face, more, is_tab_stop=False))
    edge = theme.ACCENT.on(ui.is_light) if is_hovered and more else theme.CLEAR
    layer.picture(
        whole, Art(tilted, (Face(card, cost, is_dim=draft.size > 0 and not count), 0, edge))
    )

    panel = ui.layer(under.inset(-4, 0))
    row, rest = under.cut_top(theme.GAP, 0)[1].cut_top(_STEPPER, 0)
    row = Rect.around(row.centre, min(row.width, 156), row.height)
    panel.box(row, theme.PANEL, edge=theme.EDGE)
    typed = min(max(measure(draft.fields[card].text, theme.BODY), 8) + 22, 64)
    field = Rect.around(row.centre, round(typed), row.height - 8)
    less, plus = row.inset(4).cut_left(38)[0], row.inset(4).cut_right(38)[0]
    button(panel, less, "", fewer, icon=icons.MINUS, key=("fewer", card))
    text_field(panel, field, ("count", card), draft.fields[card], "0")
    button(panel, plus, "", more, icon=icons.NEW, key=("more", card))
    if count and not draft.fault:
        words = f"In {_percent(opening_odds(draft.deck, card))} of first hands"
        panel.text(rest, words, theme.SMALL, CENTRE)


def draw_figures(panel: Panel, rect: Rect, draft: DeckDraft, costs: Mapping[str, int]) -> None:
    deck, size, fault = draft.deck, draft.size, draft.fault
    is_wrong = fault and size >= OPENING_HAND  # a deck that is only just begun is no mistake
    head, rect = rect.cut_top(36, 4)
    mix, rect = rect.cut_top(8, theme.PAD)
    total = f"{size:,} card{'s' * (size != 1)}"
    panel.text(head, total, theme.Style(26, "Bold", theme.DANGER if is_wrong else theme.TEXT))
    creatures = sum(count for name, count in deck.items() if name in PIECES)
    if size:
        panel.text(head.moved(0, 4), f"{creatures / size:.0%} creatures", theme.SMALL, RIGHT)
        draw_mix(panel, mix, deck)
    else:
        panel.disc(mix, theme.HOVERED)

    foot, rect = rect.cut_bottom(24 + 2 * _ROW, theme.PAD)
    title, rect = rect.cut_top(24, 0)
    section_title(panel, title, "Mana curve")
    mean, rect = rect.cut_bottom(_ROW, 4)
    key, rect = rect.cut_bottom(2 * _ROW, theme.GAP)
    draw_curve(panel, rect, deck, costs)
    _draw_key(panel, key)
    spent = sum(costs[name] * count for name, count in deck.items())
    _draw_figure(panel, mean, "Average cost", f"{spent / size:.1f} mana" if size else "–")

    if not size:
        words = f"Click a card to add it. A deck needs at least {OPENING_HAND}, and 30 is usual."
        panel.paragraph(foot, words, theme.BODY.tinted(theme.GUIDE))
    elif fault:
        panel.paragraph(
            foot, as_sentence(fault), theme.BODY.tinted(theme.DANGER if is_wrong else theme.GUIDE)
        )
    else:
        title, foot = foot.cut_top(24, 0)
        section_title(panel, title, "A first hand holds")
        wanted = {"A creature": PIECES, "A swamp or a wall": (Card.SWAMP, Card.WALL)}
        for (label, cards), row in zip(wanted.items(), foot.rows(2, 0), strict=True):
            _draw_figure(panel, row, label, _percent(opening_odds(deck, *cards)))


def _draw_key(panel: Panel, rect: Rect) -> None:
    for cards, row in zip(_BY_KIND, rect.rows(len(_BY_KIND), 0), strict=True):
        for card, width in zip(cards, (74, 62, 72, 52), strict=False):
            cell, row = row.cut_left(width, 0)
            dot, words = cell.cut_left(9, 4)
            panel.box(Rect.around(dot.centre, 9), hue(card), 2)
            panel.text(words, card.label.split()[0], theme.SMALL)


def _draw_figure(panel: Panel, rect: Rect, label: str, value: str) -> None:
    panel.text(rect, label, theme.BODY.tinted(theme.MUTED))
    panel.text(rect, value, theme.Style(15, "Semibold"), RIGHT)


def _percent(chance: float) -> str:
    """It says 100% only of what is certain."""
    return f"{chance if chance == 1 else min(chance, 0.99):.0%}"
