"""The frame round the board: drawers, danger, the hover note, and letting go of a piece."""

from concurrent.futures import Future
from itertools import combinations
from pathlib import Path

import pytest

import rules
from rules.coach.danger import Danger
from rules.games.phasic.field import CELL_NAMES
from rules.games.phasic.phases import Phase
from rules.games.phasic.picks import CellPick, PiecePick
from tests.playouts import played
from tests.viewer import looking
from tests.viewer.screens import settle, show
from viewer.jobs import Jobs
from viewer.registry import MANIFESTS
from viewer.render.image import ImageRenderer
from viewer.storage.preferences import read_preferences
from viewer.table.layout import LEFT_WIDTH, Layout
from viewer.ui import Rect, Ui

_CROWDED = Path(__file__).parents[1] / "crowded"
_DRAWERS = {"x": "Danger", "f5": "Log", "f6": "Map", "f7": "Legend"}


def cell(name):
    return CellPick(CELL_NAMES.index(name))


ROOK = PiecePick(cell("Bb1").cell, Phase.RED)


@pytest.fixture
def table(app, hands):
    entries = "king Aa1 red", "king Dd4 red", "rook Bb1 red", "rook Bd1 blue"
    table = show(app, rules.loads("\n".join(["game = phasic", *(f"enter {it}" for it in entries)])))
    hands.wait()
    return table


def titles(app):
    return {label.text for label in looking.labels(app)} & set(_DRAWERS.values())


def texts(panel):
    return [getattr(it, "text", "") for it in panel.strokes]


def overlap(a, b):
    return min(a.right, b.right) > max(a.x, b.x) and min(a.bottom, b.bottom) > max(a.y, b.y)


def test_drawers_open_on_demand_and_stay_as_they_were_left(app, table, hands):
    assert titles(app) == set()
    hands.use("Log")
    hands.use("Small map")
    hands.use("Legend")
    hands.use(("close", "map"))
    app.prefer(read_preferences())
    show(app, rules.new_match("coasters"))
    assert titles(app) == {"Log", "Legend"}


def test_one_key_hides_the_panels_but_not_whose_turn_it_is(app, table, hands):
    hands.key("f5")
    hands.key("f8")
    assert titles(app) == set() and not looking.control(app, "Undo")
    assert "Turn" in looking.words(app)
    hands.key("f8")
    assert titles(app) == {"Log"}


@pytest.mark.parametrize("game", MANIFESTS)
@pytest.mark.parametrize("size", [(1024, 640), (1280, 720)])
def test_every_drawer_fits_beside_the_others_and_leaves_the_board_clear(app, hands, game, size):
    session = show(app, played(game, {}, 4, 40)).session
    settle(app)  # a card may still be due, and the curtain falls after it
    session.lift_curtain()
    app.shell.resize(size)
    for key in "f5", "f6", "f7":
        hands.key(key)
    settle(app)
    solid = [spot.rect for spot in app.shell.ui.spots if spot.key is None]
    assert titles(app) == {"Log", "Map", "Legend"}
    assert not any(overlap(a, b) for a, b in combinations(solid, 2))
    # A board that leaves a corner of its area empty may let a panel have that corner.
    if intruders := [it for it in solid if overlap(it, app.stage.camera.area)]:
        ui = Ui(size, fixed_scale=app.shell.ui.scale)
        with ImageRenderer(app.stage, size, 1, transparent=True) as renderer:
            board = renderer.take(ui).getchannel("A")
        for it in intruders:
            corners = [ui.scale * at for at in (it.x, it.y, it.right, it.bottom)]
            assert not board.crop(corners).getbbox()


@pytest.mark.parametrize("game", MANIFESTS)
def test_the_legend_is_whole_in_the_narrow_column(app, hands, game):
    show(app, played(game, {}, 4, 40)).session.lift_curtain()
    app.shell.resize((1280, 1000))
    hands.key("f7")
    legend = next(it for it in app.shell.ui.panels if "Legend" in texts(it))
    assert legend.rect.width == LEFT_WIDTH
    assert [it for it in texts(legend) if it.endswith("…")] == []


def test_a_larger_window_gives_the_board_more_room_and_the_panels_none(app, table):
    def sizes():
        settle(app)
        ui = app.shell.ui
        return ui.scale, [it.rect[2:] for it in ui.spots if it.key is None], app.stage.camera.area

    *small, small_area = sizes()
    app.shell.resize((1920, 1080))
    *large, large_area = sizes()
    assert small == large and large_area.height == small_area.height + 360


def test_the_board_may_spread_under_short_panels():
    layout = Layout.of(Rect(0, 0, 1280, 720))
    seats, toolbar = layout.top_left(100), layout.top_right(40)
    widest = max(layout.clear_areas, key=lambda area: area.width)
    assert (widest.x, widest.right) == (seats.x, toolbar.right) and widest.y > seats.bottom


@pytest.mark.parametrize("is_flat", [False, True])
def test_pointing_at_a_threatened_piece_says_who_could_take_it(app, table, hands, is_flat):
    for key in "xv"[: 1 + is_flat]:
        hands.key(key)
    hands.wait()
    (threat,) = (it for it in table.threats if it.kind is Danger.CAPTURE)
    assert threat.place == ROOK and "1 piece at risk" in looking.words(app)
    assert threat.words not in looking.words(app)
    hands.move(hands.aim(ROOK))
    hands.tick(0)
    assert threat.words in looking.words(app)
    assert table.scene.marks.find("**/THREAT") and table.scene.marks.find("**/line")
    hands.key("x")
    hands.wait()
    assert not table.threats and not table.scene.marks.find("**/THREAT")


def test_a_search_for_danger_that_dies_does_not_pass_for_safety(app, table, hands, monkeypatch):
    dead = Future()
    dead.set_exception(OSError("killed"))
    monkeypatch.setattr(Jobs, "submit", lambda *_: dead)
    hands.key("x")
    hands.wait()
    assert "the search failed" in looking.words(app) and "at risk" not in looking.words(app)


def test_the_hover_note_hides_no_piece(app, hands):
    table = show(app, rules.load(_CROWDED / "shield.game"))
    hands.wait()
    piece = table.context.state.field[0]
    hands.move(hands.aim(PiecePick(piece.cell, piece.phase)))
    note, camera = app.shell.ui.panels[-1], app.stage.camera
    assert CELL_NAMES[piece.cell] in " ".join(getattr(it, "text", "") for it in note.strokes)
    feet = [it.node.get_pos(app.stage.world) for it in table.scene.figures(table.context)]
    assert feet and not any(note.rect.holds(camera.project(it)) for it in feet)


@pytest.mark.parametrize("how", ["right-click", "escape"])
def test_a_dragged_piece_can_be_dropped_with_no_move_and_no_complaint(app, table, hands, how):
    hands.move(hands.aim(ROOK))
    hands.press()
    hands.tick(0)
    hands.move(hands.aim(cell("Bd1")))
    if how == "escape":
        hands.key("escape")
    else:
        hands.press("right")
        hands.release("right")
    hands.release()
    assert (table.match.step, table.picker.chosen, looking.controller(app).complaint) == (4, (), "")


def test_a_hint_drops_the_picks_so_far(app, table, hands):
    hands.pick(ROOK)
    hands.key("h")
    assert table.picker.chosen == ()


def test_a_complaint_about_looking_back_leaves_its_two_buttons_in_sight(app, table, hands):
    hands.key("page_up")
    hands.wait()
    hands.pick(ROOK)
    assert "go to the end, or play from here" in looking.words(app)
    assert looking.control(app, "To the end") and looking.control(app, "Play from here")


def test_a_drag_with_shift_pans_for_those_with_no_middle_button(app, table, hands):
    camera = app.stage.camera
    camera.zoom(2)
    hands.wait()
    orbit, before = camera.orbit, camera.project(table.anchor(ROOK))
    hands.move((300, 400))
    hands.press("shift+left")
    hands.move((360, 400))
    hands.release()
    hands.wait()
    assert camera.orbit == orbit and camera.project(table.anchor(ROOK))[0] > before[0] + 40
