"""The wheel, the shop and the hand, as a user sees and clicks them."""

import math
import re
from dataclasses import replace
from pathlib import Path

import pytest

import rules
from models.games.wheel.stand import COG_TEETH, PINION_TEETH
from rules.games.wheel.actions import Join, Leave, Timeout
from rules.games.wheel.cards import CARD_EFFECTS, CARD_NAMES, CARDS, Card
from rules.games.wheel.picks import BearingPick, ButtonPick, CardPick, SparePick, SquarePick
from rules.games.wheel.pieces import Bearing, Kind
from rules.games.wheel.queries import present_squares, reach
from rules.games.wheel.squares import BY_NAME
from tests.viewer import looking
from tests.viewer.games.wheel.demands import demands
from tests.viewer.games.wheel.test_window import QUICK, TO_A_WIN
from tests.viewer.screens import show
from tests.viewer.visibility import look_at_pieces, panel_cover
from viewer.games.wheel.highlights import Highlights, find_highlights
from viewer.games.wheel.panels.cards import FLAVOUR
from viewer.games.wheel.panels.dock import short_count
from viewer.table.diagram import places_in
from viewer.ui.marks import Mark


def square(name):
    return SquarePick(BY_NAME[name.lower()])


def open_boards(table):
    return set(table.scene.view_settings().spread)


@pytest.fixture
def sit(app, hands):
    def sit_at(position, **headers):
        table = show(app, rules.new_match("wheel", position=position, seed=1, **headers))
        hands.wait()
        return table

    return sit_at


@pytest.mark.parametrize("players", [2, 8])
def test_every_square_of_the_open_boards_is_in_view_and_can_be_clicked(app, hands, sit, players):
    added = "1Z4 1Y4 1X4 1W4 1A0 1A-1 H9 H10 2A9 2Z9"
    table = sit(f"seat 1 1 pc / added {added}", players=players)
    for board in players, 2:
        if players > 2:
            hands.use(("board", board))
        for place in present_squares(table.context.state):
            if place.board in (0, 1, board):
                at = table.stage.camera.project(table.anchor(SquarePick(place)))
                assert table.stage.camera.area.holds(at)
                assert table.hits(at) == [SquarePick(place)]


@pytest.mark.parametrize("is_flat", [False, True])
def test_a_piece_on_the_axle_can_be_sent_into_every_board(app, hands, sit, is_flat):
    app.shell.resize((1024, 640))
    table = sit("seat 1 rook H4 out", players=8)
    if is_flat:
        hands.key("f")
    hands.pick(square("H4"))
    assert table.is_flat == is_flat
    assert len(table.picker.offered) == 7 + 7 * 8
    assert all(hands.aim(pick) for pick in list(table.picker.offered))
    hands.pick(square("5B4"))
    assert open_boards(table) == {1, 5}
    assert table.context.state.wheel.at(square("5B4").square).kind is Kind.ROOK


def test_a_piece_picked_on_a_small_board_opens_it_and_it_may_be_turned_away(hands, sit):
    table = sit("seat 1 rook 3D4 out, pawn 2D4 in, pawn 2D5 in", players=4)
    hands.key("v")
    hands.wait()
    assert open_boards(table) == {1, 2}
    hands.pick(square("3D4"))
    assert open_boards(table) == {1, 3}
    hands.key("]")
    hands.wait()
    assert (open_boards(table), table.picker.chosen) == ({1, 4}, (square("3D4"),))


def test_a_pick_does_not_turn_the_wheel_back_to_the_last_action(hands, sit):
    table = sit("seat 1 2 pawn, rook 3D4 out", players=4)
    hands.play("place pawn 3C3 in")
    hands.use(("board", 4))
    hands.pick(SparePick(1, Kind.PAWN))
    assert open_boards(table) == {1, 4}


def test_a_turn_opens_at_the_players_king_and_the_board_where_they_were_attacked(hands, sit):
    mine = "seat 2 king 5A5 in, pawn 3C3 in, pawn 4D4 in, pawn 6D4 in, pawn 6D5 in, pawn 4A1 in"
    table = sit(f"seat 1 rook 4D1 in / {mine}", players=6)
    assert open_boards(table) == {1, 4}
    hands.play("move 4D1 4D4", "end")
    assert open_boards(table) == {5, 4}


def test_a_click_on_an_open_boards_tab_keeps_it_open(hands, sit):
    table = sit("seat 1 1 pc", players=5)
    for board in 3, 3, 5:
        hands.use(("board", board))
    assert open_boards(table) == {3, 5}


def test_a_guide_and_the_keyboard_open_the_boards_that_they_point_at(hands, sit):
    table = sit("seat 1 rook H4 out", players=4)
    table.mark(((square("4C4"),),))
    hands.wait()
    assert open_boards(table) == {1, 4}
    hands.pick(square("H4"))
    while table.hover != square("3G4"):
        hands.key("tab")
    hands.wait()
    assert (open_boards(table), table.hover) == ({1, 3}, square("3G4"))


def test_the_pieces_packed_round_a_king_are_large_and_in_plain_sight(app, hands):
    table = show(app, rules.load(Path(__file__).parents[2] / "crowded/packed-kings.game"))
    hands.wait()
    asked, seen = demands(table), {it.pick: it for it in look_at_pieces(app)}
    assert asked
    for pick, demand in asked.items():
        assert seen[pick].height >= demand.height
        assert seen[pick].visible >= 0.7


def test_only_a_pawn_is_asked_for_a_bearing_but_any_may_be_typed(hands, sit):
    table = sit("seat 1 2 rook")
    hands.pick(SparePick(1, Kind.ROOK), square("1C3"))
    hands.type("/place rook 1C4 left")
    hands.key("enter")
    assert [it.bearing for it in table.context.state.wheel.pieces()] == ["in", "left"]


@pytest.mark.parametrize("is_flat", [False, True])
@pytest.mark.parametrize(
    ("place", "stuck"), [("1D4", set()), ("H4", {"in"}), ("1A1", {"out", "left"})]
)
def test_the_dial_keeps_to_its_square_and_warns(app, hands, sit, is_flat, place, stuck):
    table = sit("seat 1 pawn")
    if is_flat:
        hands.key("v")
    hands.pick(SparePick(1, Kind.PAWN))
    middle = hands.aim(square(place))
    hands.pick(square(place))
    for bearing in Bearing:
        pick = BearingPick(bearing)
        pixel = places_in(app.shell.ui.spots)[pick].centre if is_flat else hands.aim(pick)
        hands.move(pixel)
        assert table.hover == pick
        assert math.dist(pixel, middle) < 24
        assert ("the pawn could never move" in looking.words(app)) == (bearing in stuck)
    assert find_highlights(table.context).dial.stuck == stuck


def test_a_game_can_be_won_in_the_flat_view(app, hands):
    app.play(rules.new_match("wheel", seed=1, **QUICK))
    hands.key("v")
    hands.play(*TO_A_WIN)
    assert app.table.is_flat
    assert looking.winners(app) == (1,)


def test_cards_are_shown_beside_the_board(app, hands, sit):
    table = sit("seat 1 cat, urn", players=8)
    hands.play("play cat")
    hands.move(hands.aim(CardPick(1, Card.URN)))
    x, y, width, height = map(round, table.stage.camera.area)
    assert "Cat turns" in looking.words(app)
    assert not panel_cover(app)[y : y + height, x : x + width].any()


@pytest.mark.parametrize(
    ("bearing", "struck"), [(Bearing.OUT, {"1G3", "1G5", "2G3", "2G5"}), (Bearing.IN, set())]
)
def test_a_piece_being_placed_shows_what_it_would_attack(hands, sit, bearing, struck):
    table = sit("seat 1 pawn")
    hands.pick(SparePick(1, Kind.PAWN), square("H4"))
    hands.move(hands.aim(BearingPick(bearing)))
    highlights = find_highlights(table.context)
    assert highlights.dial.hovered is bearing
    assert {str(place) for kind, place in highlights.previews if kind is Mark.CAPTURE} == struck
    hands.key(bearing[0])
    assert table.context.state.wheel.at(square("H4").square).bearing is bearing


def test_a_hand_of_a_hundred_fits_and_each_card_shows_its_face(app, hands, sit):
    app.shell.resize((1024, 640))
    sit("seat 1 " + ", ".join(f"20 {goods}" for goods in (*Kind, *CARDS)))
    for card in CARDS:
        hands.move(hands.aim(CardPick(1, card)))
        for words in CARD_NAMES[card], CARD_EFFECTS[card], FLAVOUR[card]:
            assert words in looking.words(app)


def test_great_sums_are_shortened():
    sums = 9999, 12_345, 999_999, 2_500_000
    assert [*map(short_count, sums)] == ["9999", "12k", "999k", "2M"]


def test_a_roll_stays_on_show_until_the_next_decision(app, hands, sit):
    table = sit("seat 1 cat, 1 pc")
    hands.play("play cat")
    shown = f"{table.context.state.inventory(1).cat_turns} Cat turns"
    assert shown in looking.words(app)
    hands.key("f5")
    assert re.search(rf"[Rr]olls {shown.split()[0]}", looking.words(app))
    hands.play("buy pawn")
    assert shown not in looking.words(app)


def test_time_out_is_offered_once_the_clock_has_run(app, hands, sit):
    table = sit("seat 1 1 pc", clock="90s")
    assert looking.aim(app, ButtonPick(Timeout())) is None
    hands.tick(90)
    hands.play("timeout", "@1 rejoin")
    assert table.context.state.turn_list == (2, 1)


def test_a_newcomer_is_asked_about_once(app, hands, sit):
    table = sit("seat 1 1 pc")
    hands.pick(ButtonPick(Join()))
    assert "Who is Player 3?" in looking.words(app)
    hands.key("escape")
    hands.play("buy pawn")
    for key in "home", "end":
        hands.key(key)
        hands.wait()
    assert "Who is" not in looking.words(app)
    hands.use(("kind", 3))
    hands.use(("plays", "random"))
    assert table.session.humans == [1, 2]


def test_leaving_a_king_behind_is_confirmed_first(app, hands):
    app.play(match := rules.new_match("wheel", position="seat 1 king 1A5 in", seed=1))
    hands.wait()
    hands.pick(ButtonPick(Leave()))
    assert "can take your king" in looking.words(app)
    hands.use("Cancel")
    assert match.step == 0
    hands.type("/leave")
    hands.key("enter")
    hands.wait()
    hands.use("Go ahead")
    assert app.table.context.state.turn_list == (2,)


def test_the_cursor_visits_the_board_before_the_buttons(hands, sit):
    table = sit("seat 1 king 1A5 in, 1 pc")
    hands.key("tab")
    assert table.hover == square("1A5")


def test_a_whole_turn_stays_marked_until_the_next_player_acts(hands, sit):
    table = sit("seat 1 king 1A5 in, pawn / seat 2 king 2A5 in")

    def marked():
        return {
            str(place) for kind, place in find_highlights(table.context).marks if kind is Mark.LAST
        }

    hands.play("move 1A5 1A6", "place pawn 1C3 in", "end")
    assert marked() == {"1A5", "1A6", "1C3"}
    hands.play("move 2A5 2A4")
    assert marked() == {"2A5", "2A4"}


def test_the_only_human_keeps_their_own_hand_through_a_computers_turn(app, sit):
    table = sit("seat 1 urn / seat 2 cat", seat2="random")
    table.match.play("end")
    app.shell.focus(None)
    assert [bool(looking.control(app, CardPick(*it))) for it in ((1, Card.URN), (2, Card.CAT))] == [
        True,
        False,
    ]


def test_the_prompt_says_when_your_king_is_attacked(app, hands, sit):
    sit("seat 1 king 1D5 in / seat 2 king 1E4 in")
    assert "your king is under attack" in looking.words(app)
    hands.play("move 1D5 1C5")
    assert "your king is under attack" not in looking.words(app)


def test_a_click_on_an_empty_square_says_how_to_place_a_piece(app, hands, sit):
    sit("seat 1 king 1A5 in, 1 pawn")
    hands.pick(square("H4"))
    assert "pick it from your hand first" in looking.words(app)
    hands.pick(square("2D4"))
    assert "There is no piece on 2D4." in looking.words(app)


@pytest.mark.parametrize("place", ["1D4", "2D4"])
def test_a_pawns_base_points_at_the_square_that_it_steps_to(sit, place):
    for bearing in Bearing:
        table = sit(f"seat 1 pawn {place} {bearing}")
        (figure,) = table.scene.figures(table.context)
        (ahead,) = reach(table.context.state, *table.context.state.wheel.pieces())
        step = table.anchor(SquarePick(ahead)) - table.anchor(square(place))
        low, high = figure.node.find("**/base").get_tight_bounds(table.scene.root)
        reaches = [step.dot(it - table.anchor(square(place))) for it in (low, high)]
        assert 0.5 >= max(reaches) > 0.49 > -min(reaches)


def test_the_last_move_leaves_its_hole_unmarked(app, hands):
    match = rules.new_match("wheel", position="seat 1 rook 1D2 in, cat", seed=1)
    for action in "play cat", "roll 6", "end", "deal cat", "end", "deal cat", "move 1D2 1D4":
        match.play(action)
    marks = find_highlights(show(app, match).context).marks
    assert [place for kind, place in marks if kind is Mark.LAST] == [square("1D4").square]


def test_danger_tells_an_attack_from_one_that_needs_preparing(app, hands, sit):
    mine = "seat 1 king 1A5 in, rook 1D2 in, knight 2D4 in"
    table = sit(f"{mine} / seat 2 king 2A5 in, pawn 1B4 in, rook 1G2 in, record, pawn")
    hands.key("x")
    hands.wait()

    def marked(mark):
        return {str(at) for kind, at in table.scene.highlights(table.context).marks if kind is mark}

    assert (marked(Mark.THREAT), marked(Mark.EXPOSED)) == ({"1D2"}, {"1A5", "2D4"})
    assert "2 if a rival places a piece" in looking.words(app)
    hands.move(hands.aim(square("1D2")))
    assert find_highlights(table.context).attackers == [square("1G2").square]
    hands.move(hands.aim(square("2D4")))
    (post,) = marked(Mark.TRAP)
    assert f"place a pawn on {post}" in looking.words(app)


def test_danger_names_the_squares_on_closed_boards_and_a_click_opens_one(app, hands, sit):
    mine = "seat 1 king 1A5 in, pawn 2D4 in, pawn 2D5 in, rook 3D2 in, rook 4C7 in"
    table = sit(f"{mine} / seat 2 rook 3G2 in, rook 4G7 in", players=4)
    hands.key("x")
    hands.wait()
    for words in "4 pieces at risk", "2 of them on closed boards", "3D2", "4C7", "1!":
        assert words in looking.words(app)
    hands.use(("risk", square("4C7").square))
    assert open_boards(table) == {1, 4}
    assert "3 of them on closed boards" in looking.words(app)  # since board 2 has closed


def test_a_rivals_king_under_attack_never_looks_like_ones_own(hands, sit):
    table = sit("seat 1 king 1A5 in, rook 2D5 in / seat 2 king 2A5 in, rook 1D5 in")
    for own, rivals in ("1A5", "2A5"), ("2A5", "1A5"):
        marks = {kind: str(at) for kind, at in find_highlights(table.context).marks}
        assert marks == {Mark.THREAT: own, Mark.TARGET: rivals}
        hands.play("end")


@pytest.mark.parametrize("board", [3, 4])
def test_a_board_that_opens_passes_through_neither_open_one(sit, board):
    wheel = sit("seat 1 1 pc", players=4).scene.wheel
    paddle, start = wheel.paddles[board], wheel.paddles[board].angle
    motion = wheel.turn_to(wheel.book.opened(board, kept=1))
    for step in range(41):
        motion(step / 40)
        assert paddle.angle == start or 90 < paddle.angle <= 180 <= wheel.paddles[2].angle
    assert (paddle.angle, paddle.get_sz()) == (180, 1)


def test_the_cogs_turn_tooth_for_tooth_at_a_new_turn_and_with_the_boards(hands, sit):
    table = sit("seat 1 king 1A5 in / seat 2 king 2A5 in, pawn 1D1 in", players=3)

    def pitches():
        return [table.scene.root.find(f"**/{it}").get_p() for it in ("cog", "pinion")]

    seen = [pitches()]
    hands.play("end")
    assert open_boards(table) == {1, 2}
    seen.append(pitches())
    hands.use(("board", 3))
    seen.append(pitches())
    assert len({cog for cog, _ in seen}) == 3
    for cog, pinion in seen:
        assert math.remainder(cog * COG_TEETH + pinion * PINION_TEETH, 360) == pytest.approx(0)


def test_a_picture_with_no_panels_has_no_marks_of_play(hands, sit):
    table = sit("seat 1 king 1A5 in, pawn / seat 2 rook 1D5 in", rest="true")
    hands.play("place pawn 1C3 in")
    assert table.scene.highlights(table.context) != Highlights()
    assert table.scene.highlights(replace(table.context, is_bare=True)) == Highlights()
