"""The hand, tucked at the bottom edge, and the cards that fly to it and from it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate, pairwise

from rules.core import Seat
from rules.games.gathering.cards import Card, Cards, Pile
from rules.games.gathering.picks import CardPick
from rules.games.gathering.queries import current_step
from rules.games.gathering.state import Stage, State
from viewer.games.gathering.holdings import hindrance, holder, is_open
from viewer.games.gathering.panels.cards import BLEED, HEIGHT, WIDTH, Face, back_of, tilted
from viewer.render.animation import Animation, Tween, ease
from viewer.render.sound import Sound
from viewer.table.scene import SceneContext
from viewer.ui import Art, Colour, Point, Rect, Spot, Ui, theme

# How much of a card shows: at rest, when it can be played, and when it is pointed at.
TUCKED, READY, _WHOLE = 58, 98, HEIGHT + 8

_BEHIND = 11  # how much shows of a card that lies behind one of its own kind
_FACE_DOWN = 44
_DEGREES_PER_UNIT = 1 / 90
_SAG = 6 / 280**2
_RATE = 18  # how fast a card eases to its height, per second


@dataclass(eq=False)
class _Flight:
    seat: Seat
    card: Card | None
    source: Pile | None  # None for a card that is played
    share: float = 0


class Hand:
    def __init__(self) -> None:
        self._flights: list[_Flight] = []
        self._seat: Seat | None = None  # whose hand was last drawn
        self._places: dict[Card | None, Point] = {}  # where each kind of card was last drawn
        self._heights: list[float] = []  # how much shows of each card
        self._goals: list[float] = []

    def ease(self, seconds: float) -> bool:
        if self._heights == self._goals:
            return False
        left = math.exp(-_RATE * seconds)
        pairs = zip(self._heights, self._goals, strict=True)
        self._heights = [goal + int((now - goal) * left) for now, goal in pairs]
        return True

    def settle(self) -> None:
        self._flights, self._seat, self._places = [], None, {}
        self._heights, self._goals = [], []

    def fly(self, seat: Seat, card: Card | None, source: Pile | None) -> Animation:
        """Animate a card. It is listed at once, to keep it out of the hand until it lands."""
        self._flights.append(flight := _Flight(seat, card, source))
        return self._flying(flight)

    def draw(
        self, ui: Ui, room: Rect, context: SceneContext[State], pieces: Sequence[Rect]
    ) -> None:
        """Draw the cards, rising from the foot of `room` but never over any of the `pieces`."""
        seat = self._seat = holder(context)
        cards, is_face_up = context.state.player(seat).hand, is_open(context, seat)
        middles = _fan(cards, room, is_face_up)
        fronts = {card: index for index, card in enumerate(cards) if card and is_face_up}
        raised = [i for c, i in fronts.items() if CardPick(c) in (*context.chosen, context.hover)]
        limits = [_headroom(x, room, pieces) for x in middles]
        self._goals = [
            min(_height_wanted(context, card, index in raised), limits[index])
            for index, card in enumerate(cards)
        ]
        if len(self._heights) != len(cards):
            self._heights = self._goals
        due = [it.card for it in self._flights if it.source and it.seat == seat]
        absent = {len(cards) - 1 - cards[::-1].index(card) for card in due if card in cards}
        for index in sorted(range(len(cards)), key=lambda i: i in raised):
            card, x = cards[index], middles[index]
            side, aside = _side(context, seat, card), (x - room.centre[0]) * (index not in raised)
            top = room.bottom - min(self._heights[index], limits[index]) + _SAG * aside**2
            self._places[card] = x, top + HEIGHT / 2
            is_front = card is not None and fronts.get(card) == index
            if isinstance(side, Face) and is_front and index not in (*raised, len(cards) - 1):
                side = side._replace(covered=max(0, round(x + WIDTH - middles[index + 1])))
            edge = _edge(context, card) if card and is_front else theme.CLEAR
            if index not in absent:
                _draw_card(ui, self._places[card], side, round(aside * _DEGREES_PER_UNIT, 1), edge)
        tops = {card: (middles[i], room.bottom - self._goals[i]) for card, i in fronts.items()}
        _add_spots(ui, room, tops, cards)

    def draw_flight(self, ui: Ui, context: SceneContext[State]) -> None:
        """Draw the card in flight: from its pile to the hand, or held up after being played."""
        flight = next((flight for flight in self._flights if flight.share), None)
        pile = ui.spot(("pile", flight.source or Pile.DECK)) if flight else None
        if flight is None or pile is None:
            return
        is_own, seats = flight.seat == holder(context), (ui.screen.x + WIDTH, HEIGHT / 2 + BLEED[1])
        home = self._places.get(flight.card, seats) if is_own else seats
        side: Face | Pile
        if flight.source:
            start = pile.rect.centre if is_own else (seats[0], ui.screen.bottom - HEIGHT)
            end, share = home, ease(flight.share)
            side = _side(context, flight.seat, flight.card) if share > 0.5 else flight.source
        else:
            assert flight.card is not None
            start, end = home, (ui.screen.x + WIDTH, ui.screen.bottom - HEIGHT)
            share = ease(min(1, 2.2 * flight.share))
            side = Face(flight.card, context.state.settings.cost(flight.card))
        x, y = (a + (b - a) * share for a, b in zip(start, end, strict=True))
        _draw_card(ui, (min(x, ui.screen.right - WIDTH), y), side, 0, theme.CLEAR)

    def _flying(self, flight: _Flight) -> Animation:
        # Only a rival's card needs time to be read.
        seconds = 0.24 if flight.source or flight.seat == self._seat else 0.6
        yield Tween(seconds, lambda share: setattr(flight, "share", share), sound=Sound.DEAL)
        self._flights.remove(flight)


def _fan(cards: Cards, room: Rect, is_face_up: bool) -> list[float]:
    """The middle of each card. Cards of a kind lie close, which leaves room to read the rest."""
    if not cards:
        return []
    close = [is_face_up and a == b for a, b in pairwise(cards)]
    free = room.width - WIDTH - BLEED[0] - _BEHIND * sum(close)
    step = min(WIDTH + 6 if is_face_up else _FACE_DOWN, free / max(1, close.count(False)))
    along = [0, *accumulate(_BEHIND if is_close else step for is_close in close)]
    return [room.centre[0] + x - along[-1] / 2 for x in along]


def _height_wanted(context: SceneContext[State], card: Card | None, is_raised: bool) -> float:
    """Once something is picked, its targets matter more than the cards."""
    if context.chosen or card is None:
        return TUCKED + theme.GAP * is_raised
    if is_raised or (context.state.stage is Stage.OPENING and context.seat):
        return _WHOLE
    return READY if CardPick(card) in context.offered else TUCKED


def _headroom(x: float, room: Rect, pieces: Sequence[Rect]) -> float:
    """How much of a card can show before it meets a piece."""
    over = (it for it in pieces if abs(it.centre[0] - x) < (it.width + WIDTH) / 2 + 6)
    gaps = [int(room.bottom - it.bottom) - 6 for it in over if it.y < room.y]
    return max(TUCKED, min(gaps, default=_WHOLE))


def _add_spots(ui: Ui, room: Rect, tops: dict[Card, Point], cards: Cards) -> None:
    """Add a click area for each kind. It only grows as a card rises, so hover cannot flicker."""
    lefts = [x - WIDTH / 2 - _BEHIND * (cards.count(c) - 1) for c, (x, _) in tops.items()]
    for index, (card, (x, top)) in enumerate(tops.items()):
        right = min([x + WIDTH / 2, *lefts[index + 1 :]])
        rect = Rect(lefts[index], top, right - lefts[index], room.bottom - top)
        ui.spots.append(Spot(("card", card), rect, stands_for=(CardPick(card),)))


def _side(context: SceneContext[State], seat: Seat, card: Card | None) -> Face | Pile:
    state = context.state
    if card is None or not is_open(context, seat):
        return back_of(card)
    is_for_casting = current_step(state) and (state.stage, seat) != (Stage.DISCARD, state.turn)
    is_dim = bool(is_for_casting and hindrance(state, seat, card))
    return Face(card, state.settings.cost(card), is_dim)


def _edge(context: SceneContext[State], card: Card) -> Colour:
    pick = CardPick(card)
    if pick in context.chosen:
        return theme.WHITE
    if pick not in context.offered:
        return theme.CLEAR
    return theme.ACCENT.on(False)


def _draw_card(ui: Ui, centre: Point, side: Face | Pile, angle: float, edge: Colour) -> None:
    rect = Rect.around((round(centre[0]), round(centre[1])), WIDTH, HEIGHT)
    rect = rect.inset(-BLEED[0], -BLEED[1])
    shown = rect._replace(height=min(rect.height, ui.screen.bottom - rect.y))
    ui.layer(shown).picture(rect, Art(tilted, (side, angle, edge)))
