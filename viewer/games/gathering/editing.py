"""Chess the Gathering in the position editor."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial

from rules.core import Seat
from rules.core.text import a, series
from rules.games.gathering.cards import BEARERS, OPENING_HAND, PIECES, PILE_LIMIT, Card
from rules.games.gathering.drafting import Creature, Thing, with_cards, with_seat_out, with_step
from rules.games.gathering.ending import quiet_limit
from rules.games.gathering.picks import CardPick, WallPick
from rules.games.gathering.position_steps import STEPS, step_of
from rules.games.gathering.state import HAND_LIMIT, MANA_CAP, Stage, State
from rules.games.gathering.tiles import EAST, NORTH, Wall
from viewer.games.gathering.diagram.signs import draw_spell, draw_swamp, draw_wall
from viewer.games.gathering.panels.illustrations import illustration
from viewer.games.gathering.panels.panels import piece_picture
from viewer.render.disk_cache import kept_art
from viewer.table.context import SceneContext
from viewer.table.editing import Aim, Editing, Label
from viewer.table.fields import Chip, Chips, Field, Flag, Number, Page, Piles
from viewer.table.tools import Tool
from viewer.ui import Panel, Rect

_STEP_TIPS = {
    "place": "Placing the starting twins",
    "opening": "Keeping or redrawing a first hand",
    "move": "The move is still to come",
    "cast": "Casting",
    "draw": "The move is made, and the draw is to come",
    "deal": "A card is about to come from the deck",
    "discard": "Discarding an eighth card",
}


class GatheringEditing(Editing[State, Thing]):
    terrain = Card.SWAMP, Card.WALL

    def pieces(self, state: State, like: Thing | None) -> Sequence[Sequence[Thing]]:
        return [[Creature(seat, kind) for kind in PIECES] for seat in state.seats]

    def label(self, thing: Thing) -> Label:
        return Label(str(thing)) if isinstance(thing, Card) else Label(str(thing.kind), thing.seat)

    def draw_thing(self, panel: Panel, rect: Rect, thing: Thing) -> None:
        side = min(rect.width, rect.height)
        if isinstance(thing, Creature):
            panel.picture(rect, piece_picture(thing.seat, thing.kind))
            for index, spell in enumerate(sorted(thing.spells), start=1):
                draw_spell(panel, Rect(rect.x, rect.bottom - 16 * index, 16, 16), spell)
        else:
            (draw_swamp if thing is Card.SWAMP else draw_wall)(
                panel, Rect.around(rect.centre, side)
            )

    def looks(self, state: State, piece: Thing) -> Sequence[Field[Thing]]:
        assert isinstance(piece, Creature)
        spells = [
            Chip(
                it.label,
                it in piece.spells,
                partial(piece._replace, spells=piece.spells ^ {it})
                if piece.kind in kinds
                else None,
                tip=f"For {series(map(a, kinds), 'or')}",
            )
            for it, kinds in BEARERS.items()
        ]
        resting = Flag(
            "Resting this turn", piece.is_resting, lambda it: piece._replace(is_resting=it)
        )
        may_rest = state.settings.cast_first and piece.seat == state.turn
        return [Chips("Spells", spells), *[resting] * may_rest]

    def aim(self, state: State, thing: Thing) -> Aim | None:
        if thing is not Card.WALL:
            return None
        bare = dict.fromkeys(state.board.bare_tiles())
        walls = (Wall(tile, tile.towards(way)) for tile in bare for way in (EAST, NORTH))
        targets = [WallPick(it) for it in walls if it.second in bare]
        return Aim((CardPick(Card.WALL),), targets, "R turns it.")

    def pages(self, state: State, seat: Seat) -> Sequence[Page[State]]:
        return [
            Page("Hands", [*_hand(state, seat)], is_for_seat=True),
            Page("Decks", [*_deck(state, seat)], is_for_seat=True),
            Page("Turn", [*_turn(state)]),
        ]

    def tools(self, context: SceneContext[State]) -> Sequence[Tool]:
        whole_map, *_ = self.panels.tools(context)
        return [whole_map]


def _hand(state: State, seat: Seat) -> Iterator[Field[State]]:
    player = state.player(seat)
    if not player.out:
        yield _heap(state, seat, "Hand", "hand", HAND_LIMIT + 1)
        yield _count(state, seat, "Mana", "mana", MANA_CAP)
    yield _out(state, seat)


def _deck(state: State, seat: Seat) -> Iterator[Field[State]]:
    player = state.player(seat)
    if player.out:
        yield _out(state, seat)
        return
    yield _heap(state, seat, "Deck", "deck", PILE_LIMIT)
    yield _heap(state, seat, "Spent", "played", 2 * PILE_LIMIT)
    if not state.settings.old_edition:
        yield _count(state, seat, "Twin pile", "twin_pile", PILE_LIMIT)
    if state.settings.reshuffle:
        reshuffle = partial(_with, state, seat, "reshuffled")
        yield Flag("Has reshuffled", player.reshuffled, reshuffle)


def _turn(state: State) -> Iterator[Field[State]]:
    unused = Stage.MOVE if state.settings.cast_first else Stage.DRAW
    steps = [
        Chip(it.capitalize(), it == step_of(state), partial(with_step, state, STEPS[it]), tip=tip)
        for it, tip in _STEP_TIPS.items()
        if it != unused
    ]
    yield Chips("Step", steps, 2)
    if state.stage is Stage.OPENING:
        yield _count(state, state.turn, "Redraws", "redraws", OPENING_HAND)
    quiet = range(quiet_limit(state) + 1)
    yield Number("Quiet turns", state.quiet_turns, quiet, lambda it: state._replace(quiet_turns=it))
    eventful = "This turn has had a capture or a cast"
    yield Flag(eventful, state.eventful, lambda it: state._replace(eventful=it))


def _out(state: State, seat: Seat) -> Flag[State]:
    return Flag("Out of the game", state.player(seat).out, partial(with_seat_out, state, seat))


def _heap(state: State, seat: Seat, label: str, heap: str, most: int) -> Piles[State]:
    counts = Counter(getattr(state.player(seat), heap))
    room, has_twins = most - counts.total(), heap != "deck" and not state.settings.old_edition
    piles = [
        Number(
            card.label,
            counts[card],
            range(counts[card] + room + 1),
            partial(with_cards, state, seat, heap, card),
            partial(_draw_card, card=card),
        )
        for card in Card
        if has_twins or card is not Card.TWIN
    ]
    return Piles(label, piles)


def _count(state: State, seat: Seat, label: str, name: str, most: int) -> Number[State]:
    value = getattr(state.player(seat), name)
    return Number(label, value, range(most + 1), partial(_with, state, seat, name))


def _with(state: State, seat: Seat, name: str, value: object) -> State:
    return state.with_player(seat, state.player(seat)._replace(**{name: value}))  # type: ignore[arg-type]


def _draw_card(panel: Panel, rect: Rect, card: Card) -> None:
    panel.picture(rect, kept_art(illustration, card), radius=3)
