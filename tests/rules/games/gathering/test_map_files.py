import pytest

from rules import BadSetup
from rules.games.gathering.maps.files import find_map, load_drawing, map_files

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


def test_a_built_in_name_comes_before_a_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "room").write_text("\n".join(ROWS))
    assert find_map("Room").drawing.rows == ("." * 8,) * 8
    assert find_map("./room").drawing.rows == ROWS
    with pytest.raises(BadSetup, match="'rooms' is neither a built-in map"):
        find_map("rooms")


def test_a_folder_of_maps_is_its_visible_files_by_name(tmp_path):
    folder = tmp_path / "maps"
    assert map_files(folder) == []
    (folder / "old").mkdir(parents=True)
    for name in ("B.map", "a.txt", ".DS_Store"):
        (folder / name).touch()
    assert [path.name for path in map_files(folder)] == ["a.txt", "B.map"]
