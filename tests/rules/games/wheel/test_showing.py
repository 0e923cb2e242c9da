"""What a scene is given: events, the log, picks and advice."""

from collections import Counter

import pytest

from rules.core.narrowing import Narrowing
from rules.core.view import View
from rules.games.wheel import events, queries
from rules.games.wheel.actions import End, Join, Rejoin, Timeout
from rules.games.wheel.cards import Card
from rules.games.wheel.picks import (
    BearingPick,
    ButtonPick,
    CardPick,
    ShopPick,
    SparePick,
    SquarePick,
)
from rules.games.wheel.pieces import Bearing, Kind
from rules.games.wheel.shop import GOODS, RANDOM, currency
from rules.games.wheel.squares import AXLE, BY_NAME
from tests.playouts import playout
from tests.rules.games.wheel.tables import game, names, play
from tests.rules.games.wheel.variants import VARIANTS


def square(name):
    return BY_NAME[name.lower()]


class Picture:
    """All that a scene draws, built from a state and then kept up from events alone."""

    def __init__(self, state):
        self.pieces = {piece.id: piece for piece in state.wheel.pieces()}
        self.resting = {piece.id for piece in queries.resting_pieces(state)}
        self.present = set(queries.present_squares(state))
        self.vanished = set(queries.vanished_squares(state))
        self.turn_list = state.turn_list
        self.cat_turns = Counter({seat: state.inventory(seat).cat_turns for seat in state.seats})
        self.stock = Counter()
        for seat, (pc, cc, held, _) in enumerate(state.inventories, start=1):
            self.stock.update({(seat, "PC"): pc, (seat, "CC"): cc})
            self.stock.update({(seat, goods): held[goods] for goods in GOODS})

    def follow_wheel(self, event):
        match event:
            case events.Placed(piece, resting):
                self.pieces[piece.id] = piece
                self.resting |= {piece.id} if resting else set()
            case events.Moved(after=after, captive=captive):
                self.pieces[after.id] = after
                if captive:
                    del self.pieces[captive.id]
            case events.Turned(after=after):
                self.pieces[after.id] = after
            case events.Vanished(place):
                self.present.remove(place)
                self.vanished.add(place)
            case events.Added(place, restored):
                assert restored == (place in self.vanished)
                self.present.add(place)
                self.vanished.discard(place)
            case events.Joined(seat, pieces):
                self.present |= {s for s in BY_NAME.values() if s.board == seat and s.is_original}
                self.pieces |= {piece.id: piece for piece in pieces}

    def follow_seats(self, event):
        match event:
            case events.TurnEnded(turn_list=turn_list):
                self.turn_list, self.resting = turn_list, set()
            case events.Joined(seat) | events.Rejoined(seat):
                self.turn_list += (seat,)
            case events.TurnBegan(seat, pc=pc, cc=cc, cat_turns=turns):
                self.stock.update({(seat, "PC"): pc, (seat, "CC"): cc})
                self.cat_turns[seat] = turns
            case events.CatCounted(seat, turns):
                self.cat_turns[seat] = turns
            case events.Bought(seat, item, price):
                self.stock[seat, currency(item)] -= price
                self.stock[seat, item] += item is not RANDOM
            case events.Placed(piece):
                self.stock[piece.owner, piece.kind] -= 1
            case events.Dealt(seat, card):
                self.stock[seat, card] += 1
            case events.Played(seat, card):
                self.stock[seat, card] -= 1
            case events.HandLost(seat, cards):
                self.stock.subtract((seat, card) for card in cards)


@pytest.mark.parametrize("headers", VARIANTS.values(), ids=VARIANTS)
def test_the_events_alone_lead_to_each_state(headers):
    for match in playout("wheel", headers, 7, 400):
        if match.step == 0:
            picture = Picture(match._state)
        for event in View(match).events_at(match.step):
            picture.follow_wheel(event)
            picture.follow_seats(event)
        assert vars(picture) == vars(Picture(match._state))


@pytest.mark.parametrize(
    ("move", "path", "board"),
    [("H3 2E3", "H3 2G3 2F3 2E3", 2), ("H3 H5", "H3 H4 H5", AXLE), ("1G1 H3", "1G1 H3", 1)],
)
def test_a_move_carries_its_path_and_its_board(move, path, board):
    match = game("seat 1 rook H3 in / vanished 2F3" if move[0] == "H" else "seat 1 knight 1G1 in")
    (moved,) = View(play(match, f"move {move}")).events_at(1)
    assert (" ".join(map(str, moved.path)), moved.board) == (path, board)


def test_the_log():
    match = game("seat 1 rook H1 in, record, cat / seat 2 pawn 2D1 in, sand, 3 cc", name1="Ada")
    play(match, "play cat, roll 5, play record, roll 1, turn 2D1, @2 buy record, @2 play sand")
    play(match, "roll 1, end, deal grin, leave, deal urn, move H1 2D1, @2 play grin H1")
    assert [View(match).log_line_at(step) for step in range(1, match.step + 1)] == [
        "Ada plays A Cat Without a Grin.",
        "Ada rolls 5 for the Cat. In Ada’s next 5 turns, each square that they move from vanishes.",
        "Ada plays a Record.",
        "Ada rolls 1 for the Record.",
        "The Record turns Player 2’s pawn on 2D1 by 1 quarter: it now bears right.",
        "Player 2 buys a Record for 3 CC.",
        "Player 2 plays Magical Sand.",
        "Player 2 rolls 1 for the Sand. The whole hand is lost: 1 card.",
        "Ada ends the turn. Player 2 is on turn, and gains 2 PC and 10 CC.",
        "Player 2 is dealt A Grin Without a Cat.",
        "Player 2 leaves the turn list. Ada is on turn, and gains 2 PC and 10 CC. "
        "It is a Cat turn, with 4 more to come.",
        "Ada is dealt an Urn of Rapacity.",
        "Ada’s rook from H1 takes Player 2’s pawn on 2D1. H1 vanishes.",
        "Player 2 plays A Grin Without a Cat. H1 comes back.",
    ]


@pytest.mark.parametrize(("turn_list", "prefix"), [("2 1", ""), ("1 2", "@2 ")])
def test_the_same_picks_serve_on_turn_and_out_of_it(turn_list, prefix):
    match = game(f"seat 2 grin, 1 pc / list {turn_list}")
    narrowing = Narrowing.begin(match._game, match._state, 2)
    grin = narrowing.choose(CardPick(2, Card.GRIN), SquarePick(square("H9")))
    assert str(grin.action) == f"{prefix}play grin H9"
    assert str(narrowing.choose(ShopPick(2, Kind.PAWN)).action) == f"{prefix}buy pawn"


@pytest.mark.parametrize(
    ("seat", "chosen", "reason"),
    [
        (1, [SquarePick(square("1A1"))], "has nowhere to go"),
        (1, [SquarePick(square("H5"))], "is Player 2’s"),
        (1, [SquarePick(square("H1")), SquarePick(square("H6"))], "H5 is in the way"),
        (1, [SquarePick(square("H1")), ButtonPick(End())], "choose a square"),
        (1, [SparePick(1, Kind.KING)], "must buy one first"),
        (1, [SparePick(1, Kind.PAWN), SquarePick(square("2A1"))], "next to no piece"),
        (1, [SparePick(1, Kind.PAWN), *[SquarePick(square("H2"))] * 2], "which way"),
        (1, [BearingPick(Bearing.IN)], "pick a piece"),
        (1, [CardPick(2, Card.GRIN)], "is Player 2’s"),
        (2, [CardPick(2, Card.CAT)], "own turn"),
        (2, [CardPick(2, Card.GRIN), SquarePick(square("1W1"))], "four sides"),
        (2, [ShopPick(2, RANDOM)], "a random card costs 3 CC, and Player 2 has 0"),
        (2, [SquarePick(square("H5"))], "it is Player 1’s turn"),
        (2, [ButtonPick(End())], "it is Player 1’s turn"),
        (2, [ButtonPick(Rejoin(2))], "already on the turn list"),
        (2, [ButtonPick(Timeout())], "has not lasted 24h"),
        (2, [ButtonPick(Join())], "the wheel is full"),
    ],
)
def test_wrong_picks_are_explained(seat, chosen, reason):
    match = game("seat 1 pawn 1A1 out, rook H1 in, pawn / seat 2 rook H5 in, cat, grin", players=8)
    assert reason in match._game.why_not(match._state, seat, tuple(chosen))


def test_the_ghost_of_a_pawn_shows_its_captures_and_not_its_step():
    state = game("seat 1 rook 1G2 in / seat 2 rook 2G2 in / vanished 2G4")._state
    ghost = queries.would_attack(state, 1, Kind.PAWN, square("H3"), Bearing.OUT)
    assert names(ghost) == {"1G4", "2G2"}


def test_attacked_kings_and_resting_pieces():
    position = "seat 1 king 1A1 in, rook 1A2 in, pawn H4 out resting / seat 2 king 2G5 in"
    state = game(position, rest=True)._state
    (pawn,) = queries.resting_pieces(state)
    assert queries.attacked_kings(state) == {state.wheel.at(square("2G5")): [pawn]}
    assert names(queries.reach(state, pawn)) == {"1G4", "2G4", "2G5"}


def test_present_added_and_vanished_squares():
    state = game("added H9 1Z1 / vanished 2A1 2A0")._state
    assert names(queries.added_squares(state)) == {"H9", "1Z1"}
    assert names(queries.vanished_squares(state)) == {"2A1", "2A0"}
    assert len(queries.present_squares(state)) == 8 + 2 * 56 + 2 - 1


def test_a_records_pick_can_be_previewed():
    state = game("seat 1 record, pawn H1 left", "play record, roll 2")._state
    assert queries.bearing_if_picked(state, state.wheel.at(square("H1"))) is Bearing.RIGHT


def test_a_move_shares_every_row_that_it_does_not_touch():
    match = game("", "deal urn, move 1B5 1C5", start="kings", players=8)
    before, after = (
        {id(row) for board in match._state_at(step).wheel._boards for row in board}
        for step in (1, 2)
    )
    assert len(after - before) == 2
