"""Phasic Chess's stand: what can be seen on it, and how it opens up."""

import math
import random
from itertools import combinations
from pathlib import Path
from unittest.mock import patch

import pytest

import rules
from models.games.phasic.tokens import SAUCER_HEIGHT, SAUCER_RADIUS
from rules.core import PUBLIC
from rules.games.phasic.actions import CELLS
from rules.games.phasic.field import Kind
from rules.games.phasic.phases import Phase
from rules.games.phasic.picks import CellPick, PhasePick, PiecePick, SparePick
from rules.games.phasic.state import BLACK, WHITE
from tests.viewer import looking, screens, visibility
from tests.viewer.games.phasic.demands import demands
from tests.viewer.games.phasic.test_window import TO_CHECKMATE
from viewer.capture.offscreen import offscreen_table
from viewer.games.phasic.highlights import Exits, find_highlights
from viewer.games.phasic.panels.wording import coming_draw
from viewer.games.phasic.scene.chessman import Chessman
from viewer.games.phasic.scene.level import Level
from viewer.render.disk_cache import kept_mesh
from viewer.render.orbit import Orbit
from viewer.table.diagram import places_in
from viewer.table.session import Session

ROOT = Path(__file__).parents[4]
MATE = ROOT / "tests/viewer/crowded/crowded-mate.game"
SHIELD = ROOT / "tests/viewer/crowded/shield.game"
FULL = ROOT / "scripts/benchmarks/positions/phasic.game"
KINGS = "white king Aa1 red, rook Bb2 red, queen / black king Dd4 red, rook Ab4 blue"


@pytest.fixture
def show(app, hands):
    def show(match):
        table = app.show(Session(match), screens.still_table).table
        hands.wait()
        return table

    return show


def on_field(app):
    return visibility.look_at_pieces(app, picks=demands(app.table))


def outline(pixels):
    inside = set(pixels)
    return [(x, y) for x, y in pixels if not {(x - 1, y), (x + 1, y), (x, y - 1)} <= inside]


def cell(name):
    return CellPick(CELLS[name.lower()])


def places(table):
    figures = table.scene.figures(table.context)
    return {it.picks[0]: it.node.body.get_pos(table.scene.root) for it in figures}


@pytest.mark.parametrize("record", [MATE, SHIELD, FULL], ids=lambda path: path.stem)
def test_stacked_pieces_show_as_asked_and_a_click_on_one_picks_it(app, show, record):
    asked = demands(show(rules.load(record)))
    stacked, rng = on_field(app), random.Random(0)
    assert {it.pick for it in stacked} == set(asked)
    for it in stacked:
        assert it.height >= asked[it.pick].height, it.pick
        assert it.visible >= 0.7 or (asked[it.pick].may_hide and record != MATE), it.pick
    if record == MATE:  # its pieces are the smallest, so the most of their pixels are on an outline
        outlines = [it._replace(pixels=outline(it.pixels)) for it in stacked]
        clicks = [hit for it in outlines for hit in visibility.clicks_that_pick(app, it, rng, 80)]
        assert sum(clicks) >= 0.98 * len(clicks)


@pytest.mark.parametrize("record", [MATE, FULL], ids=lambda path: path.stem)
def test_unfolded_pieces_all_show_plainly(app, hands, show, record):
    show(rules.load(record))
    hands.key("u")
    hands.wait()
    for it in on_field(app):
        assert it.visible >= 0.8 and it.height >= 36, it.pick


@pytest.mark.parametrize("yaw", [21, -30, 70, 160, 201, 290])
def test_from_any_side_each_name_is_that_of_the_row_that_it_ends(app, yaw):
    level = Level(app.stage.world, 0)
    with patch("viewer.games.phasic.scene.level.kept_mesh", wraps=kept_mesh) as made:
        level.face_camera(Orbit(yaw, 45))
    across, along = made.call_args.args[1:3]
    for at in range(4):
        for name, point in (across[at], (at - 1.5, 0, -1.5)), (along[at], (1.5, 0, at - 1.5)):
            x, _, z = level.get_relative_point(level.find("**/edges"), point)
            assert name in ("abcd"[round(x + 1.5)], "1234"[round(z + 1.5)])
    level.destroy()


def test_a_bare_portrait_has_no_marks_and_no_lettering(app):
    match = rules.loads(f"game = phasic\nposition = {KINGS}\n\nmove Bb2 red Bb3 orange")
    for hud in True, False:
        with offscreen_table(app, match, PUBLIC, hud) as screen:
            scene = screen.table.scene
            app.stage.camera.look(scene.viewpoints["portrait"])
            screen.update(0)
            screen.table.animate(0, math.inf)
            assert bool(scene.marks.get_num_children()) == hud
            assert scene.root.find("**/names").is_hidden() != hud
            low, high = scene.root.find("**/saucer").get_tight_bounds()
            assert (high.y - low.y > 2 * SAUCER_HEIGHT) == hud  # its lip bears the letter


def test_captured_pieces_stand_upright_and_apart_on_the_table(show):
    root = show(rules.load(MATE)).scene.root
    fallen = [it for it in root.descendants() if isinstance(it, Chessman) and it.cell is None]
    assert len(fallen) == 15
    for man in fallen:
        assert man.get_y(root) == pytest.approx(0) and man.get_hpr(root).length() < 1e-3
    assert min(a.get_distance(b) for a, b in combinations(fallen, 2)) > 0.3


@pytest.mark.parametrize("side", [WHITE, BLACK])
def test_no_piece_stands_on_the_sign_of_a_kings_escape(app, hands, show, side):
    position = "white king Aa1 red / black king Dd4 red, knight Ab1 blue"
    table = show(rules.new_match("phasic", position=position))
    app.stage.camera.look(table.scene.viewpoints[table.scene.seat_views[side]])
    hands.key("x")
    hands.wait()
    signs = [it.get_pos() for it in table.scene.marks.find_all_matches("sign")]
    nearest = min((sign - foot).length() for sign in signs for foot in places(table).values())
    assert SAUCER_RADIUS + 0.1 < nearest < 0.5


def test_a_won_token_turns_over_in_flight_and_lands_flat(app, show):
    position = "white king Aa1 red, rook Bb2 red / black king Dd4 red, rook Bb4 blue"
    table = show(rules.new_match("phasic", position=position))
    table.match.play("move Bb2 red Bb4 blue")
    [disc], root, tilts = table.scene.root.find_all_matches("**/blue token/*"), table.scene.root, []
    while app.stage.animator.busy:
        app.stage.animator.advance(0.02)
        tilts.append(root.get_relative_vector(disc, (0, 1, 0)).normalized().y)
    assert min(tilts) < -0.8 and tilts[-1] == pytest.approx(1)


def test_a_crowded_level_parts_round_the_pointer_and_closes_again(app, hands, show):
    table = show(rules.load(FULL))
    home = places(table)
    for name, phase in ("Dc2", Phase.GREEN), ("Dc3", Phase.PURPLE), ("Bc2", Phase.RED):
        pick = PiecePick(cell(name).cell, phase)
        before = places(table)
        hands.move(hands.aim(pick))
        hands.wait()
        assert (table.hover, places(table)[pick]) == (pick, before[pick])
        assert {str(it)[-3] for it, at in places(table).items() if at != home[it]} == {name[0]}
    hands.move((5, 700))
    hands.wait()
    assert places(table) == home


def test_no_drawer_covers_the_stand_or_a_tray(app, hands, show):
    app.shell.resize((1024, 640))
    table = show(rules.new_match("phasic"))
    for key in "f6", "f7", "f5", "f6":
        hands.key(key)
        hands.wait()
        covered, camera = visibility.panel_cover(app), table.stage.camera
        for x, y in map(camera.project, table.scene.extent(camera.orbit)):
            assert not covered[round(y), round(x)], key


def test_only_the_pieces_of_a_sealed_cell_wear_a_shield(show):
    table = show(rules.load(SHIELD))
    figures = table.scene.figures(table.context)
    shielded = [it.picks[1] for it in figures if not it.node.find("**/shield").is_empty()]
    assert shielded == [cell("Bb3")] * 2


def test_a_checkmate_shows_every_way_out_barred(show):
    table = show(rules.load(MATE))
    exits = find_highlights(table.context).exits
    assert cell("Db1").cell in exits
    assert list(find_highlights(table.context).singled_out) == [
        PiecePick(CELLS["cd2"], Phase.YELLOW)
    ]
    assert {it for each in exits.values() for it in each} == {Exits(BLACK, ())}
    assert "in check from" in table.panels.describe(cell("Db1"), table.context)[1]


def test_danger_gives_each_kings_escapes_by_cell_and_phase(hands, show):
    table = show(rules.new_match("phasic", position=KINGS))
    hands.key("x")
    hands.wait()
    exits = find_highlights(table.context).exits
    assert exits[cell("Ab1").cell] == [Exits(WHITE, (Phase.PURPLE,))]
    assert exits[cell("Cc3").cell] == [Exits(BLACK, (Phase.PURPLE, Phase.ORANGE))]
    assert len(table.scene.marks.find_all_matches("sign")) == len(exits) == 6 + 7


def test_the_chooser_offers_the_legal_phases_and_marks_the_unsafe_one(app, hands, show):
    table = show(rules.new_match("phasic", position=KINGS))
    hands.pick(PiecePick(cell("Bb2").cell, Phase.RED), cell("Ab2"))
    ui = app.shell.ui
    spots = {it.key.phase: it.rect for it in ui.spots if isinstance(it.key, PhasePick)}
    assert set(spots) == {Phase.ORANGE, Phase.PURPLE}
    assert [it.text for it in looking.labels(app)].count("!") == 1
    assert "could be taken" in table.panels.describe(PhasePick(Phase.ORANGE), table.context)[1]
    covered = visibility.panel_cover(app)
    for x, y in (table.stage.camera.project(table.anchor(CellPick(it))) for it in range(32)):
        assert not covered[round(y), round(x)]


def test_while_phases_are_offered_no_letter_stands_for_a_level(hands, show):
    table = show(rules.new_match("phasic", position=KINGS))
    hands.pick(SparePick(WHITE, Kind.QUEEN), cell("Ca2"))
    hands.type("ab")
    assert rules.dumps(table.match).splitlines()[-1] == "enter queen Ca2 blue"
    assert table.scene.view_settings().alone is None


def test_a_lone_human_starts_on_their_own_side_in_both_views(app, hands, show):
    table = show(rules.loads("game = phasic\nplayers = 2\nseat1 = easy\nenter king Bb2 red"))
    assert table.stage.camera.goal == table.scene.viewpoints["black"]
    hands.key("v")
    hands.wait()
    squares = places_in(app.shell.ui.spots)
    assert squares[cell("Ad4")].x < squares[cell("Aa1")].x
    assert squares[cell("Ad4")].y > squares[cell("Aa1")].y


def test_a_whole_game_can_be_clicked_in_the_flat_view(hands, show):
    table = show(rules.new_match("phasic"))
    hands.key("v")
    hands.play("enter king Cc3 red", *TO_CHECKMATE)
    assert table.is_flat and table.match.outcome.winners == (WHITE,)


def test_a_coming_draw_is_told_once_it_matters(app, hands, show):
    table = show(rules.new_match("phasic", position=KINGS))
    state = table.context.state
    assert coming_draw(state._replace(earlier=tuple(range(59)))) is None
    assert coming_draw(state._replace(earlier=tuple(range(60)))) == "Draw in 40 quiet moves"
    for text in ["Aa1 red Ba1 orange", "Dd4 red Dd3 orange", "Ba1 orange Aa1 red"]:
        table.match.play(f"move {text}")
    assert "Repeated" not in looking.words(app)
    table.match.play("move Dd3 orange Dd4 red")
    hands.wait()
    assert "Repeated: once more is a draw" in looking.words(app)
