from itertools import pairwise, product

import pytest

from rules.games.gathering.maps.built_in import BUILT_IN
from rules.games.gathering.tiles import Tile
from tests.viewer import looking
from tests.viewer.games.gathering.drawing import (
    TWO_ROOMS,
    draw_two_rooms,
    maps_folder,
    pen,
    pixel,
    rows,
    rows_in_play,
    stroke,
)
from viewer.games.gathering.editor.draft import MapDraft, trail

ROOM = ("." * 8,) * 8
ASKS = "Save the map first?"


@pytest.fixture(autouse=True)
def editor(app):
    app.edit("gathering", None)


def colour(app, x, y):
    return app.picture().getpixel(pixel(app, x, y))


def is_red(pixel):
    return pixel[0] > 1.6 * pixel[1]


def name_the_file(hands, name):
    hands.type(str(name))
    hands.key("enter")


# Drawing


def test_a_room_lands_where_its_preview_was(app, hands):
    bare = colour(app, 28, 28)
    hands.move(pixel(app, 32, 32))
    assert rows(app) == ()
    assert colour(app, 28, 28) == colour(app, 35, 35) != bare
    assert colour(app, 27, 28) == colour(app, 36, 35) == bare
    hands.press()
    hands.release()
    assert pen(app).draft.floor == set(product(range(28, 36), repeat=2))


def test_a_dragged_room_is_stamped_once_where_it_is_let_go(app, hands):
    stroke(hands, (24, 30), (30, 30), (40, 34))
    assert (rows(app), pen(app).draft.corner) == (ROOM, (36, 30))


def test_a_room_at_the_limit_stays_whole(app, hands):
    hands.type("-" * 12)
    stroke(hands, (63, 0))
    assert (rows(app), pen(app).draft.corner) == (ROOM, (56, 0))
    hands.key("shift+right")
    hands.key("shift+up")
    assert pen(app).draft.corner == (56, 1)
    stroke(hands, (66, 30))
    assert rows(app) == ROOM


@pytest.mark.parametrize("end", list(product(range(-3, 4), [-5, 0, 1, 3])))
def test_a_quick_drag_leaves_no_gap(end):
    tiles = list(trail(Tile(0, 0), Tile(*end)))
    assert (tiles[0], tiles[-1], len(tiles)) == ((0, 0), end, abs(end[0]) + abs(end[1]) + 1)
    assert all(abs(a.x - b.x) + abs(a.y - b.y) == 1 for a, b in pairwise(tiles))


def test_the_eraser_and_the_right_button_erase(app, hands):
    stroke(hands, (32, 32))
    stroke(hands, (28, 34), (30, 34), button="right")
    hands.type("e2")
    stroke(hands, (35, 29), (35, 30))
    assert rows(app) == ("........", "###.....", *ROOM[:3], *["......##"] * 3)


def test_a_stroke_is_one_step_to_undo_and_redo(app, hands):
    draw_two_rooms(hands)
    stroke(hands, (26, 32))  # changes nothing, so it is no step
    hands.use("Undo")
    assert rows(app) == ("........####........",) * 8
    hands.key("ctrl+y")
    assert rows(app) == TWO_ROOMS
    for _ in range(5):
        hands.key("ctrl+z")
    assert rows(app) == ()
    stroke(hands, (30, 30))
    hands.key("ctrl+y")
    assert rows(app) == (".",)


def test_a_stroke_cut_short_by_a_dialog_is_kept(app, hands):
    hands.move(pixel(app, 26, 32))
    hands.press()
    hands.key("?")
    assert "Right-drag Erase" in looking.words(app)
    hands.release()
    hands.key("escape")
    hands.press()
    hands.move(pixel(app, 34, 32))
    hands.release()
    assert rows(app) == ("." * 16,) * 8


def test_the_keyboard_alone_draws(app, hands):
    for key in ["up", " ", "c", *["right"] * 4, " "]:
        hands.key(key)
    assert rows(app) == (*["........#"] * 3, ".........", *["........#"] * 4)


def test_zoom_holds_the_tile_under_the_pointer_and_a_pan_carries_it(app, hands):
    (x, y), beside = pixel(app, 40, 36), pixel(app, 45, 36)
    hands.move((x, y))
    app.shell.scroll(-2)
    assert pixel(app, 40, 36) == pytest.approx((x, y), abs=2)
    assert pixel(app, 45, 36)[0] > beside[0] + 20
    hands.press("middle")
    hands.move((x - 100, y + 50))
    hands.release("middle")
    assert pixel(app, 40, 36) == pytest.approx((x - 100, y + 50), abs=2)
    assert rows(app) == ()


def test_the_largest_map_opens_whole_in_the_smallest_window(app, tmp_path):
    (tmp_path / "full").write_text(("." * 64 + "\n") * 64)
    app.shell.resize((1024, 640))
    app.edit("gathering", str(tmp_path / "full"))
    for corner in product((0, 63), repeat=2):
        point = pixel(app, *corner)
        assert app.shell.ui.screen.holds(point) and not app.shell.ui.spots_at(point)


# Homes, swamps and symmetry


def test_homes_and_swamps_are_painted_on_floor_alone_and_a_corridor_clears_them(app, hands):
    stroke(hands, (32, 32))
    hands.use(("home", 2))
    stroke(hands, (26, 35), (30, 35))
    hands.key("h")
    stroke(hands, (35, 35))
    hands.key("s")
    stroke(hands, (28, 34), (29, 34))
    hands.key("r")
    stroke(hands, (32, 32))
    assert rows(app)[:2] == ("222....3", "~~......")
    hands.key("c")
    stroke(hands, (28, 35), (28, 34))
    assert rows(app)[:2] == (".22....3", ".~......")
    hands.key("ctrl+z")
    assert rows(app)[:2] == ("222....3", "~~......")


@pytest.mark.parametrize(
    ("symmetry", "north", "south"),
    [
        ("Mirror east and west", "11....22", "........"),
        ("Mirror north and south", "11......", "22......"),
        ("Repeat by a half turn", "11......", "......22"),
        ("Repeat by quarter turns", "11.....2", "4.....33"),
    ],
)
def test_a_symmetry_repeats_each_stroke_for_another_seat(app, hands, symmetry, north, south):
    stroke(hands, (32, 32))
    hands.use(symmetry)
    hands.use("Home")
    stroke(hands, (28, 35), (29, 35))
    assert (rows(app)[0], rows(app)[-1]) == (north, south)
    assert "Ready to play, and fair" in looking.words(app)


def test_a_map_of_odd_width_is_mirrored_about_its_own_middle(app, hands):
    app.edit("gathering", "two-rooms")
    hands.type("me")
    stroke(hands, pen(app).draft.corner)
    assert rows(app)[-1] == "#.......###.......#"


def test_a_random_dungeon_is_for_the_menus_players_and_can_be_undone(app, hands):
    stroke(hands, (32, 32))
    hands.use("Random")
    assert "Ready to play, and fair for 2" in looking.words(app)
    hands.key("ctrl+z")
    assert rows(app) == ROOM


# Faults


def test_too_few_homes_stop_play_and_unequal_ones_only_warn(app, hands):
    stroke(hands, (32, 32))
    hands.key("h")
    stroke(hands, (28, 35), (33, 35))
    assert "Seat 2 has 0 home tiles" in looking.words(app)
    hands.key("enter")
    assert app.table is None and "seat 2 has 0 home" in app.shell.notices[-1].text.lower()
    hands.key("h")
    stroke(hands, (28, 28), (29, 28))
    assert "but unfair" in looking.words(app)
    assert "Seat 1 has 6 home tiles, and seat 2 only 2" in looking.words(app)
    hands.use("Play")
    hands.use("Don’t save")
    assert rows_in_play(app)[0] == "111111.."


def test_a_cut_off_room_is_red_until_the_drag_reaches_it(app, hands):
    stroke(hands, (26, 32))
    hands.key("c")
    stroke(hands, (34, 32))
    hands.move(pixel(app, 29, 32))
    hands.press()
    hands.move(pixel(app, 32, 32))
    assert "the floor at m5 is cut off" in looking.words(app)
    assert is_red(colour(app, 34, 32)) and not is_red(colour(app, 26, 32))
    hands.move(pixel(app, 33, 32))
    assert "Ready to play" in looking.words(app)
    assert not is_red(colour(app, 34, 32))


def test_too_small_a_map_cannot_be_played(app, hands):
    hands.key("2")
    stroke(hands, (30, 30))
    assert "has 4 floor tiles" in looking.words(app)
    hands.use("Play")
    hands.key("enter")
    assert len(app.shell.screens) == 2
    assert "needs at least 16" in app.shell.notices[-1].text


def test_faults_past_the_room_for_them_are_counted(app):
    pen(app).begin(MapDraft({Tile(2 * x, 2 * y): "." for x, y in product(range(32), repeat=2)}))
    words = looking.words(app)
    assert f"and {32 * 32 - 1 - words.count('not connected'):,} more" in words


# Files, and leaving


def test_a_saved_map_is_plain_rows_and_is_chosen_in_the_menu(app, hands):
    draw_two_rooms(hands)
    hands.use("Save")
    name_the_file(hands, "Café")
    assert (maps_folder() / "Café.map").read_text() == "\n".join(TWO_ROOMS) + "\n"
    hands.use("Menu")
    assert "Café" in looking.words(app)
    hands.use("Play")
    assert rows_in_play(app) == TWO_ROOMS


def test_a_file_is_saved_in_place_but_a_built_in_map_is_not(app, hands, tmp_path):
    app.edit("gathering", "crossing")
    assert rows(app) == BUILT_IN["crossing"].dungeon.rows
    hands.key("ctrl+s")
    name_the_file(hands, tmp_path / "mine")
    app.edit("gathering", str(tmp_path / "mine.map"))
    hands.key("e")
    stroke(hands, (32, 32))
    hands.key("ctrl+s")
    assert (tmp_path / "mine.map").read_text().count(".") == len(
        BUILT_IN["crossing"].dungeon.floor
    ) - 1


CAVE = "; My cave\n####\n....  ; north\n; the hall\n....\n....  ; south\n####  ; a wall\n; by Ada\n"


@pytest.fixture
def cave(app, tmp_path):
    """A map with comments, open in the editor on the tiles (30, 30) to (33, 32)."""
    (tmp_path / "cave.map").write_text(CAVE)
    app.edit("gathering", str(tmp_path / "cave.map"))
    return tmp_path / "cave.map"


def test_comments_are_saved_in_place_and_under_another_name(hands, cave):
    hands.key("ctrl+s")
    hands.key("ctrl+shift+s")
    hands.key("ctrl+a")
    name_the_file(hands, "copy")
    trimmed = CAVE.replace("####\n", "").replace("####  ", "")
    assert cave.read_text() == cave.with_name("copy.map").read_text() == trimmed


def test_comments_follow_their_rows(hands, cave):
    hands.key("c")
    stroke(hands, (30, 33))
    stroke(hands, (30, 30), (33, 30), button="right")
    for key in ("shift+up", "shift+up", "ctrl+z", "ctrl+s"):
        hands.key(key)
    assert cave.read_text() == (
        "; My cave\n.###\n....  ; north\n; the hall\n....\n; south\n; a wall\n; by Ada\n"
    )


def test_a_new_map_has_no_comments_of_the_last(hands, cave):
    hands.key("ctrl+n")
    draw_two_rooms(hands)
    hands.key("ctrl+s")
    name_the_file(hands, "new")
    assert ";" not in (maps_folder() / "new.map").read_text()


def test_a_bad_file_leaves_the_drawing_alone(app, hands, tmp_path):
    (tmp_path / "bad.map").write_text("..x.")
    app.edit("gathering", "room")
    hands.use("Load")
    name_the_file(hands, tmp_path / "bad.map")
    assert "row 1 from the top holds 'x'" in app.shell.notices[-1].text
    assert rows(app) == ROOM


def test_a_long_list_of_files_takes_clicks(app, hands):
    maps_folder().mkdir(parents=True)
    for length in range(1, 30):
        (maps_folder() / f"{length}.map").write_text("." * length)
    hands.use("Load")
    key = next(s.key for s in app.shell.ui.spots if isinstance(s.key, tuple) and s.key[0] == "file")
    hands.use(key)
    hands.use("confirm")
    assert rows(app) == ("." * int(key[1].removesuffix(".map")),)


@pytest.mark.parametrize("way_out", ["Menu", "New", "Load", "Play"])
def test_leaving_unsaved_work_asks_first(app, hands, way_out):
    draw_two_rooms(hands)
    hands.use(way_out)
    assert ASKS in looking.words(app)
    hands.use("Cancel")
    assert rows(app) == TWO_ROOMS


def test_work_that_is_undone_is_not_unsaved(app, hands):
    stroke(hands, (32, 32))
    hands.key("ctrl+z")
    hands.key("escape")
    assert len(app.shell.screens) == 1


def test_the_window_closes_only_once_the_save_has_worked(app, hands, tmp_path):
    closed = []
    draw_two_rooms(hands)
    hands.key("?")
    for _ in range(2):
        app.shell.leave(lambda: closed.append(True))
    assert looking.words(app).count(ASKS) == 1
    hands.use("Save")
    name_the_file(hands, tmp_path / "nowhere" / "map")
    assert not closed
    hands.key("ctrl+a")
    name_the_file(hands, "kept")
    assert closed == [True] and (maps_folder() / "kept.map").exists()


def test_a_map_is_played_unsaved_with_the_menus_seats(app, hands):
    hands.use("Menu")
    hands.use(("players", 3))
    hands.use("New")
    draw_two_rooms(hands)
    hands.use("Play")
    hands.use("Don’t save")
    assert rows_in_play(app) == TWO_ROOMS
    assert len(app.table.session.view.seats) == 3
