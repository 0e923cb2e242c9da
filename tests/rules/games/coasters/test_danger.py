import re
from collections import Counter
from itertools import pairwise

import rules
from rules.coach.showcases import branch
from rules.core import View
from rules.games.coasters.actions import Dig, Move
from rules.games.coasters.events import Dug, Moved
from rules.games.coasters.game import Coasters
from rules.games.coasters.pieces import Face
from rules.games.coasters.queries import exits
from rules.games.coasters.teaching.danger import find_threats
from tests.playouts import playout
from tests.rules.games.coasters.variants import VARIANTS
from tests.staged import staged

GAME = Coasters()


def threats(match, seat):
    return find_threats(View(match).state, seat, match.name)


def taken_in_turn(state):
    """Every piece that any way of finishing the turn captures or digs."""
    taken = set()
    for action in GAME.actions(state):
        takes = isinstance(action, Dig) or (isinstance(action, Move) and state.board[action.target])
        if takes or not state.half_done:
            after, (event, *_) = GAME.apply(state, action)
            if isinstance(event, Moved | Dug):
                taken.add(event.captive if isinstance(event, Moved) else event.pyramid)
            if after.face:
                taken |= taken_in_turn(after)
    return taken


def compare(state, seat):
    """Hold each (piece, rival, roll) to a search of whole turns, and count the kinds of threat."""
    mine, expected = {*state.controlled(seat).values(), *state.hand(seat)}, set()
    for rival in set(state.seats) - {seat}:
        if rival == state.turn and state.face:
            starts = {"this turn": state}
        else:
            round_ = state.round + (rival < state.turn)
            fresh = state._replace(turn=rival, round=round_, face=None, moved=None, acted=False)
            starts = {it.face.word: GAME.apply(fresh, it)[0] for it in GAME.actions(fresh)}
        for roll, start in starts.items():
            expected |= {(prey, rival, roll) for prey in taken_in_turn(start) & mine}
    shown, kinds = [], Counter()
    for threat in find_threats(state, seat, str):
        rolls = re.findall("[A-Z]{3,}|this turn", threat.words) or [face.word for face in Face]
        shown += [(threat.place.pyramid, threat.seat, roll) for roll in rolls]
        kinds[rolls[0] if len(rolls) < len(Face) else "any"] += 1
        if not re.search(": (hop|move|swap|tip)|your hand", threat.words):
            assert threat.route[-1][-1].square == state.square_of(threat.place.pyramid)
        for line in threat.route[": hop" in threat.words :]:
            assert all(b.square in exits(state, a.square).values() for a, b in pairwise(line))
    assert sorted(shown) == sorted(expected)
    return kinds


def test_threats_and_their_rolls_are_those_of_a_search_of_whole_turns():
    met = Counter()
    for seed, headers in enumerate(VARIANTS.values()):
        for match in playout("coasters", headers, seed, 70):
            if match.step % 14 == 0 and not match.outcome:
                met += compare(View(match).state, 1 + match.step // 14 % 2)
    assert set(met) == {"any", "this turn", *(face.word for face in Face)}


def test_a_piece_within_a_rivals_reach_can_be_taken_on_any_roll():
    match = branch(staged("coasters"), 3)  # a green pawn has hopped among the yellow pieces
    sure = {str(it.place) for it in threats(match, 4) if "on any roll" in it.words}
    assert sure == {"green pawn", "yellow drone"}
    assert not any(
        "any roll" in it.words for it in threats(rules.new_match("coasters", players=2), 1)
    )


def test_a_piece_in_hand_is_lost_to_the_rival_of_its_colour():
    match = rules.new_match("coasters", position="board red pawn a1 / hand 1 green queen")
    (threat,) = threats(match, 1)
    assert threat.words == "Player 3 could take this green queen on DIG or WILD, out of your hand."


def test_a_jump_starts_a_new_line():
    match = rules.new_match("coasters", players=2, position="board green queen e6, red pawn c2")
    (threat,) = threats(match, 1)
    assert [list(map(str, line)) for line in threat.route] == [["e6", "e5"], ["b2", "c2"]]


def test_a_rival_with_no_turn_left_is_no_danger():
    position = "board red queen e6, green pawn e5 / round {} / turn 2"
    assert threats(rules.new_match("coasters", players=2, rounds=2, position=position.format(1)), 2)
    match = rules.new_match("coasters", players=2, rounds=2, position=position.format(2))
    assert threats(match, 2) == ()
