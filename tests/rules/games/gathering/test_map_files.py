import pytest

from rules import BadFile, BadSetup
from rules.formats.files import files_in
from rules.games.gathering.maps.dungeon import Dungeon
from rules.games.gathering.maps.files import (
    find_map,
    load_drawing,
    load_map,
    save_drawing,
)

ROWS = ("..#.", "....", "#...")


@pytest.mark.parametrize("separator", [",", ", ", ";", "\t", " "])
def test_a_map_with_a_tile_to_a_cell_keeps_its_shape(tmp_path, separator):
    (tmp_path / "map").write_text("\r\n".join(separator.join(row) for row in ROWS))
    assert load_drawing(tmp_path / "map").rows == ROWS


@pytest.mark.parametrize("separator", ",;\t")
def test_an_empty_cell_is_rock(tmp_path, separator):
    text = "\n".join(separator.join(row) for row in ROWS)
    (tmp_path / "map").write_text(text.replace("#", "").replace(".", '"."'))
    assert load_drawing(tmp_path / "map").rows == ROWS


@pytest.mark.parametrize("separator", ",;\t ")
def test_a_sheet_may_have_comments_and_empty_rows(tmp_path, separator):
    first, *others = (separator.join(row) for row in ROWS)
    empty = separator * 3
    lines = [f"; My cave, 2nd try{empty}", empty, f"{first} ; north", *others, empty, empty]
    (tmp_path / "map").write_text("\n".join(lines))
    assert load_drawing(tmp_path / "map").rows == ROWS


@pytest.mark.parametrize("form", ['"{}"', "{},,", '"{}",', "{};;", "{}\t\t"])
def test_a_sheet_may_have_a_row_to_a_cell(tmp_path, form):
    (tmp_path / "map").write_text("\r\n".join(map(form.format, ROWS)))
    assert load_drawing(tmp_path / "map").rows == ROWS


def test_an_empty_row_within_a_sheet_is_rock(tmp_path):
    (tmp_path / "map").write_text(".,.\n,\n.,.\n")
    assert load_drawing(tmp_path / "map").rows == ("..", "##", "..")


def test_a_comment_is_no_cell(tmp_path):
    (tmp_path / "map").write_text(";\n..#.;.\n....\n#...\n")
    assert load_drawing(tmp_path / "map").rows == ROWS


KEEP = ("11.2", "...2", "#~..")


@pytest.mark.parametrize(
    "text",
    [
        "1,1,.,2\n.,.,.,2\n,~,.,.",
        "sep=;\n1;1;.;2\n.;.;.;2\n;~;.;.",
        "1; 1; .; 2\n.; .; .; 2\n#; ~; .; .",
        "My keep,,,\nDrawn 2024-03-01,,,\n,,,\n1,1,.,2\n.,.,.,2\n,~,.,.",
        "Try this one.\n\n```text\n11.2\n...2\n#~..\n```\n",
        "> > 11.2\n> > …2\n> > \u200e#~..",
        "map = 11.2/...2/#~..",
    ],
)
def test_homes_and_swamps_are_read_from_sheets_mails_and_forums(tmp_path, text):
    (tmp_path / "map").write_text(text, "utf-8")
    assert load_drawing(tmp_path / "map").rows == KEEP


@pytest.mark.parametrize("separator", ",;\t ")
def test_a_number_in_a_comment_is_no_home(tmp_path, separator):
    lines = [f"{separator.join(row)} ; {3 - at}" for at, row in enumerate(ROWS)]
    (tmp_path / "map").write_text("\n".join(["; 1", *lines]))
    assert load_drawing(tmp_path / "map").rows == ROWS


@pytest.mark.parametrize("text", ["xxx.x\n....", "....\nThe end", "Only words."])
def test_a_mistaken_row_is_never_skipped_as_a_title(tmp_path, text):
    (tmp_path / "map").write_text(text)
    with pytest.raises(BadSetup, match="from the top holds"):
        load_drawing(tmp_path / "map")


def test_a_title_is_kept_as_a_comment(tmp_path):
    assert saved_again(tmp_path / "map", "My cave\n....\n") == "; My cave\n....\n"


def saved_again(path, text, drawing=None):
    path.write_text(text, "utf-8", newline="")
    opened = load_map(path)
    save_drawing(drawing or opened.drawing, path, opened.comments)
    assert len(load_drawing(path).floor) == len((drawing or opened.drawing).floor)
    return path.read_text("utf-8")


@pytest.mark.parametrize(
    "text",
    [
        "; Café\n;\n;;;;;;\n..#.  ; north; or so\n;  the hall\n; ####\n....\n#...  ; #.\n; End\n",
        "; Only an idea so far\n",
    ],
)
def test_saving_keeps_every_comment_in_its_place(tmp_path, text):
    assert saved_again(tmp_path / "map", text) == text


@pytest.mark.parametrize(
    "text",
    [
        "; Cave\r\n\r\n  ..#.; north  \r\n..../#...\r\n",
        "; Cave\n.,.,#,. ; north\n.,.,.,.\n,.,.,.\n",
        "; Cave\n.;.;#;.; north\n.;.;.;.\n;.;.;.\n;;;\n",
        "; Cave\n..#.; north\n....;;\n#...;;\n",
    ],
)
def test_comments_are_told_from_cells(tmp_path, text):
    assert saved_again(tmp_path / "map", text) == "; Cave\n..#.  ; north\n....\n#...\n"


def test_a_saved_comment_never_becomes_a_cell(tmp_path):
    saved_again(tmp_path / "map", "..; #\n..; .\n", Dungeon((".", ".")))
    assert list(load_drawing(tmp_path / "map").floor) == [(0, 0), (0, 1)]


def test_a_map_is_not_saved_too_long_to_open(tmp_path):
    text = "....\n; ".ljust(199_990, "x")
    with pytest.raises(BadFile, match="past the limit of 200,000 characters"):
        saved_again(tmp_path / "map", text, Dungeon(("." * 8,) * 8))
    assert (tmp_path / "map").read_text() == text


def test_a_built_in_name_comes_before_a_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "room").write_text("\n".join(ROWS))
    assert find_map("Room").drawing.rows == ("." * 8,) * 8
    assert find_map("./room").drawing.rows == ROWS
    with pytest.raises(BadSetup, match="'rooms' is neither a built-in map"):
        find_map("rooms")


def test_a_folder_of_maps_is_its_visible_files_by_name(tmp_path):
    folder = tmp_path / "maps"
    assert files_in(folder) == []
    (folder / "old").mkdir(parents=True)
    for name in ("B.map", "a.txt", ".DS_Store"):
        (folder / name).touch()
    assert [path.name for path in files_in(folder)] == ["a.txt", "B.map"]
