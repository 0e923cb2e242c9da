from dataclasses import replace
from pathlib import Path

import pytest

import rules
from rules.core import View, Words
from rules.core.annotations import Camera, Drawing
from rules.registry import GAMES
from tests.viewer import looking
from tests.viewer.screens import settle, still_table
from viewer.table.annotations import find_annotations
from viewer.table.camera_line import read_camera
from viewer.table.drawings import INKS, locate
from viewer.table.pen import Pen, PenInput
from viewer.table.session import Session
from viewer.ui.marks import Mark
from viewer.ui.strokes import Shape

RECORDS = Path(__file__).parents[3] / "docs" / "games"
# Two empty squares of each game's example.
SQUARES = {
    "phasic": ("Db2", "Dc3"),
    "coasters": ("a3", "c4"),
    "gathering": ("c1", "a3"),
    "wheel": ("1B2", "1D3"),
}


def pen_table(app, game, is_on=False):
    app.start()
    match = rules.load(RECORDS / f"{game}.game")
    screen = app.show(Session(match, frozenset(View(match).seats)), still_table)
    pen = Pen(screen.table, is_on)
    screen.input = PenInput(screen.controller, pen)
    settle(app, steps=5)
    return screen.table, pen


def stroke(app, hands, start, end, button="left"):
    hands.move(looking.place(app, start))
    hands.press(button)
    hands.move(looking.place(app, end))
    hands.release()
    settle(app, steps=2)


@pytest.mark.parametrize("game", GAMES)
def test_every_place_is_named_as_a_record_names_it(game):
    view = View(rules.load(RECORDS / f"{game}.game"))
    places = view.game.places(view.state)
    assert {it["at"] for it in view.game.pieces(view.state)} <= set(places)
    for name, pick in places.items():
        assert str(pick) == name == view.game.read_place(view.state, Words(name))


@pytest.mark.parametrize("game", GAMES)
def test_the_pen_draws_in_3d_and_flat_and_the_record_keeps_it(app, hands, game):
    (table, pen), (start, end) = pen_table(app, game), SQUARES[game]
    stroke(app, hands, start, end)
    assert looking.drawings(app) == []
    app.stage.camera.look(table.scene.usual_view)
    settle(app, steps=2)
    stroke(app, hands, start, end, "ctrl+left")
    assert f"arrow {start} {end} gold" in rules.dumps(table.match)
    assert len(table.scene.marks.find_all_matches("arrow")) == 1

    hands.key("v")
    settle(app, steps=2)
    pen.choose("blue")
    stroke(app, hands, start, end)
    stroke(app, hands, end, end)
    assert looking.drawings(app) == [f"arrow {start} {end} blue", f"ring {end} blue"]
    shapes = (it for panel in app.shell.ui.panels for it in panel.strokes if isinstance(it, Shape))
    assert INKS["blue"] in {it.colour for it in shapes}
    stroke(app, hands, start, end)
    assert looking.drawings(app) == [f"ring {end} blue"]


def test_a_stroke_shows_as_it_is_drawn_and_a_second_button_drops_it(app, hands):
    table, _ = pen_table(app, "coasters", is_on=True)
    hands.move(looking.place(app, "a3"))
    hands.press()
    hands.move(looking.place(app, "c4"))
    assert [list(map(str, it.squares)) for it in table.context.drawings] == [["a3", "c4"]]
    hands.press("right")
    hands.release()
    assert (table.context.drawings, looking.drawings(app)) == ((), [])


def test_drawings_stay_with_their_position(app):
    table, _ = pen_table(app, "phasic")
    table.match.annotate(drawings=["ring Db2 red"])
    table.session.look_at(3)
    assert table.context.drawings == ()
    table.session.look_at(table.session.latest)
    assert [it.colour for it in table.context.drawings] == [INKS["red"]]


@pytest.mark.parametrize("game", GAMES)
def test_a_camera_line_centres_its_place_and_reads_back(app, game):
    (table, _), camera, place = pen_table(app, game), app.stage.camera, SQUARES[game][0]
    whole = camera.square_size
    table.look_as(Camera(0, table.scene.usual_view.pitch, 2, None))
    settle(app, steps=2)
    assert camera.square_size == pytest.approx(2 * whole, rel=0.1)
    table.look_as(line := Camera(-30, 35, 1.8, place))
    settle(app, steps=2)
    assert looking.place(app, place) == pytest.approx(camera.area.centre, abs=1)
    assert read_camera(table) == line
    camera.pan_freely(True)
    camera.pan(3, 2)
    assert not camera.is_held
    assert read_camera(table) == line


def test_a_record_opens_with_its_camera_and_the_board_that_it_looks_at(app):
    match = rules.load(RECORDS / "wheel.game")
    match.annotate(camera="10 50 2 3C4")
    app.show(Session(match), still_table)
    settle(app, steps=8)
    assert looking.place(app, "3C4") == pytest.approx(app.stage.camera.area.centre, abs=1)


@pytest.mark.parametrize(
    ("game", "start", "near", "far"),
    [
        ("phasic", "Db2", "Dc3", "Dd2"),
        ("coasters", "b2", "c3", "b5"),
        ("gathering", "c1", "c2", "c3"),
        ("wheel", "1B2", "1C2", "1D2"),
    ],
)
def test_advice_between_neighbours_is_a_short_arrow_and_no_rings(app, game, start, near, far):
    table, _ = pen_table(app, game)
    places = table.session.game.places(table.context.state)

    def found(end):
        guides = ((places[start], places[end]),)
        return find_annotations(table.scene, replace(table.context, guides=guides))

    assert [it.squares for it in found(near).drawings] == [(places[start], places[near])]
    assert Mark.GUIDE not in found(near).marks
    assert (len(found(far).marks[Mark.GUIDE]), found(far).drawings) == (2, [])


def test_a_drawing_on_a_board_that_has_gone_is_left_out():
    view = View(rules.new_match("wheel", players="2"))
    drawings = Drawing(("1C4", "3C4"), "red"), Drawing(("2C4",), "blue")
    assert [it.colour for it in locate(drawings, view.game, view.state)] == [INKS["blue"]]
