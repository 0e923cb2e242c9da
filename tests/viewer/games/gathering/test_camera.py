"""The camera in a dungeon of several rooms."""

from pathlib import Path

import rules
from rules.games.gathering.picks import PiecePick, TilePick
from rules.games.gathering.tiles import tile_named as tile
from tests.rules.games.gathering.tables import table
from tests.viewer import looking, screens, visibility
from tests.viewer.games.gathering.demands import demands
from viewer.capture.offscreen import draw_board_alone, offscreen_table
from viewer.games.gathering.scene.dungeon import point
from viewer.table.session import Session
from viewer.ui import Ui

VAST = "/".join(["." * 64] * 64)
APART = "seat 1 twin k2, twin b12, snake n3 / seat 2 twin p25, twin y16, fish w15"


def in_view(app, *names):
    camera = app.stage.camera
    return [it for it in names if camera.area.holds(camera.project(point(tile(it))))]


def test_the_pieces_where_the_play_is_are_large_and_clear(app):
    match = rules.load(Path(__file__).parents[2] / "crowded" / "catacombs.game")
    asked = demands(app.show(Session(match), screens.still_table).table)
    screens.settle(app)
    seen = [it for it in visibility.look_at_pieces(app) if it.pick in asked]
    assert seen and all(it.height >= 48 and it.visible >= 0.7 for it in seen)
    assert visibility.panel_cover(app).mean() <= 0.25


def test_a_twin_under_attack_comes_first_and_a_pointer_leads_to_the_rest(app, hands, sit):
    shown = sit(APART.replace("w15", "e15"), map="crossing", seat2="easy")
    assert in_view(app, "b12", "e15", "k2") == ["b12", "e15"]
    hands.use(("pointer", shown.context.state.board.piece_on(tile("k2")).id))
    assert in_view(app, "b12", "k2") == ["k2"]


def test_the_danger_card_names_a_piece_at_risk_that_is_out_of_view(app, hands, sit):
    position = "seat 1 twin k2, twin b12, snake z60 / seat 2 twin p25, twin y16, fish e15, fish y61"
    sit(position, map=VAST, seat2="easy")
    hands.key("x")
    hands.wait()
    assert in_view(app, "b12", "z60") == ["b12"]
    assert "At risk out of view: z60" in looking.words(app)


def test_m_pulls_out_until_it_is_pressed_again_and_f_visits_each_group(app, hands, sit):
    sit(APART.replace("b12", "b17"), map="crossing", seat2="easy")
    hands.use("Whole map")
    hands.pick(PiecePick(tile("k2")))
    assert len(in_view(app, "a10", "z17", "j1", "q26")) == 4
    visited = []
    for key in "mff":
        hands.key(key)
        hands.wait()
        visited += in_view(app, "b17", "k2")
    assert visited in (["b17", "k2", "b17"], ["k2", "b17", "k2"])


def test_a_pick_brings_its_targets_into_view_and_aiming_moves_nothing(app, hands, sit):
    sit(APART.replace("b12", "q1"), map="crossing", seat2="easy")
    assert not in_view(app, "n20")
    hands.pick(PiecePick(tile("n3")))
    assert in_view(app, "n3", "n20") == ["n3", "n20"]
    before = app.stage.camera.project(point(tile("n3")))
    for name in "n20", "j3", "n1":
        hands.move(looking.aim(app, TilePick(tile(name))))
        hands.wait()
        assert app.stage.camera.project(point(tile("n3"))) == before
    hands.key("escape")
    hands.wait()
    assert in_view(app, "n3", "n20") == ["n3"]
    hands.pick(PiecePick(tile("n3")), TilePick(tile("n20")))
    assert in_view(app, "n20", "n3") == ["n20"]


def test_the_camera_goes_to_a_rivals_move_and_then_comes_back(app, hands, sit):
    shown = sit(APART + " / turn 2 move", map="crossing")
    shown.match.play("move p25 p24")
    hands.wait()
    assert in_view(app, "p24")
    shown.match.play("draw twin")
    hands.wait()
    shown.session.lift_curtain()
    hands.wait()
    assert in_view(app, "b12", "k2") and not in_view(app, "p24")


def test_looking_back_shows_what_happened_at_that_step(app, hands, sit):
    shown = sit(APART + " / turn 2 move", "move p25 p24", "draw twin", map="crossing", seat2="easy")
    assert not in_view(app, "p24")
    shown.session.look_at(1)
    hands.wait()
    assert in_view(app, "p24")


def test_the_small_map_and_the_keys_go_anywhere_in_a_vast_map(app, hands, sit):
    sit("seat 1 twin c3, eagle d4 / seat 2 twin bl60", map=VAST, seat2="easy")
    assert in_view(app, "c3", "af32") == ["c3"]
    hands.key("f6")
    hands.use("small map")
    assert in_view(app, "c3", "af32") == ["af32"]
    for key in ["ctrl+up", "ctrl+right"] * 40:
        hands.key(key)
    hands.wait()
    assert in_view(app, "bl64")
    for key in "-" * 12:
        hands.key(key)
    hands.wait()
    assert len(in_view(app, "a1", "a64", "bl1", "bl64")) == 4


def test_a_picture_of_the_board_alone_shows_the_whole_map(app):
    with offscreen_table(app, table(APART, map="crossing"), frozenset(), hud=False) as screen:
        ui = Ui((640, 360))
        draw_board_alone(ui, screen.table, ui.screen)
        assert len(in_view(app, "a10", "z17", "j1", "q26")) == 4


def test_placing_a_twin_leads_to_the_home_of_the_seat_on_turn(app, hands, sit):
    corners = "/".join(["11" + "." * 62, *["." * 64] * 62, "." * 62 + "22"])
    shown = sit("", map=corners)
    assert in_view(app, "a64", "bl1") == ["a64"]
    assert "a tile of your home" in looking.words(app)
    hands.play("place a64")
    shown.session.lift_curtain()
    hands.wait()
    assert in_view(app, "a64", "bl1") == ["bl1"]
