"""A kept thing is made once, and a damaged, outdated or unwritable one only costs time."""

import os

import numpy as np
import pytest
from PIL import Image

from tests.viewer.render.still_life import PEG
from viewer.render import disk_cache
from viewer.render.disk_cache import kept_art, kept_texels, stored_mesh

made = []


def plain(level):
    made.append(level)
    return np.full((4, 4, 4), level, np.uint8)


def peg(height):
    made.append(height)
    return PEG.scaled(1, height, 1)


def swatch(size, level):
    made.append(size)
    return Image.new("RGBA", size, (level, 2, 3, 4))


def ask(*levels):
    for level in levels:
        assert np.array_equal(kept_texels(plain, level), np.full((4, 4, 4), level))
    return made


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    made.clear()
    monkeypatch.setattr(disk_cache, "_folders", [tmp_path / "kept"])
    return tmp_path / "kept"


@pytest.mark.parametrize("damage", [lambda it: b"", lambda it: it[:-9], lambda it: b"?" + it[1:]])
def test_a_texture_is_made_again_only_if_its_file_is_damaged(folder, damage):
    assert ask(1, 1) == [1]
    [path] = folder.iterdir()
    path.write_bytes(damage(path.read_bytes()))
    assert ask(1, 2, 1, 2) == [1, 1, 2]


def test_a_mesh_comes_back_the_same():
    first, again = (stored_mesh(peg, 3) for _ in range(2))
    assert made == [3]
    for field in "vertices", "normals", "triangles", "colours":
        assert np.array_equal(getattr(first, field), getattr(again, field))


def test_a_picture_is_kept_at_each_size():
    art = kept_art(swatch, 9)
    for size in (3, 2), (5, 2), (3, 2):
        assert art.make(size, *art.args) == Image.new("RGBA", size, (9, 2, 3, 4))
    assert made == [(3, 2), (5, 2)]


@pytest.mark.parametrize("limits", [{"_MOST_FILES": 4}, {"_MOST_BYTES": 350, "_LARGE": 0}])
def test_a_full_folder_keeps_what_was_used_last(folder, monkeypatch, limits):
    for name, limit in limits.items():
        monkeypatch.setattr(disk_cache, name, limit)
    ask(1, 2, 3, 4)
    for path in folder.iterdir():
        os.utime(path, (0, 0))
    assert ask(1, 5, 1, 2) == [1, 2, 3, 4, 5, 2]


def test_new_code_replaces_what_was_kept_and_the_folder_is_bounded(folder, monkeypatch):
    ask(1, 2)
    monkeypatch.setattr(disk_cache, "_version", lambda: "new")
    assert ask(1) == [1, 2, 1]
    assert len(list(folder.iterdir())) == 1
    monkeypatch.setattr(disk_cache, "_MOST_FILES", 3)
    ask(*range(10))
    assert len(list(folder.iterdir())) <= 3


def test_nothing_is_kept_of_a_lambda_or_where_no_folder_can_be_made(folder):
    assert [kept_texels(make).max() for make in (lambda: plain(1), lambda: plain(2))] == [1, 2]
    folder.write_text("in the way")
    assert ask(3, 3) == [1, 2, 3, 3]
