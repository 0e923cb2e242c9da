"""The fanned hand, and the cards that fly to it and from it."""

from dataclasses import dataclass
from itertools import accumulate, pairwise
from math import inf

from rules.core import Seat
from rules.core.text import series
from rules.games.gathering.cards import BEARERS, Card, Cards, Pile
from rules.games.gathering.legal import affordable_cards
from rules.games.gathering.picks import CardPick
from rules.games.gathering.queries import current_step
from rules.games.gathering.state import Stage, State
from viewer.games.gathering.panels.cards import BLEED, HEIGHT, WIDTH, Face, back_of, tilted
from viewer.render.animation import Animation, Tween, ease
from viewer.render.sound import Sound
from viewer.table.scene import SceneContext
from viewer.ui import Art, Colour, Point, Rect, Spot, Ui, theme

ROOM = HEIGHT + 12  # the height that the fan needs
TUCKED_ROOM = 88  # for names and pictures alone: the rest lies behind whatever is below

_BEHIND = 11  # how much shows of a card that lies behind one of its own kind
_FACE_DOWN = 44
_DEGREES_PER_UNIT = 1 / 46
_SAG = 12 / 280**2
_LIFT = 14


def holder(context: SceneContext[State]) -> Seat:
    """Whose hand is on the table: the onlooker's own, or else that of the player on turn."""
    if len(context.eyes) == 1:
        return min(context.eyes)
    return (context.focus_seat if context.eyes else None) or context.state.turn


def is_open(context: SceneContext[State], seat: Seat) -> bool:
    """Whether the hand is shown face up. With nothing to hide, no curtain needs lifting."""
    return seat in context.eyes or seat == context.seat


def hindrance(state: State, seat: Seat, card: Card) -> str:
    """Why a card in a seat's hand is of no use as things stand, if it is not."""
    if card not in affordable_cards(state, seat):
        return f"It needs {state.settings.cost(card) - state.player(seat).mana} more mana."
    if card in BEARERS and not any(it.kind in BEARERS[card] for it in state.board.pieces):
        return f"There is no {series(BEARERS[card], 'or')} to cast it on."
    return ""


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

    def settle(self) -> None:
        self._flights, self._seat, self._places = [], None, {}

    def fly(self, seat: Seat, card: Card | None, source: Pile | None) -> Animation:
        """Animate a card. It is listed at once, to keep it out of the hand until it lands."""
        self._flights.append(flight := _Flight(seat, card, source))
        return self._flying(flight)

    def draw(self, ui: Ui, room: Rect, context: SceneContext[State]) -> None:
        seat = self._seat = holder(context)
        cards = context.state.player(seat).hand
        places = _fan(cards, room, is_open(context, seat))
        self._places |= dict(zip(cards, places, strict=True))
        due = [it.card for it in self._flights if it.source and it.seat == seat]
        absent = {len(cards) - 1 - cards[::-1].index(card) for card in due if card in cards}
        fronts = {
            card: index for index, card in enumerate(cards) if card and is_open(context, seat)
        }
        raised = [i for c, i in fronts.items() if CardPick(c) in (*context.chosen, context.hover)]
        for index in sorted(set(range(len(cards))) - absent, key=lambda i: i in raised):
            card, (x, y) = cards[index], places[index]
            edge = _edge(context, card) if card and fronts.get(card) == index else theme.CLEAR
            if index in raised:
                y = min(room.y + HEIGHT / 2 - _LIFT, room.bottom - HEIGHT / 2)
                _draw_card(ui, (x, y), _side(context, seat, card), 0, edge)
            else:
                angle = round((x - room.centre[0]) * _DEGREES_PER_UNIT, 1)
                side = _side(context, seat, card)
                if isinstance(side, Face) and fronts[side.card] == index < len(cards) - 1:
                    side = side._replace(covered=max(0, round(x + WIDTH - places[index + 1][0])))
                _draw_card(ui, (x, y), side, angle, edge, floor=room.bottom + theme.GAP)
        _add_spots(ui, room, {card: places[index] for card, index in fronts.items()}, cards)

    def draw_flight(self, ui: Ui, board: Rect, context: SceneContext[State]) -> None:
        """Draw the card in flight: from its pile to the hand, or held up after being played."""
        flight = next((flight for flight in self._flights if flight.share), None)
        pile = ui.spot(("pile", flight.source or Pile.DECK)) if flight else None
        if flight is None or pile is None:
            return
        is_own, seats = flight.seat == holder(context), (board.x, board.centre[1])
        home = self._places.get(flight.card, seats) if is_own else seats
        side: Face | Pile
        if flight.source:
            start = pile.rect.centre if is_own else (board.centre[0], board.y + HEIGHT / 2)
            end, share = home, ease(flight.share)
            side = _side(context, flight.seat, flight.card) if share > 0.5 else flight.source
        else:
            assert flight.card is not None
            start, end = home, (board.x + WIDTH / 2, board.centre[1])
            share = ease(min(1, 2.2 * flight.share))
            side = Face(flight.card, context.state.settings.cost(flight.card))
        x, y = (a + (b - a) * share for a, b in zip(start, end, strict=True))
        _draw_card(ui, (x, y), side, 0, theme.CLEAR)

    def _flying(self, flight: _Flight) -> Animation:
        # Only a rival's card needs time to be read.
        seconds = 0.24 if flight.source or flight.seat == self._seat else 0.6
        yield Tween(seconds, lambda share: setattr(flight, "share", share), sound=Sound.SLIDE)
        self._flights.remove(flight)


def _fan(cards: Cards, room: Rect, is_face_up: bool) -> list[Point]:
    """The middle of each card. Cards of a kind lie close, which leaves room to read the rest."""
    if not cards:
        return []
    close = [is_face_up and a == b for a, b in pairwise(cards)]
    free = room.width - WIDTH - BLEED[0] - _BEHIND * sum(close)
    step = min(WIDTH + 3 if is_face_up else _FACE_DOWN, free / max(1, close.count(False)))
    along = [0, *accumulate(_BEHIND if is_close else step for is_close in close)]
    offsets = [x - along[-1] / 2 for x in along]
    return [(room.centre[0] + x, room.y + HEIGHT / 2 + min(_SAG * x * x, 12)) for x in offsets]


def _add_spots(ui: Ui, room: Rect, fronts: dict[Card, Point], cards: Cards) -> None:
    """Add a click area for each kind. They stay put while cards rise, so hover cannot flicker."""
    lefts = [x - WIDTH / 2 - _BEHIND * (cards.count(c) - 1) for c, (x, _) in fronts.items()]
    for index, (card, (x, _)) in enumerate(fronts.items()):
        right = min([x + WIDTH / 2, *lefts[index + 1 :]])
        rect = Rect(lefts[index], room.y - theme.GAP, right - lefts[index], room.height + theme.GAP)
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
    return theme.DANGER if context.state.stage is Stage.DISCARD else theme.ACCENT


def _draw_card(
    ui: Ui, centre: Point, side: Face | Pile, angle: float, edge: Colour, floor: float = inf
) -> None:
    rect = Rect.around((round(centre[0]), round(centre[1])), WIDTH, HEIGHT).inset(
        -BLEED[0], -BLEED[1]
    )
    shown = rect._replace(height=min(rect.height, floor - rect.y))
    ui.layer(shown).picture(rect, Art(tilted, (side, angle, edge)))
