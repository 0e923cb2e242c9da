from collections import Counter

import rules
from rules.coach.danger import Danger
from rules.core import View
from rules.games.phasic.actions import Move
from rules.games.phasic.field import CELL_NAMES, coordinates
from rules.games.phasic.game import Phasic
from rules.games.phasic.picks import CellPick, PiecePick
from rules.games.phasic.state import SIDES
from rules.games.phasic.teaching.danger import KingStep, find_threats
from tests.playouts import playout
from tests.staged import staged

GAME = Phasic()


def moves(state, side):
    state = state._replace(turn=side)
    return state, [it for it in GAME.actions(state) if isinstance(it, Move)]


def compare(state, seat):
    """Hold the threats to the rules' own moves, and count what was compared."""
    threats = find_threats(state, seat, str)
    theirs, choices = moves(state, 3 - seat)
    taken = {
        (PiecePick(move.origin, move.before), PiecePick(captive.cell, captive.phase))
        for move in choices
        if state.at(move.target)
        for captive in GAME.apply(theirs, move)[1][0].captives
        if captive != state.king(seat)
    }
    king = state.king(seat)
    crown = king and PiecePick(king.cell, king.phase)
    shown = [it.route[0] for it in threats if it.kind is Danger.CAPTURE and it.place != crown]
    assert Counter(shown) == Counter(taken)
    for king in filter(None, map(state.king, (1, 2))):
        steps = [it for it in threats if isinstance(it, KingStep) and it.seat == king.side]
        legal = [it for it in moves(state, king.side)[1] if it.origin == king.cell]
        escapes = [(it.place.cell, it.phase) for it in steps if it.kind is Danger.ESCAPE]
        assert sorted(escapes) == sorted((it.target, it.after) for it in legal)
        assert {it.place.cell for it in steps} == {c for c in range(64) if apart(c, king.cell) == 1}
        for step in steps:
            if step.kind is Danger.CLOSED and step.phase:
                move = Move(king.cell, king.phase, step.place.cell, step.phase)
                closer = CELL_NAMES[step.route[0][0].cell]
                assert GAME.objection(state._replace(turn=king.side), move).endswith(closer)
    return Counter(it.kind for it in threats)


def apart(one, other):
    return max(abs(a - b) for a, b in zip(coordinates(one), coordinates(other), strict=True))


def test_captures_and_escapes_are_the_legal_moves():
    met = Counter()
    for seed in range(2):
        for match in playout("phasic", {}, seed, 60):
            if not match.outcome and (match.step < 3 or match.step % 3 == 0):
                met += compare(View(match).state, 1) + compare(View(match).state, 2)
    assert min(met[kind] for kind in (Danger.CAPTURE, Danger.ESCAPE, Danger.CLOSED)) > 50


def test_a_cell_can_be_open_in_one_phase_and_closed_in_the_other():
    position = "white king Aa1 red / black king Dd4 red, rook Da2 blue"
    threats = find_threats(View(rules.new_match("phasic", position=position)).state, 1, SIDES.get)
    assert {(it.kind, it.words) for it in threats if it.place == CellPick(1)} == {
        (Danger.ESCAPE, "Turning purple, White’s king would be safe here."),
        (
            Danger.CLOSED,
            "Turning orange, White’s king would be in check from the blue rook on Da2.",
        ),
    }


def test_a_pinned_piece_gives_check_but_takes_nothing():
    position = (
        "white king Db2 red, knight Ab4 red, bishop Ad4 red / black king Aa1 blue, rook Ab2 blue"
    )
    threats = find_threats(View(rules.new_match("phasic", position=position)).state, 1, str)
    captures = [it.words for it in threats if it.kind is Danger.CAPTURE]
    assert captures == ["The blue rook on Ab2 checks this red king."]


def test_a_mate_shows_the_check_and_no_escape():
    view = View(staged("phasic"))
    loser = view.state.turn
    threats = find_threats(view.state, loser, str)
    assert any("checks" in it.words for it in threats)
    assert {it.kind for it in threats if it.seat == loser} == {Danger.CLOSED}
