"""Chess Wheel With Cards in the position editor."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from rules.core import Seat
from rules.games.wheel.cards import CARD_NAMES, CARDS, HAND_LIMIT, ROLLS, Card
from rules.games.wheel.drafting import Ground, Man, Thing, with_place_on_list
from rules.games.wheel.picks import CardPick, SquarePick
from rules.games.wheel.pieces import BEARINGS, KINDS, Kind
from rules.games.wheel.queries import sole_king
from rules.games.wheel.setup_position import MOST_CC, MOST_HELD
from rules.games.wheel.shop import Goods
from rules.games.wheel.state import DealsDue, Due, PickDue, RollDue, State
from viewer.games.wheel import palette
from viewer.games.wheel.panels.illustrations import picture
from viewer.games.wheel.panels.tabs import TABS_HEIGHT, draw_tabs
from viewer.games.wheel.scene.materials import piece_picture
from viewer.games.wheel.scene.scene import WheelScene
from viewer.games.wheel.signs import draw_socket
from viewer.table.context import SceneContext
from viewer.table.editing import Aim, Editing, Label
from viewer.table.fields import Chip, Chips, Field, Flag, Number, Page, Piles
from viewer.table.layout import Layout
from viewer.ui import Panel, Rect, Ui, icons, theme


class WheelEditing(Editing[State, Thing]):
    terrain = tuple(Ground)

    def pieces(self, state: State, like: Thing | None) -> Sequence[Sequence[Thing]]:
        return [[Man(seat, kind) for kind in KINDS] for seat in state.seats]

    def label(self, thing: Thing) -> Label:
        return Label(str(thing.kind), thing.owner) if isinstance(thing, Man) else Label(str(thing))

    def draw_thing(self, panel: Panel, rect: Rect, thing: Thing) -> None:
        square = Rect.around(rect.centre, min(rect.width, rect.height))
        if isinstance(thing, Man):
            _draw_goods(panel, rect, thing.owner, thing.kind)
        elif thing is Ground.GAP:
            draw_socket(panel, square)
        else:
            panel.box(square, palette.BOXWOOD, 2)
            panel.icon(square, icons.NEW, theme.INK, 2)

    def looks(self, state: State, piece: Thing) -> Sequence[Field[Thing]]:
        assert isinstance(piece, Man)
        is_pawn = piece.kind is Kind.PAWN
        bearings = [
            Chip(
                it.capitalize(),
                is_pawn and it is piece.bearing,
                partial(piece._replace, bearing=it) if is_pawn else None,
                tip="" if is_pawn else "It matters only to a pawn",
            )
            for it in BEARINGS
        ]
        resting = Flag(
            "Resting this turn", piece.is_resting, lambda it: piece._replace(is_resting=it)
        )
        may_rest = state.settings.rest and piece.owner == state.turn
        return [Chips("Bearing", bearings), *[resting] * may_rest]

    def aim(self, state: State, thing: Thing) -> Aim | None:
        if thing is not Ground.SQUARE:
            return None
        plots = dict.fromkeys((*state.wheel.fringe(), *state.wheel.vanished()))
        hint = "It goes beside another square, or in a gap."
        return Aim((CardPick(state.turn, Card.GRIN),), [*map(SquarePick, plots)], hint)

    def pages(self, state: State, seat: Seat) -> Sequence[Page[State]]:
        return [
            Page("Hands", [*_hand(state, seat)], is_for_seat=True),
            Page("Counters", [*_counters(state, seat)], is_for_seat=True),
            Page("Turn", [*_turn(state)]),
        ]

    def draw(self, ui: Ui, layout: Layout, context: SceneContext[State]) -> None:
        scene = self.panels.scene
        assert isinstance(scene, WheelScene)
        if context.state.wheel.boards > 2:
            draw_tabs(ui, layout.bottom_right(TABS_HEIGHT), context, scene)


def _hand(state: State, seat: Seat) -> Iterator[Field[State]]:
    own = state.inventory(seat)

    def pile(name: str, goods: Goods, most: int) -> Number[State]:
        def hold(count: int) -> State:
            return state.with_inventory(seat, own.plus(goods, count - own.held[goods]))

        sign = partial(_draw_goods, seat=seat, goods=goods)
        return Number(name, own.held[goods], range(most + 1), hold, sign)

    yield Piles("Pieces", [pile(str(it), it, MOST_HELD) for it in KINDS])
    yield Piles("Cards", [pile(CARD_NAMES[it], it, own.held[it] + own.room) for it in CARDS])


def _counters(state: State, seat: Seat) -> Iterator[Field[State]]:
    own, listed = state.inventory(seat), state.turn_list
    give, move = partial(state.with_inventory, seat), partial(with_place_on_list, state, seat)
    yield Number("Piece Counters", own.pc, range(MOST_HELD + 1), lambda n: give(own._replace(pc=n)))
    yield Number("Card Counters", own.cc, range(MOST_CC + 1), lambda n: give(own._replace(cc=n)))
    cats = range(ROLLS[Card.CAT].stop)
    yield Number(
        "Cat turns to come", own.cat_turns, cats, lambda n: give(own._replace(cat_turns=n))
    )
    yield Flag("On the turn list", seat in listed, lambda it: move(len(listed) + 1 if it else None))
    if seat in listed:
        yield Number("Place on the list", listed.index(seat) + 1, range(1, len(listed) + 1), move)


def _turn(state: State) -> Iterator[Field[State]]:
    def owe(due: Due | None) -> State:
        return state._replace(due=due)

    yield Flag("The move is made", state.moved, lambda it: state._replace(moved=it))
    yield Flag(
        "A Cat’s turn: squares vanish", state.vanishing, lambda it: state._replace(vanishing=it)
    )
    kinds: dict[str, Due | None] = {
        "Nothing": None,
        "A deal": DealsDue(state.turn, 1),
        "Record’s pick": PickDue(1),
        **{f"{card.capitalize()}’s roll": RollDue(state.turn, card) for card in ROLLS},
    }
    due = state.due
    chips = [Chip(name, _sort(it) == _sort(due), partial(owe, it)) for name, it in kinds.items()]
    yield Chips("Due first", chips, 2)
    if isinstance(due, DealsDue | RollDue):
        yield Number("For player", due.seat, state.seats, lambda it: owe(replace(due, seat=it)))
    if isinstance(due, DealsDue):
        cards = range(1, HAND_LIMIT + 1)
        yield Number("Cards to deal", due.cards, cards, lambda it: owe(replace(due, cards=it)))
    if isinstance(due, PickDue):
        yield Number("Quarters", due.quarters, ROLLS[Card.RECORD], lambda it: owe(PickDue(it)))
    if (king := sole_king(state)) and not due:
        won = "The last king has won"
        yield Flag(won, bool(state.winner), lambda it: state._replace(winner=king if it else None))


def _sort(due: Due | None) -> object:
    return due.card if isinstance(due, RollDue) else type(due)


def _draw_goods(panel: Panel, rect: Rect, seat: Seat, goods: Goods) -> None:
    if isinstance(goods, Kind):
        panel.picture(rect, piece_picture(seat, goods))
    else:
        panel.picture(rect, picture(goods), radius=3)
