"""A card's face, small and in full, and the plaque on which its play is shown."""

import math
from dataclasses import dataclass
from random import Random

from rules.core import CHANCE, Acted, Event, Names, Seat
from rules.games.wheel import events
from rules.games.wheel.cards import CARD_EFFECTS, CARD_NAMES, ROLLS, Card
from rules.games.wheel.queries import when_played
from rules.games.wheel.shop import RandomCard
from viewer.games.wheel.palette import BRONZE, GOLD, MONEY, PARCHMENT
from viewer.games.wheel.panels.illustrations import picture
from viewer.render.animation import Animation, Motion, Tween, ease
from viewer.render.sound import Sound
from viewer.ui import CENTRE, Colour, Panel, Rect, Ui, text_height, theme
from viewer.ui.theme import Style

FLAVOUR = {
    Card.URN: "It gives two for one, and still it looks hungry.",
    Card.RECORD: "Everybody turns when this one comes on.",
    Card.CAT: "It never looks back. There is nothing there.",
    Card.GRIN: "The cat has left, but it saved you a place.",
    Card.SAND: "Half the grains are wishes. The rest are sand.",
}

PLAQUE_HEIGHT = 60
_SEPIA = Colour(44, 30, 24)
_NAME, _EFFECT = Style(16, "Bold", _SEPIA), Style(14, colour=_SEPIA)
_ASIDE = Style(14, "It", Colour(104, 72, 48))
_GRAINS = 90


def draw_small(panel: Panel, rect: Rect, card: Card | RandomCard, opacity: float = 1) -> None:
    panel.box(rect, theme.PANEL.mixed(PARCHMENT, opacity), 5, theme.INK)
    panel.box(rect.inset(3), theme.PANEL, 3)
    panel.picture(rect.inset(3), picture(card), opacity, 3)


def draw_full(ui: Ui, slot: Rect, card: Card) -> None:
    """Draw a full-size card that rises from the foot of `slot`."""
    inner = slot.width - 24
    effect, flavour = CARD_EFFECTS[card], FLAVOUR[card]
    height = 232 + text_height(effect, _EFFECT, inner) + text_height(flavour, _ASIDE, inner)
    rect = slot.cut_bottom(height)[0].kept_in(ui.screen)
    panel = ui.layer(rect)
    panel.box(rect, PARCHMENT, 12, theme.INK)
    panel.box(rect.inset(4), theme.CLEAR, 9, BRONZE)
    name, room = rect.inset(12, 10).cut_top(22, 4)
    panel.text(name, CARD_NAMES[card], _NAME, CENTRE)
    art, room = room.cut_top(160, 14)
    panel.picture(art, picture(card), radius=6)
    ribbon = Rect.around((art.centre[0], art.bottom), 112, 20)
    panel.disc(ribbon, _SEPIA, GOLD)
    panel.text(ribbon, f"Play: {when_played(card)}", theme.LABEL.tinted(PARCHMENT), CENTRE)
    room = panel.paragraph(room, effect, _EFFECT, CENTRE)
    panel.paragraph(room.moved(0, 6), flavour, _ASIDE, CENTRE)


@dataclass
class _Play:
    seat: Seat
    card: Card
    roll: int | None = None
    result: str = ""


class Spotlight:
    """Shows the last card played and its roll, until the next action."""

    def __init__(self) -> None:
        self.clear()

    def clear(self) -> None:
        self._play: _Play | None = None
        self._is_fresh = False  # whether the action being acted out is the one that played it
        self._dealt: Card | None = None
        self._shares = {"entrance": 1.0, "pour": 1.0, "deal": 1.0}

    def animate(self, event: Event) -> Animation:
        play = self._play
        match event:
            case events.Played(seat, card):
                self._play, self._is_fresh = _Play(seat, card), True
                yield Tween(0.3, self._motion("entrance"), sound=Sound.MAGIC)
            case events.Rolled(seat, card, number):
                self._play = play = _Play(seat, card)
                yield Tween(0.5, _tumble(play, number), sound=Sound.RATTLE)
            case events.CatCounted(_, turns) if play:
                play.result = f"{turns} Cat turns"
            case events.HandLost() | events.HandDoubled() if play:
                play.result = "Hand lost" if isinstance(event, events.HandLost) else "Hand doubled"
                yield Tween(0.6, self._motion("pour"), sound=Sound.SLIDE)
            case events.Dealt(_, card):
                self._dealt = card
                # The Sand may owe fifty cards, one after another.
                is_hurried = play is not None and play.card is Card.SAND
                yield Tween(0.15 if is_hurried else 0.4, self._motion("deal"), sound=Sound.DEAL)
            case events.Bought():
                yield Tween(0, sound=Sound.TOKENS)
            case events.TurnBegan():
                self._play = None
            case Acted(_, actor) if actor is not CHANCE:
                self._play, self._is_fresh = play if self._is_fresh else None, False

    def draw(self, ui: Ui, slot: Rect, names: Names) -> None:
        if self._play:
            slide = round(12 * (1 - ease(self._shares["entrance"])))
            _draw_play(ui.layer(slot.moved(-slide, 0)), self._play, names)
            if self._shares["pour"] < 1:
                _draw_sand(ui, slot._replace(y=slot.centre[1], height=96), self._shares["pour"])
        if self._dealt and self._shares["deal"] < 1:
            rise = round(30 * (1 - self._shares["deal"] ** 3))
            rect = slot.cut_right(46)[0].moved(0, -rise)
            draw_small(ui.layer(rect), rect, self._dealt)

    def _motion(self, name: str) -> Motion:
        return lambda share: self._shares.update({name: share})


def _tumble(play: _Play, number: int) -> Motion:
    """The die runs through its faces, slowing, and stops on `number`."""
    faces = ROLLS[play.card]

    def motion(share: float) -> None:
        play.roll = faces[(faces.index(number) - math.ceil(9 * (1 - share) ** 2)) % len(faces)]

    return motion


def _draw_play(panel: Panel, play: _Play, names: Names) -> None:
    panel.box(panel.rect, theme.PANEL, edge=BRONZE)
    art, room = panel.rect.inset(6).cut_left(38)
    draw_small(panel, art, play.card)
    if play.roll is not None:
        die, room = room.cut_right(40, 4)
        panel.box(Rect.around(die.centre, 40), PARCHMENT, 8, BRONZE, 2)
        panel.text(die, str(play.roll), Style(24, "Bold", _SEPIA), CENTRE)
    name, result = room.inset(0, 4).rows(2, 0)
    panel.text(name, play.card.title(), theme.STRONG)
    if play.result:
        panel.text(result, play.result, theme.LABEL.tinted(MONEY))
    else:
        panel.text(result, names(play.seat), theme.SMALL)


def _draw_sand(ui: Ui, rect: Rect, share: float) -> None:
    """A stream from the card's hourglass down to the hand."""
    panel, luck = ui.layer(rect), Random(0)
    for _ in range(_GRAINS):
        age, drift, size = 2 * share - luck.random(), luck.gauss(0, 11), luck.choice((3, 4, 5))
        if 0 < age < 1:
            at = rect.x + 31 + (drift + 24) * age, rect.y + rect.height * age**2
            panel.disc(Rect.around(at, size), GOLD)
