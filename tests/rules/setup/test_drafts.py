"""Any position goes into a draft and comes out the same, and an edit does what it says."""

import re

import pytest

import rules
from rules.core import BadSetup, View
from rules.games.coasters import drafting as coasters
from rules.games.coasters.board import Corner
from rules.games.coasters.pieces import Colour, Pyramid, Size
from rules.games.gathering import drafting as gathering
from rules.games.gathering.cards import Card
from rules.games.gathering.picks import WallPick
from rules.games.gathering.tiles import Wall, tile_named
from rules.games.phasic import drafting as phasic
from rules.games.phasic.field import Kind
from rules.games.phasic.phases import Phase
from rules.games.wheel import drafting as wheel
from rules.games.wheel.pieces import Bearing
from rules.games.wheel.pieces import Kind as WheelKind
from rules.setup.draft import Draft
from rules.setup.drafting import HandPick
from tests.playouts import played, playout, variants

KINGS = "white king Aa1 red / black king Dd4 blue"
TWINS = "seat 1 twin a1 / seat 2 twin h8"


def whole(match):
    return Draft.of(View(match, frozenset(View(match).seats)))


def draft_of(game, **headers):
    return whole(rules.new_match(game, **headers))


def place(draft, name):
    return draft.game.places(draft.state)[name]


def put(draft, thing, where):
    target = place(draft, where) if isinstance(where, str) else where
    return draft.edited(draft.drafting.put(draft.state, thing, target)[0])


def without(draft, name):
    return draft.edited(draft.drafting.without(draft.state, place(draft, name)))


def text(draft):
    return draft.written.position


@pytest.mark.parametrize(("game", "headers"), variants())
def test_every_position_of_random_play_comes_out_as_it_went_in(game, headers):
    for match in playout(game, headers, 5, 70):
        draft = whole(match)
        copy = draft.match()
        assert draft.verdict == ("", (), match.outcome)
        assert copy._game.write_position(copy._state) == match._game.write_position(match._state)
        assert (copy.to_act, copy._setup.options) == (match.to_act, match._setup.options)


def test_a_draft_knows_nothing_that_its_view_does_not():
    def drafts(hidden):
        position = f"seat 1 twin a1, hand eagle / seat 2 twin h8, hand twin {hidden}"
        view = View(rules.new_match("gathering", position=position, seed=7), frozenset({1}))
        return view.state, [Draft.of(view) for _ in range(20)]

    (seen, dealt), (other, _) = drafts("wall:3"), drafts("fish:3")
    assert seen == other
    assert len({it.state.player(2).hand for it in dealt}) > 1
    for it in dealt:
        own, rival = it.state.players
        assert (own, it.verdict.fault) == (seen.player(1), "")
        assert (len(rival.hand), rival.twin_cards_held) == (4, 1)
        assert sorted(rival.hand[1:] + rival.deck) == sorted(seen.settings.deck(2))
        assert it.setup.seed != 7


@pytest.mark.parametrize("steps", [0, 5, 12, 40])
def test_a_game_with_every_hand_hidden_still_gives_a_valid_draft(steps):
    assert Draft.of(View(played("gathering", {}, 1, steps))).verdict.fault == ""


@pytest.mark.parametrize(
    ("game", "fault"),
    [
        ("phasic", "White needs a king, on the field or in reserve"),
        ("coasters", ""),
        ("gathering", "Ada needs a twin"),
        ("wheel", ""),
    ],
)
def test_an_empty_table(game, fault):
    draft = draft_of(game, name1="Ada" * (game == "gathering")).emptied()
    assert ([*draft.game.pieces(draft.state)], draft.verdict.fault) == ([], fault)
    if fault:
        with pytest.raises(BadSetup, match=fault):
            draft.match()


# Phasic Chess


def test_a_piece_shares_a_cell_where_it_may_and_else_takes_it():
    draft = put(draft_of("phasic", position=KINGS), phasic.Man(1, Kind.ROOK), "Bb3")
    draft = put(draft, phasic.Man(1, Kind.KNIGHT, Phase.BLUE), "Bb3")
    assert "rook Bb3 red, knight Bb3 blue" in text(draft)
    draft = put(draft, phasic.Man(1, Kind.BISHOP, Phase.ORANGE), "Bb3")
    assert "red, bishop Bb3 orange, knight Bb3 blue /" in text(draft)
    draft = put(draft, phasic.Man(2, Kind.ROOK, Phase.YELLOW), "Bb3")
    assert text(draft) == f"{KINGS}, rook Bb3 yellow / turn white"


def test_the_box_holds_only_so_many():
    draft = draft_of("phasic", position="white king Aa1 red, 2 rook / black king Dd4 blue")
    for cell in "Ab2", "Ab3":
        draft = put(draft, phasic.Man(1, Kind.ROOK), cell)
    with pytest.raises(BadSetup, match="the box holds 2 rooks for White"):
        put(draft, phasic.Man(1, Kind.ROOK), "Ab4")
    moved = put(draft, phasic.Man(1, Kind.KING), "Ba1")
    assert text(moved).startswith("white king Ba1 red, rook Ab3 red, rook Ab2 red /")


def test_a_clash_and_a_check_are_named_and_placed():
    draft = draft_of("phasic", position=f"{KINGS}, rook Bb3 red, bishop Bb3 blue")
    rook = phasic.PiecePick(place(draft, "Bb3").cell, Phase.RED)
    state, _ = draft.drafting.changed(draft.state, rook, phasic.Man(2, Kind.ROOK, Phase.GREEN))
    fault, places, _ = draft.edited(state).verdict
    assert (fault, places) == (
        "green and blue clash, so they cannot share Bb3",
        (place(draft, "Bb3"),),
    )
    fault, places, _ = put(draft, phasic.Man(1, Kind.ROOK), "Dd1").verdict
    assert fault == "Black is in check, but it is White’s turn"
    assert [*map(str, places)] == ["Dd4", "Dd1"]


def test_an_edit_forgets_the_moves_toward_a_draw():
    draft = draft_of("phasic", position=f"{KINGS}, rook / after Dd3 green Dd4 blue")
    assert "after" in text(draft)
    edited = put(draft, phasic.Man(1, Kind.QUEEN), HandPick(1))
    assert text(edited) == "white king Aa1 red, queen / black king Dd4 blue, rook / turn white"


# Martian Coaster Chaturanga


def test_a_pyramid_is_in_one_place_and_a_black_one_goes_back_to_the_box():
    red, black = Pyramid(Colour.RED, Size.PAWN), Pyramid(Colour.BLACK, Size.QUEEN)
    draft = draft_of(
        "coasters", black=True, position="board red pawn a1 / roll tip / moved red pawn"
    )
    draft = put(put(draft, black, "c3"), red, HandPick(2))
    assert "board black queen c3 / hand 2 red pawn / round 1 / turn 1 / roll tip" in text(draft)
    assert (draft.state.moved, len(draft.state.box)) == (None, 2)
    draft = put(draft, red, "c3")
    assert draft.state == draft.match()._state
    assert (draft.state.hand(2), len(draft.state.box)) == ((), 3)


def test_two_coasters_change_places():
    state = coasters.with_coaster(draft_of("coasters").state, Corner.SW, Colour.BLUE)
    assert " ".join(state.colours) == "blue yellow green red"


# Chess the Gathering


def test_an_edit_of_the_opening_starts_an_ordinary_turn():
    draft = put(draft_of("gathering"), Card.SWAMP, "d4")
    assert draft.verdict.fault == "Player 1 needs a twin"
    for seat, tile in (1, "a1"), (2, "h8"):
        draft = put(draft, gathering.Creature(seat, Card.TWIN), tile)
    assert text(draft).endswith("swamp d4 / turn 1 move")
    assert draft.match().to_act == 1


def test_a_step_that_does_not_fit_is_a_fault():
    draft = put(draft_of("gathering"), Card.SWAMP, "d4")
    fault = draft.edited(gathering.with_step(draft.state, "place")).verdict.fault
    assert fault.startswith("while twins are placed, no turn has been played")


def test_terrain_comes_off_after_the_piece_on_it():
    draft = draft_of("gathering", position=f"{TWINS}, fish c3 ricochet / swamp c3")
    draft = put(draft, Card.WALL, WallPick(Wall(tile_named("e4"), tile_named("e5"))))
    with pytest.raises(BadSetup, match="there is already a wall on e5"):
        put(draft, gathering.Creature(1, Card.FISH), "e5")
    draft = without(draft, "c3")
    assert "c3 ricochet" not in text(draft)
    assert "swamp c3 / wall e4 e5" in text(draft)
    assert without(without(draft, "c3"), "e5").state.board.terrain.cluttered == frozenset()


def test_the_maps_own_swamp_stays():
    draft = draft_of("gathering", map="/".join(["........"] * 7 + ["~......."]))
    with pytest.raises(BadSetup, match="the swamp on a1 is part of the map"):
        without(draft, "a1")


def test_a_card_comes_off_its_pile_and_goes_back():
    draft = draft_of("gathering", position=TWINS)
    state = gathering.with_cards(draft.state, 1, "hand", Card.EAGLE, 2)
    state = gathering.with_cards(state, 1, "played", Card.TWIN, 1)
    typed = draft_of(
        "gathering", position="seat 1 twin a1, hand eagle:2, played twin / seat 2 twin h8"
    )
    assert state == typed.state
    state = gathering.with_cards(state, 1, "hand", Card.EAGLE, 0)
    assert gathering.with_cards(state, 1, "played", Card.TWIN, 0) == draft.state


def test_a_finished_game_goes_on_once_the_loser_has_a_twin_again():
    match = rules.new_match("gathering", position="seat 1 twin a1 / seat 2 twin a2")
    match.play("move a1 a2")
    draft = put(whole(match), gathering.Creature(2, Card.TWIN), "h8")
    assert (draft.verdict, draft.state.stage) == (("", (), None), "move")


# Chess Wheel With Cards


def test_squares_are_built_vanished_and_made_as_new():
    draft = draft_of("wheel", position="seat 1 rook 1C3 in")
    for name in "H9", "H10":
        draft = put(draft, wheel.Ground.SQUARE, name)
    draft = put(draft, wheel.Ground.GAP, "1C3")
    assert text(draft) == "added H9 H10 / vanished 1C3 / list 1 2"
    with pytest.raises(BadSetup, match="1C3 has vanished"):
        put(draft, wheel.Man(1, WheelKind.KING), "1C3")
    draft = without(without(draft, "1C3"), "H9")
    assert text(draft) == "added H10 / list 1 2"
    assert re.match("no Grin could have reached H10", draft.verdict.fault)
    assert draft.verdict.places == (place(draft, "H10"),)


def test_the_turn_takes_its_deal_along_and_wakes_the_others_pieces():
    draft = draft_of("wheel", players=3, rest=True)
    draft = put(draft, wheel.Man(1, WheelKind.PAWN, Bearing.LEFT, is_resting=True), "1C3")
    assert "pawn 1C3 left resting" in text(draft)
    draft = draft.edited(draft.drafting.with_turn(draft.state, 3))
    assert text(draft) == "seat 1 pawn 1C3 left, 2 pc, 10 cc / list 3 1 2 / due deal 1 for 3"


def test_a_second_king_undoes_a_win():
    draft = draft_of("wheel", position="seat 1 king H1 in / winner 1")
    assert draft.verdict.outcome.winners == (1,)
    assert put(draft, wheel.Man(2, WheelKind.KING), "H5").verdict == ("", (), None)
