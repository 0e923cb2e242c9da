"""What the table shows, read back from its nodes and its words."""

import random
from collections import defaultdict
from dataclasses import replace
from itertools import product

import numpy as np
import pytest
from panda3d.core import NodePath, Point3, Vec3

from models.games.coasters.parts import ARROW_HEIGHT, arrowhead
from models.games.coasters.pyramids import facets, pyramid
from rules.core.view import View
from rules.games.coasters.board import OFFSETS, OPENING_COLOURS, SQUARE_NAMES, SQUARES, Direction
from rules.games.coasters.legal import AIMS, SWAPS, TIPS
from rules.games.coasters.picks import FacePick, HandlePick, PiecePick, SquarePick
from rules.games.coasters.pieces import PYRAMIDS, Face
from rules.games.coasters.queries import exits
from tests.rules.games.coasters.tables import piece, square, table
from tests.viewer import looking
from tests.viewer.screens import show
from viewer.games.coasters.handles import draw_handle, label
from viewer.games.coasters.highlights import find_highlights
from viewer.games.coasters.last_turn import Trace, traces
from viewer.games.coasters.places import square_place, square_under
from viewer.games.coasters.scene.trails import lay_trails
from viewer.ui import blank_panel, theme
from viewer.ui.strokes import Label

REARRANGEMENTS = [*AIMS, *SWAPS, *TIPS]
WAYS = {offset: way for way, offset in OFFSETS.items()}


def drawn_arrows(node):
    """The square and the direction of each arrowhead in a mesh, from its vertices in the world."""
    data = node.node().get_geom(0).get_vertex_data()
    rows = np.frombuffer(data.get_array(0), np.float32)
    matrix = np.array(node.get_mat(node.get_top()))
    points = rows.reshape(data.get_num_rows(), -1)[:, :3] @ matrix[:3, :3] + matrix[3, :3]
    for head in points.reshape(-1, len(arrowhead().vertices), 3):
        middle = (head.min(axis=0) + head.max(axis=0)) / 2
        nose = head[arrowhead().vertices[:, 2] > arrowhead().high[2] - 1e-6].mean(axis=0)
        east, _, north = (nose - middle) / np.abs(nose - middle).max()
        yield square_under(Point3(*middle)), WAYS[round(east), round(north)]


def drawn_pieces(root):
    found = {it: root.find(f"**/{it}") for it in PYRAMIDS}
    return {square_under(node.get_pos(root)): it for it, node in found.items() if node}


def hover(hands, pick):
    hands.move(hands.aim(pick))
    hands.tick(0)


def seated(app, hands, position="", actions="", **headers):
    shown = show(app, table(position, actions, **headers))
    hands.wait()
    return shown


def test_after_any_rearrangements_the_arrows_drawn_are_those_that_the_rules_use(app):
    match, rng = table(), random.Random(1)
    root = show(app, match).scene.root
    for action in rng.sample(REARRANGEMENTS * 3, 3 * len(REARRANGEMENTS)):
        for step in ("roll wild", action, "end"):
            match.play(step)
        app.stage.animator.finish()
        drawn = defaultdict(set)
        for node in root.find_all_matches("**/arrows"):
            for at, way in drawn_arrows(node):
                drawn[at].add(way)
        assert drawn == {at: set(exits(match._state, at)) for at in SQUARES}
        assert drawn_pieces(root) == match._state.standing()


@pytest.mark.parametrize("action", REARRANGEMENTS, ids=str)
def test_the_ghost_is_the_result_and_pieces_ride_to_it_without_a_jump(app, hands, action):
    shown = seated(app, hands, actions=f"roll {action.face}")
    root, marks = shown.scene.root, shown.scene.marks
    before = drawn_pieces(root)
    hover(hands, HandlePick(action))
    ghosts = {square_under(n.get_pos()) for n in marks.find_all_matches("**/ghost rider")}
    hands.click(hands.aim(HandlePick(action)))

    figures = [root.find(f"**/{it}") for it in before.values()]
    seats = [figure.get_pos() for figure in figures]
    trail, rode = [], 0
    while app.stage.animator.busy:
        app.stage.animator.advance(0.01)
        trail.append([tuple(figure.get_pos(root)) for figure in figures])
        rode = max(rode, sum(figure.get_y(root) > 0.8 for figure in figures))
        assert all(f.get_pos().almost_equal(at, 1e-3) for f, at in zip(figures, seats, strict=True))
    assert np.linalg.norm(np.diff(trail, axis=0), axis=2).max() < 0.25
    assert rode == len(ghosts) == (6 if action.face is Face.SWAP else 12)
    assert ghosts <= set(shown.context.state.standing())


@pytest.mark.parametrize("action", REARRANGEMENTS, ids=str)
def test_no_coaster_flies_out_of_the_window(app, hands, action):
    shown = seated(app, hands, actions=f"roll {action.face}")
    root, screen = shown.scene.root, app.shell.ui.screen
    shown.match.play(action)
    corners = [Point3(x, 0, z) for x in (-1.52, 1.52) for z in (-1.52, 1.52)]
    while app.stage.animator.busy:
        shown.animate(0.03, 1)
        for colour, corner in product(OPENING_COLOURS, corners):
            node = root.find(f"board/{colour} coaster")
            assert screen.holds(app.stage.camera.project(root.get_relative_point(node, corner)))


def test_a_move_lights_its_arrows_and_walks_them_through_the_portal(app, hands):
    shown = seated(app, hands, "board red queen b3 / roll aim")
    hands.pick(PiecePick(piece("red queen")))
    hover(hands, SquarePick(square("e5")))
    lit = shown.scene.marks.find_all_matches("**/lit arrow")
    assert {SQUARE_NAMES[square_under(node.get_pos())] for node in lit} == {"b3", "b4"}
    assert shown.scene.marks.find("**/arc")

    hands.click(hands.aim(SquarePick(square("e5"))))
    body, touched = shown.scene.root.find("**/red queen/lifted"), []
    while app.stage.animator.busy:
        place = body.get_pos(shown.scene.root)
        if place.y < ARROW_HEIGHT:
            touched.append(SQUARE_NAMES[square_under(place)])
        app.stage.animator.advance(0.005)
    assert list(dict.fromkeys(touched)) == ["b3", "b4", "b5", "e5"]


@pytest.mark.parametrize("face", Face)
def test_the_die_lands_on_its_word_and_nothing_gives_it_away_before(app, face):
    match = table()
    root = show(app, match).scene.root
    match.play(f"roll {face}")
    app.stage.animator.advance(0.3)
    assert f"Use {face.word}" not in looking.words(app)
    assert "rolls the die" in looking.words(app)
    app.stage.animator.finish()
    up = root.get_relative_vector(root.find(f"**/{face.word}"), Vec3(0, 1, 0))
    assert up.almost_equal(Vec3(0, 1, 0), 1e-3)


def test_a_die_that_is_not_rolled_has_no_word_on_top(app):
    root = show(app, table()).scene.root
    words = root.find("**/die/**/words").children
    assert words and all(root.get_relative_vector(it, Vec3(0, 1, 0)).y < 0.1 for it in words)


def collared(scene):
    return {square_under(node.get_pos()) for node in scene.marks.find_all_matches("collar")}


def test_the_screen_tells_the_colour_the_control_and_what_is_left(app, hands):
    shown = seated(app, hands, actions="roll aim")
    hands.key("f7")
    assert "Red · 0 points" in looking.words(app).split("Player 2")[0]
    assert "Move to do Use AIM to do" in looking.words(app)
    hover(hands, HandlePick(AIMS[1]))
    assert "Red → blue" in looking.words(app).split("Player 2")[0]

    hands.play("aim ccw")
    words = looking.words(app)
    assert "Blue · 0 points" in words.split("Player 2")[0]
    assert "Move to do Use AIM done" in words
    assert "each blue piece, and every piece on the blue coaster" in words
    assert collared(shown.scene) == set(shown.context.state.controlled(1))
    hover(hands, PiecePick(piece("yellow queen")))
    assert "it stands on your coaster" in looking.words(app)


def test_a_piece_that_is_yours_twice_over_has_one_collar_and_a_picture_has_none(app, hands):
    shown = seated(app, hands, "board red pawn c3 / roll dig")
    assert len(shown.scene.marks.find_all_matches("collar")) == 1
    looking.controller(app).announce_mode(offers_picks=False)
    looking.controller(app).update(0)
    assert not shown.scene.marks.get_children()


def test_the_camera_keeps_still_whatever_the_die_offers(app, hands):
    seen = set()
    for face in Face:
        seated(app, hands, actions=f"roll {face}")
        seen.add(tuple(round(it) for it in app.stage.camera.project(Point3(3, 0, 3))))
    assert len(seen) == 1


def test_a_piece_that_could_be_dug_is_marked_in_its_tray(app, hands):
    shown = seated(app, hands, "board red pawn c3 / hand 1 yellow queen / roll aim")
    assert not shown.scene.marks.find("THREAT")
    hands.key("x")
    hands.wait()
    queen = shown.scene.root.find("**/yellow queen").get_pos(shown.scene.root)
    rings = [it.get_tight_bounds() for it in shown.scene.marks.find_all_matches("THREAT")]
    assert any(((low + high) / 2).almost_equal(queen, 0.05) for low, high in rings)
    assert "In your tray, a DIG takes it" in looking.words(app)
    hover(hands, PiecePick(piece("yellow queen")))
    assert "out of your hand" in looking.words(app)


def test_pointing_at_a_piece_lights_the_arrows_that_it_may_leave_by(app, hands):
    shown = seated(app, hands, "board red queen a1 / roll dig")
    hover(hands, PiecePick(piece("red queen")))
    lit = shown.scene.marks.find_all_matches("lit arrow")
    assert sorted(round(-node.get_h() / 90) for node in lit) == [Direction.NORTH, Direction.EAST]


def test_an_impossible_face_is_explained_and_ending_the_turn_is_asked_for(app, hands):
    seated(app, hands, "board red pawn c3 / roll dig")
    assert "Use DIG not possible" in looking.words(app)
    hover(hands, FacePick(Face.DIG))
    assert "There is nothing to dig" in looking.words(app)
    hands.play("move c3 c4")
    assert "Click End the turn, or press E." in looking.words(app)
    [button] = [label for label in looking.labels(app) if label.text == "End turn"]
    assert button.style.colour == theme.INK


@pytest.mark.parametrize(
    ("move", "action", "ends", "is_joined"),
    [
        ("c3 c4", "aim cw", "c4 d4", True),
        ("c3 b3", "tip 90", "c1 c2", True),
        ("c3 c4", "tip 180", "a1 a6", False),
    ],
)
def test_the_trace_of_a_move_rides_on_its_coasters(move, action, ends, is_joined):
    match = table("board red pawn c3 / roll wild", f"move {move}, {action}")
    trace, *_ = traces((*View(match).events_at(1), *View(match).events_at(2)))
    assert trace.squares == tuple(map(square, ends.split()))
    assert match._state.board[trace.squares[-1]] == piece("red pawn")
    assert trace.is_joined == is_joined


def test_the_recap_of_several_turns_follows_the_coasters_that_moved(app, hands):
    position = "board yellow pawn d3, green drone d4, blue pawn a6 / turn 2 / roll aim"
    turns = "move d3 d2, end, roll swap, move d4 e4, swap se ne, roll tip, tip 180, end, roll aim"
    match = table(position, turns)
    events = [it for step in range(1, match.step + 1) for it in View(match).events_at(step)]
    found = find_highlights(replace(show(app, match).context, last=events))
    movers = [match._state.board[trail.squares[-1]] for trail in found.trails]
    assert movers == [piece("yellow pawn"), piece("green drone")]
    assert sorted(found.moved_dots) == sorted(map(square, ["c3", "d3", "c4", "d4"]))


@pytest.mark.parametrize("path", ["a1 a2", "a1 a2 b2 e5", "b2 e2 e3", "b2 e5 e4 d4", "c2 b2"])
@pytest.mark.parametrize("is_walk", [True, False])
def test_a_trail_runs_from_its_first_square_into_its_last(app, path, is_walk):
    squares = tuple(map(square, path.split()))
    squares = squares if is_walk else (squares[0], squares[-1])
    lay_trails(holder := NodePath("marks"), [Trace(piece("red queen"), squares, is_walk)])
    data = holder.find("trail").node().get_geom(0).get_vertex_data()
    points = np.frombuffer(data.get_array(0), np.float32).reshape(data.get_num_rows(), -1)[:, :3]
    gaps = [np.linalg.norm(points - tuple(square_place(it)), axis=1).min() for it in squares]
    assert max(gaps[:-1]) < 0.15
    assert 0.2 < gaps[-1] < 0.45  # short of the piece that stands there


def test_the_marks_that_nobody_asked_for_are_named(app, hands):
    shown = seated(app, hands, actions="roll tip")
    assert "Yours" in looking.words(app) and "Walked" not in looking.words(app)
    for action in "move a2 a3", "tip 90":
        shown.match.play(action)
    hands.wait()
    assert "Last turn Walked Portal jump This coaster just moved" in looking.words(app)


def test_a_narrow_swap_tile_names_its_coasters_by_their_letters():
    for swap in SWAPS:
        panel = blank_panel((84, 36))
        draw_handle(panel, panel.rect, HandlePick(swap), OPENING_COLOURS, 1)
        letters = " and ".join(OPENING_COLOURS[it][0].upper() for it in (swap.first, swap.second))
        words = [it.text for it in panel.strokes if isinstance(it, Label)]
        assert words in (["SWAP", letters], [*label(HandlePick(swap), OPENING_COLOURS)])


def test_a_wild_is_played_from_the_keyboard(app, hands):
    shown = seated(app, hands, actions="roll wild")
    hands.key("o")
    assert looking.chosen(app) == (FacePick(Face.HOP),)
    for key in ("t", "tab", "enter", "e"):
        hands.key(key)
    assert (shown.context.state.tipped, shown.context.state.turn) == (1, 2)


def test_every_piece_of_the_fullest_hand_can_be_clicked(app, hands):
    hand = ", ".join(map(str, PYRAMIDS))
    seated(app, hands, f"hand 1 {hand} / roll aim", black="true")
    assert len({hands.aim(PiecePick(it)) for it in PYRAMIDS}) == len(PYRAMIDS)


def test_no_handle_covers_a_piece_that_could_move_instead(app, hands):
    crowd = "red pawn c3, yellow pawn c2, green pawn b3, blue pawn a3, red drone d4, red queen c4"
    shown = seated(app, hands, f"board {crowd} / roll swap")
    assert len({hands.aim(pick) for pick in shown.picker.offered}) == 12


@pytest.mark.parametrize(("pips", "inches"), [(1, 1 / (9 / 16)), (2, 44 / 25), (3, 7 / 4)])
def test_pyramids_keep_their_true_proportions(pips, inches):
    width, height, _ = pyramid(pips).high - pyramid(pips).low
    assert height / width == pytest.approx(inches)


@pytest.mark.parametrize("pips", [1, 2, 3])
def test_light_is_traced_through_the_shape_that_is_drawn(pips):
    planes = np.array(facets(pips))
    beyond = pyramid(pips, 4).vertices @ planes[:, :3].T - planes[:, 3]
    assert beyond.max(axis=0) == pytest.approx(0, abs=0.002)


def test_you_means_the_human_while_a_computer_is_on_turn(app, hands):
    shown = seated(app, hands, "board red pawn d1, yellow pawn e6 / roll tip")
    context = replace(shown.context, seat=None, focus_seat=2)
    mine, theirs = (PiecePick(piece(name)) for name in ("yellow pawn", "red pawn"))
    assert "You control it: it is your colour" in shown.panels.describe(mine, context)[1]
    assert "You control it: it stands on your coaster" in shown.panels.describe(theirs, context)[1]
