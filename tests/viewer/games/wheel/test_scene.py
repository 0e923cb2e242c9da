"""The wheel, the shop and the hand, as a user sees and clicks them."""

import pytest

import rules
from rules.games.wheel.actions import Join, Leave, Timeout
from rules.games.wheel.cards import CARD_EFFECTS, CARD_NAMES, CARDS, Card
from rules.games.wheel.picks import BearingPick, ButtonPick, CardPick, SparePick, SquarePick
from rules.games.wheel.pieces import Bearing, Kind
from rules.games.wheel.queries import present_squares
from rules.games.wheel.squares import BY_NAME
from tests.viewer import looking
from tests.viewer.screens import show
from viewer.games.wheel.highlights import find_highlights
from viewer.games.wheel.panels.cards import FLAVOUR
from viewer.games.wheel.panels.shop import short
from viewer.render.marks import Mark


def square(name):
    return SquarePick(BY_NAME[name.lower()])


@pytest.fixture
def sit(app, hands):
    def sit_at(position, **headers):
        table = show(app, rules.new_match("wheel", position=position, seed=1, **headers))
        hands.wait()
        return table

    return sit_at


@pytest.mark.parametrize("players", [2, 3, 8])
def test_nothing_hides_the_level_board_or_is_picked_through_it(hands, sit, players):
    table = sit("seat 1 1 pc", players=players)
    for level in 2, 1:
        hands.use(("board", level))
        for place in present_squares(table.context.state):
            if place.board in (0, level, level % players + 1):
                anchor = table.scene.anchor(SquarePick(place), table.context)
                assert table.hits(table.stage.camera.project(anchor)) == [SquarePick(place)]


@pytest.mark.parametrize("players", [2, 3, 8])
@pytest.mark.parametrize("is_flat", [False, True])
def test_a_piece_on_the_axle_can_be_sent_into_every_board(app, hands, sit, players, is_flat):
    app.shell.resize((1024, 640))
    table = sit("seat 1 rook H4 out", players=players)
    if is_flat:
        hands.key("f")
    hands.pick(square("H4"))
    assert len(table.picker.offered) == 7 + 7 * players
    assert all(looking.aim(app, pick) for pick in table.picker.offered)
    hands.pick(square(f"{players}B4"))
    assert table.scene.view_settings() == (1 if players == 2 else players)
    assert table.context.state.wheel.at(square(f"{players}B4").square).kind is Kind.ROOK


def test_the_wheel_turns_to_a_piece_picked_in_the_flat_view_and_may_be_turned_away(hands, sit):
    table = sit("seat 1 rook 3D4 out", players=4)
    hands.pick(square("3D4"))
    assert table.scene.view_settings() == 3
    hands.key("]")
    hands.wait()
    assert (table.scene.view_settings(), table.picker.chosen) == (4, (square("3D4"),))


def test_a_pick_does_not_turn_the_wheel_back_to_the_last_action(hands, sit):
    table = sit("seat 1 2 pawn, rook 3D4 out", players=4)
    hands.play("place pawn 1C3 in")
    hands.use(("board", 3))
    hands.pick(SparePick(1, Kind.PAWN))
    assert table.scene.view_settings() == 3


@pytest.mark.parametrize(
    ("bearing", "struck"), [(Bearing.OUT, {"1G3", "1G5", "2G3", "2G5"}), (Bearing.IN, set())]
)
def test_a_piece_being_placed_shows_what_it_would_attack(hands, sit, bearing, struck):
    table = sit("seat 1 pawn")
    hands.pick(SparePick(1, Kind.PAWN), square("H4"))
    hands.move(hands.aim(BearingPick(bearing)))
    highlights = find_highlights(table.context)
    assert highlights.ghost.bearing is bearing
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
    assert [short(n) for n in (9999, 12_345, 999_999, 2_500_000)] == ["9999", "12k", "999k", "2M"]


def test_a_roll_stays_on_show_until_the_next_decision(app, hands, sit):
    table = sit("seat 1 cat, 1 pc")
    hands.play("play cat")
    shown = f"{table.context.state.inventory(1).cat_turns} Cat turns"
    assert shown in looking.words(app)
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


@pytest.mark.parametrize("bearing", ["in", "right", "out", "left"])
@pytest.mark.parametrize("place", ["1D4", "2D4"])
def test_a_pawns_emblem_is_not_on_the_side_of_its_arrow(sit, place, bearing):
    table = sit(f"seat 1 pawn {place} {bearing}")
    (figure,) = table.scene._chessmen.children
    tip = table.scene.root.get_relative_point(figure.foot, (0, 0, 1))
    project = table.stage.camera.project
    rightward = project(tip)[0] - project(figure.get_pos(table.scene.root))[0]
    assert rightward * figure._emblem.get_x() < 0


def test_the_last_move_leaves_its_hole_unmarked(app, hands):
    match = rules.new_match("wheel", position="seat 1 rook 1D2 in, cat", seed=1)
    for action in "play cat", "roll 6", "end", "deal cat", "end", "deal cat", "move 1D2 1D4":
        match.play(action)
    marks = find_highlights(show(app, match).context).marks
    assert [place for kind, place in marks if kind is Mark.LAST] == [square("1D4").square]
