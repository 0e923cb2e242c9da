"""The turn list, and what others may do out of turn."""

import pytest

from rules import CHANCE
from rules.core.game import Deadline
from rules.core.view import View
from rules.games.wheel.actions import Timeout
from tests.rules.games.wheel.tables import game, listed, play, refusal


def test_a_turn_brings_counters_that_keep_and_a_card():
    match = game()
    assert match.to_act is CHANCE
    play(match, "deal cat, end, deal urn, end, deal sand")
    assert [(each.pc, each.cc, each.hand) for each in match._state.inventories] == [
        (4, 20, ("cat", "sand")),
        (2, 10, ("urn",)),
    ]


@pytest.mark.parametrize(
    ("actions", "turn_list"),
    [
        ("end", (2, 3, 1)),
        ("leave", (2, 3)),
        ("timeout", (2, 3)),
        ("leave, deal urn, @1 rejoin", (2, 3, 1)),
        ("join", (1, 2, 3, 4)),
        ("join, end", (2, 3, 4, 1)),
        ("leave, deal urn, join, @1 rejoin", (2, 3, 4, 1)),
    ],
)
def test_the_turn_list(actions, turn_list):
    assert game("list 1 2 3", actions, players=3)._state.turn_list == turn_list


def test_the_only_player_on_the_list_stays_and_takes_turn_after_turn():
    match = game("list 2")
    assert "only player" in refusal(match, "leave")
    assert "only player" in refusal(match, "timeout")
    assert "already on" in refusal(match, "@2 rejoin")
    assert play(match, "end, deal urn").to_act == 2
    assert {"leave", "timeout"} <= listed(play(match, "@1 rejoin"))


def test_only_a_move_saves_a_player_from_timeout():
    match = game("seat 1 rook", "place rook H1 in")
    assert "timeout" in listed(match)
    assert "has moved" in refusal(play(match, "move H1 H2"), "timeout")


def test_the_deadline_follows_the_clock_and_restarts_each_turn():
    match = game("list 1", clock="1.5m")
    assert match._game.deadline(match._state) == Deadline(Timeout(), 90, 1)
    assert match._game.deadline(play(match, "join")._state).turn == 1
    assert match._game.deadline(play(match, "end")._state).turn == 2


def test_out_of_turn_a_player_buys_and_plays_any_time_cards_only():
    match = game("seat 2 1 pc, 3 cc, urn, record, cat, grin, sand, pawn, rook H1 in / list 1")
    offered = {" ".join(rest.split()[:2]) for rest in listed(match, "@2 ")}
    buys, plays = {"buy pawn", "buy record", "buy random"}, {"play urn", "play grin", "play sand"}
    assert offered == buys | plays | {"rejoin"}
    assert "own turn" in refusal(match, "@2 play cat")
    assert "no @1" in refusal(match, "@1 buy pawn")
    assert "no seat 3" in refusal(match, "@3 buy pawn")


def test_an_interrupt_is_settled_before_anything_else_and_then_the_turn_goes_on():
    match = game("seat 1 rook H1 in / seat 2 urn, 9 pc", "move H1 H2, @2 play urn, deal cat")
    assert match.interrupts() == []
    assert refusal(match, "end") == "Player 2 must first be dealt 1 card"
    play(match, "deal sand")
    assert (match.to_act, listed(match, "move")) == (1, set())
    assert match._state.inventory(2).hand == ("cat", "sand")


def test_each_action_is_credited_to_whoever_took_it():
    match = game("seat 2 3 cc", "@2 buy random, deal cat, join, timeout, deal cat, @1 rejoin, end")
    actors = [View(match).actor_at(step) for step in range(1, 8)]
    assert actors == [2, CHANCE, None, None, CHANCE, 1, 2]


def test_a_newcomer_gets_a_fresh_board_on_the_axle_as_it_stands():
    match = game("seat 1 rook H9 in, grin / added H9 1Z1 / vanished H1 1A1", "join")
    assert len([*match._state.wheel.present(3)]) == 56
    assert {"3G9", "H1"} <= listed(match, "play grin ")
    assert match._state.inventory(3)[:2] == (0, 0)
    assert list(View(match).seats) == [1, 2, 3]


def test_with_kings_every_board_comes_with_two_pieces_that_need_no_rest():
    match = game("", "deal urn, join, end, deal urn, end, deal urn", start="kings", rest=True)
    pieces = list(match._state.wheel.pieces())
    assert {(p.owner, p.kind, str(p.square), p.bearing) for p in pieces} == {
        (seat, kind, f"{seat}{square}", "in")
        for seat in (1, 2, 3)
        for kind, square in (("king", "A5"), ("pawn", "B5"))
    }
    assert len({piece.id for piece in pieces}) == 6
    assert listed(match, "move 3B5 ") == {"3C5"}


def test_a_newcomers_king_can_be_the_second():
    match = game("seat 1 king 1A1 in", "join, join", start="kings")
    assert ["Two kings" in View(match).log_line_at(step) for step in (1, 2)] == [True, False]


def test_the_eighth_seat_is_the_last():
    assert "full" in refusal(game("list 1", "join", players=7), "join")
