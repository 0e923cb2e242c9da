import random
import re
from collections import Counter

from rules.coach.showcases import branch
from rules.core import View
from rules.games.wheel.actions import Buy, Deal, End, Move, Place, Play, Turn
from rules.games.wheel.cards import Card
from rules.games.wheel.game import ChessWheel
from rules.games.wheel.pieces import BEARINGS, Bearing, Kind
from rules.games.wheel.teaching.danger import find_threats
from tests.rules.games.wheel.tables import game
from tests.staged import staged

GAME = ChessWheel()


def threats(match, seat):
    return find_threats(View(match).state, seat, match.name)


def after(state, *actions):
    for action in actions:
        state = GAME.apply(state, action)[0]
    return state


def listed(state, kind):
    return [action for action in GAME.actions(state) if isinstance(action, kind)]


def captures(state):
    return {it for it in listed(state, Move) if state.wheel.at(it.target)}


def with_record(turn):
    """The captures that any roll of a Record, on any piece, would allow."""
    record = Card.RECORD
    if not turn.inventory(turn.turn).held[record] and Buy(record) in listed(turn, Buy):
        turn = after(turn, Buy(record))
    if Play(record) in listed(turn, Play):
        played = after(turn, Play(record))
        for rolled in (after(played, roll) for roll in GAME.actions(played)):
            for pick in listed(rolled, Turn):
                yield from captures(after(rolled, pick))


def with_placements(turn):
    """The captures after any run of purchases and placements. Only the last needs a bearing."""
    seen, waiting = set(), [turn]
    while waiting:
        state = waiting.pop()
        bought = [after(state, it) for it in listed(state, Buy) if isinstance(it.item, Kind)]
        for ready in (state, *bought):
            for place in listed(ready, Place):
                if place.bearing is Bearing.IN or place.kind is Kind.PAWN:
                    placed = after(ready, place)
                    yield from captures(placed)
                    key = tuple(it.square for it in placed.wheel.pieces()), placed.inventories
                    if place.bearing is Bearing.IN and key not in seen:
                        seen.add(key)
                        waiting.append(placed)


def compare(state, seat, placing=True):
    """Hold each (piece, rival, way) to a search of the rival's turn, and count the ways."""
    expected = set()
    for rival in set(state.seats) - {seat}:
        turn = state
        if state.turn != rival or state.moved:
            turn = after(state._replace(turn_list=(seat, rival)), End())
            turn = after(turn, Deal(Card.CAT)) if turn.due else turn
        plain = captures(turn)
        ways = {"move": plain, "Record": set(with_record(turn)) - plain}
        ways["place"] = set(with_placements(turn)) - plain if placing else ()
        for way, moves in ways.items():
            prey = (state.wheel.at(move.target) for move in moves)
            expected |= {(piece.square, rival, way) for piece in prey if piece.owner == seat}
    found = find_threats(state, seat, str)
    shown = [
        (it.place.square, it.seat, (re.findall("Record|place", it.words) or ["move"])[0])
        for it in found
    ]
    assert sorted(it for it in shown if placing or it[2] != "place") == sorted(expected)
    return Counter(way for *_, way in shown) + Counter(
        "chain" for it in found if "footh" in it.words
    )


def small_wheel(seed):
    """So few squares are left that every run of placements can be tried."""
    rng = random.Random(seed)
    everywhere = [f"{b}{r}{f}" for b in "12" for r in "ABCDEFG" for f in range(1, 9)]
    everywhere += [f"H{file}" for file in range(1, 9)]
    near = [f"{rank}{file}" for rank in ("1D", "1E", "1F", "1G", "H", "2G") for file in "345"]
    left = rng.sample(near, 13)
    pieces = [f"{rng.choice(list(Kind))} {at} {rng.choice(BEARINGS)}" for at in left[:5]]
    spare = rng.choice(["0 pc", "0 pc", "1 pc", "knight", "bishop", "rook", "king"])
    return game(
        f"seat 1 {', '.join(pieces[:4])} / seat 2 {pieces[4]}, {spare} / "
        f"vanished {' '.join(it for it in everywhere if it not in left)}",
        rest=seed % 5 == 4,
        prices=rng.choice(["record:3", "record:11", "knight:2"]),
    )


def crowded_wheel(seed):
    """Three players' pieces near the axle, which has gaps and has grown."""
    rng = random.Random(seed)
    ranks = ("1E", "1F", "1G", "H", "2G", "2F", "3G")
    squares = rng.sample([f"{rank}{file}" for rank in ranks for file in range(4, 9)], 21)
    kinds = [*Kind, Kind.PAWN, Kind.PAWN, Kind.PAWN]
    pieces = [f"{rng.choice(kinds)} {at} {rng.choice(BEARINGS)}" for at in squares[:18]]
    seats = " / ".join(f"seat {n + 1} {', '.join(pieces[n::3])}" for n in range(3))
    ground = f"vanished {' '.join(squares[18:])} / added H9 1G9"
    return game(f"{seats} / {ground} / list {rng.choice(['1 2 3', '2 1'])}", players=3)


def test_threats_are_those_of_a_search_of_the_rivals_turn():
    met = sum((compare(View(small_wheel(seed)).state, 1) for seed in range(10)), Counter())
    assert set(met) == {"move", "Record", "place", "chain"}


def test_attacks_and_records_are_right_on_whole_wheels():
    met = Counter()
    for seed in range(10):
        met += compare(View(crowded_wheel(seed)).state, 1, placing=False)
    assert min(met["move"], met["Record"]) > 5


def test_a_record_could_turn_a_pawn_onto_the_king():
    position = "seat 1 king 1A5 in / seat 2 king 2A5 in, pawn 1B3 in"
    assert threats(game(position, rest=True), 1) == ()
    (threat,) = threats(game(position, "move 1A5 1A4", rest=True), 1)
    assert threat.words == (
        "Player 2 could turn the pawn on 1B3 with a Record, on a roll of 1 or 2, "
        "and take this king."
    )


def test_a_record_that_has_rolled_turns_only_that_far():
    position = "seat 1 king 1A4 in / seat 2 pawn 1B3 in / list 2 1 / due pick {}"
    assert "on a roll of 2," in threats(game(position.format(2)), 1)[0].words
    assert threats(game(position.format(3)), 1) == ()


def test_a_placed_piece_is_a_danger_unless_it_rests():
    position = "seat 1 king 1F5 in / seat 2 king 2A5 in"
    (threat,) = threats(game(position), 1)
    assert "place 1 piece for a foothold, then a pawn on 1G" in threat.words
    assert threats(game(position, rest=True), 1) == ()


def test_a_slide_at_the_king_is_drawn_square_by_square():
    whole = staged("wheel")
    found = threats(branch(whole, whole.length - 4), 2)
    (threat,) = (it for it in found if "’s rook" in it.words)
    assert list(map(str, threat.route[0])) == ["2A2", "2A3", "2A4", "2A5", "2A6"]
