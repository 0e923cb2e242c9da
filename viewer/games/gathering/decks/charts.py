"""A deck at a glance: a bar of its cards' colours, and its mana curve."""

from collections.abc import Mapping

from rules.core.text import counted
from rules.games.gathering.cards import Card
from rules.games.gathering.decks.deck import Deck
from rules.games.gathering.state import MANA_CAP
from viewer.games.gathering.palette import HUES, draw_gem
from viewer.ui import CENTRE, Colour, Panel, Rect, Spot, theme

_LEAST_COSTS = 7  # columns
_LEAST_TOP = 8  # cards, so that the first few make short bars
_GEM, _COUNT = 22, 18
_NEVER = MANA_CAP + 1  # stands for every cost that no one can pay


def hue(name: str) -> Colour:
    """A swamp's green is too like a snake's to lie beside it."""
    return HUES[Card(name)].mixed(theme.BLACK, 0.42 * (name == Card.SWAMP))


def draw_mix(panel: Panel, rect: Rect, deck: Deck) -> None:
    size, x = sum(deck.values()), rect.x
    for name, count in deck.items():
        width = (rect.width + 1) * count / size
        panel.box(rect._replace(x=x, width=max(1, width - 1)), hue(name), 1.5)
        x += width


def mana_curve(deck: Deck, costs: Mapping[str, int]) -> dict[int, Deck]:
    """The cards at each cost, with the empty costs between them."""
    capped = {name: min(costs[name], _NEVER) for name in deck}
    span = range(min([1, *capped.values()]), max([_LEAST_COSTS, *capped.values()]) + 1)
    return {cost: {it: deck[it] for it in deck if capped[it] == cost} for cost in span}


def draw_curve(panel: Panel, rect: Rect, deck: Deck, costs: Mapping[str, int]) -> None:
    curve = mana_curve(deck, costs)
    tallest = max(_LEAST_TOP, *(sum(cards.values()) for cards in curve.values()))
    for (cost, cards), column in zip(curve.items(), rect.columns(len(curve), 2), strict=True):
        foot, room = column.cut_bottom(_GEM, 4)
        gem = Rect.around(foot.centre, min(_GEM, column.width + 2))
        draw_gem(panel, gem)
        label = "!" if cost == _NEVER else str(cost)
        panel.text(gem.inset(-4), label, theme.Style(14, "Bold", theme.INK), CENTRE)
        bar, top = room.inset(2, 0), room.bottom
        panel.box(bar._replace(y=top - 1, height=1), theme.EDGE, 0)
        for name, count in cards.items():
            height = (room.height - _COUNT) * count / tallest
            top -= height
            panel.box(bar._replace(y=top, height=max(1, height - 1)), hue(name), 2)
        if total := sum(cards.values()):
            above = Rect.around((room.centre[0], top - _COUNT / 2), 32, _COUNT)
            panel.text(above, str(total), theme.LABEL, CENTRE)
            price = f"more than {MANA_CAP}" if cost == _NEVER else cost
            parts = ", ".join(f"{Card(name).label} {count}" for name, count in cards.items())
            tip = f"{counted(total, 'card')} at {price} mana\n{parts}"
            panel.spot(Spot(("curve", cost), column, tip=tip))
