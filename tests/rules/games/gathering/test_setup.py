"""Maps, options and set-up positions, good and bad."""

import hashlib

import pytest

import rules
from rules import BadRecord, BadSetup, MalformedAction
from rules.games.gathering.maps.built_in import BUILT_IN
from rules.games.gathering.maps.dungeon import Dungeon, faults, read_drawing
from rules.games.gathering.maps.files import load_drawing, save_drawing
from rules.games.gathering.options import PRESETS
from rules.games.gathering.tiles import Tile, column_name, tile_named
from tests.rules.games.gathering.tables import legal, names, state, table
from tests.rules.games.gathering.variants import SKIRMISH

SMALL = "..../..../..../...."
FULL = "/".join(["." * 64] * 64)


def test_columns_run_on_past_z():
    assert [column_name(x) for x in (0, 25, 26, 51, 52, 63)] == ["a", "z", "aa", "az", "ba", "bl"]
    assert all(tile_named(str(Tile(x, x))) == (x, x) for x in range(64))


def test_rows_run_from_the_north_and_what_they_leave_out_is_rock():
    places = legal(table(map="#./......../.......#/"), "place")
    assert places == {"b4", *(f"{c}3" for c in "abcdefgh"), *(f"{c}2" for c in "abcdefg")}


def test_a_corner_connects_a_map():
    assert len(legal(table(map=f"####./{SMALL}"))) == 17


def test_the_largest_map_is_played_to_its_far_corner():
    position = "seat 1 twin a2, eagle a1 / seat 2 twin bl64"
    assert table(position, "move a1 bl64", map=FULL).outcome.winners == (1,)


def test_built_in_maps_keep_their_meaning():
    digests = {
        name: hashlib.sha256(str(each.dungeon).encode()).hexdigest()[:8]
        for name, each in BUILT_IN.items()
    }
    assert (
        digests.items()
        >= {
            "room": "c1d25db2",
            "two-rooms": "42ea91c4",
            "three-rooms": "795e642d",
            "cloister": "e642737e",
            "crossing": "64477e82",
            "catacombs": "88c93e6a",
            "gatehouse": "1d121688",
            "fens": "59e5ee4c",
            "stairway": "5f074963",
            "trefoil": "b82ef284",
            "three-keeps": "059919a1",
            "pinwheel": "98676fa4",
            "citadel": "e0e0f82a",
            "quadrangle": "e2ae7d24",
        }.items()
    )


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_saved_game_spells_out_a_built_in_map(name):
    match = table(map=name.upper())
    assert f"map = {BUILT_IN[name].dungeon}\n" in rules.dumps(match)
    assert state(match).board.dungeon == BUILT_IN[name].dungeon


@pytest.mark.parametrize("preset", PRESETS, ids=lambda preset: preset.title)
def test_every_preset_starts(preset):
    assert table(**preset.headers).to_act == 1


def test_faults_name_the_tiles_to_blame():
    island, far = faults(read_drawing(f"{SMALL}#../####/."))
    assert (names(sorted(island.tiles)), names(far.tiles)) == ("f3 g3", "a1")
    (wide,) = faults(Dungeon.of([Tile(x, 0) for x in range(66)]))
    assert names(sorted(wide.tiles)) == "bm1 bn1"
    assert [f.reason for f in faults(Dungeon.of([]))] == [
        "the map has 0 floor tiles, and needs at least 16"
    ]


def test_a_drawing_survives_a_file(tmp_path):
    drawing = Dungeon.of([Tile(2, 1), Tile(5, 3)])
    save_drawing(drawing, tmp_path / "mé p.txt")
    assert list(load_drawing(tmp_path / "mé p.txt").floor) == [(2, 1), (5, 3)]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_map_file_is_read_forgivingly(tmp_path, encoding, newline):
    text = newline.join(["; caché", "", " ....\xa0", "....\t; hall", "", ".... / ....", ""])
    (tmp_path / "map").write_bytes(text.encode(encoding))
    assert f"map = {SMALL}\n" in rules.dumps(table(map=tmp_path / "map"))


def test_a_record_never_reads_a_map_file(tmp_path):
    (tmp_path / "map").write_text(SMALL)
    with pytest.raises(BadRecord, match=r"line 2: map: .* neither a built-in map"):
        rules.loads(f"game = gathering\nmap = {tmp_path / 'map'}")


def test_a_bad_map_file_is_named(tmp_path):
    (tmp_path / "cave").write_text("....\n..x.")
    with pytest.raises(BadSetup, match="cave: row 2 from the top holds 'x'"):
        table(map=tmp_path / "cave")


@pytest.mark.parametrize(
    ("key", "value", "reason"),
    [
        ("map", "..../..../..../...", "15 floor tiles, and needs at least 16"),
        ("map", "", "0 floor tiles"),
        ("map", f"{SMALL}#.", "not connected: the floor at f1"),
        ("map", "." * 65, "65x1, past the limit of 64x64"),
        ("map", "/".join("." * 65), "1x65, past the limit of 64x64"),
        ("map", f"{SMALL}/..o.", "row 5 from the top holds 'o'"),
        ("map", "rom", "neither a built-in map .* nor a file"),
        ("map", "x" * 300, "nor a file"),
        ("players", 5, "2 to 4 players"),
        ("edition", "7.0", "not current or 6.0"),
        ("order", "draw-first", "not move-first or cast-first"),
        ("costs", "fish:-1", "too low"),
        ("costs", "fish:1 fish:2", "named twice"),
        ("deck", "dragon:9", "'dragon' is not"),
        ("deck", "fish:9 twin:0", "never in the deck"),
        ("deck", "fish:4", "at least 5"),
        ("deck", "fish:250 wall:251", "past the limit of 500"),
        ("twins", 501, "past the limit of 500"),
        ("twins", -1, "too low"),
    ],
)
def test_a_bad_option_is_refused_with_the_reason(key, value, reason):
    with pytest.raises(BadSetup, match=f"^{key}: .*{reason}"):
        table(**{key: value})


def test_unnamed_cards_keep_their_cost_but_leave_the_deck():
    record = rules.dumps(table(costs="Wall: 0, fish:12", deck="wall:2 fish:3 eagle:0"))
    assert "costs = fish:12 snake:4 eagle:7 twin:4 ricochet:2 wrap:2 swamp:1 wall:0\n" in record
    assert "deck = fish:3 wall:2\n" in record


@pytest.mark.parametrize(
    "text", ["place a0", "place 4e", "cast wall c4", "cast dragon c4", "draw", "keep all"]
)
def test_malformed_actions(text):
    with pytest.raises(MalformedAction):
        table("", text)


def test_a_position_is_saved_with_nothing_left_to_a_default():
    match = table("seat 2 twin h8 / seat 1 twin a1 hand twin fish:2", deck="fish:4 wall:1")
    assert (
        "position = seat 1 twin a1, mana 0, hand twin fish:2, deck fish:2 wall, pile 3 / "
        "seat 2 twin h8, mana 0, hand, deck fish:4 wall, pile 4 / turn 1 move\n"
    ) in rules.dumps(match)


def test_a_position_keeps_everything_that_it_was_given():
    match = table(SKIRMISH.replace("pile 1", "played wall fish, reshuffled / quiet 7"), players=3)
    start = state(rules.loads(rules.dumps(match)))
    assert (start.turn, start.survivors, start.quiet_turns) == (3, [1, 3], 7)
    assert (start.mover.played, start.mover.reshuffled) == (("wall", "fish"), True)
    assert (len(start.board.terrain.swamps), len(start.board.terrain.walls)) == (3, 2)
    assert start.board.piece_on(tile_named("d4")).spells == {"ricochet", "wrap"}


@pytest.mark.parametrize(
    ("first_seat", "reason"),
    [
        ("fish a1", "seat 1 needs a twin"),
        ("twin h8", "already a twin on h8"),
        ("twin i1", "i1 is rock"),
        ("twin a1 / wall a1 a2", "already a wall on a1"),
        ("twin a1 / wall c3 d4", "side by side"),
        ("twin a1 / swamp c3 / wall c3 c4", "already a swamp on c3"),
        ("twin a1 wrap", "a twin cannot have Wrap Around"),
        ("twin a1, mana 11", "from 0 to 10"),
        ("twin a1, mana 1, mana 2", "given twice"),
        ("twin a1, hand fish:8", "limit of 7"),
        ("twin a1, deck fish:99999999999", "limit of 500"),
        ("twin a1, deck twin", "never in the deck"),
        ("twin a1 / seat 1 twin c1", "given twice"),
        ("twin a1 / seat 3 twin c1", "no seat 3"),
        ("twin a1 / turn 1 draw", "move-first"),
        ("twin a1 / quiet 101", "from 0 to 100"),
        ("twin a1 / lava c3", "'lava' is not"),
    ],
)
def test_a_bad_position_is_refused_with_the_reason(first_seat, reason):
    with pytest.raises(BadSetup, match=f"^position: .*{reason}"):
        table(f"seat 1 {first_seat} / seat 2 twin h8")
