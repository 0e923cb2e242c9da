import os
import re
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

import rules
from rules import BadFile, BadRecord
from rules.core.text import printable
from rules.formats.files import decode

CLEAN = """format = 2
game = phasic
players = 2
seed = 7
target = 0
name1 = Zoë
seat1 = human
seat2 = random

enter king Aa1 red
enter king Dd4 blue
"""
CASES = [path.read_text() for path in sorted(Path(__file__).parents[1].glob("cases/*/*.game"))]


@pytest.mark.parametrize(
    "data",
    [
        CLEAN.encode(),
        CLEAN.replace("format = 2", "format = 1").encode(),
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace("\n", "\r").encode("cp1252"),
        CLEAN.encode("utf-16"),
        b"\xfe\xff" + CLEAN.encode("utf-16-be"),
        CLEAN.upper().replace("ZOË", "Zoë").encode(),
        CLEAN.replace(" ", " \xa0\t").replace("\n", " \n\n  ").encode(),
        CLEAN.replace(" = ", ": ").encode(),
        CLEAN.replace(" = ", "=").replace("\n", " ; a = b: c\n").encode(),
        CLEAN.replace("enter king A", "1. enter king A").replace("\nenter", "\n12.enter").encode(),
        CLEAN.replace("Zoë", '"Zoë" ; quoted').encode(),
        CLEAN.replace("Zoë", "“Zoë”").encode(),
        ("seed = 7\n" + CLEAN.replace("seed = 7\n", "").replace("format = 2\n", "")).encode(),
    ],
)
def test_every_way_of_typing_a_record_reads_as_the_clean_one(data, tmp_path):
    path = tmp_path / "ma partie d’été.game"
    path.write_bytes(data)
    assert re.sub(r"(?m)^;.*\n| ;.*", "", rules.dumps(rules.load(path))) == CLEAN  # less its notes


def test_flags_and_lists_are_forgiving():
    text = "game: Coasters\nblack: Yes\ntrios: green, BLUE,red ,yellow"
    assert "black = true" in rules.dumps(rules.loads(text))
    assert "trios = green blue red yellow" in rules.dumps(rules.loads(text))


@pytest.mark.parametrize("game", rules.games())
def test_a_saved_record_spells_out_every_option(game):
    match = rules.new_match(game)
    keys = {line.split(" = ")[0] for line in rules.dumps(match).splitlines()}
    assert keys >= {"format", "game", "players", "seed", *(o.key for o in match._game.options)}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "line 1: a record starts by naming its game"),
        ("game = go", "line 1: 'go' is not a game"),
        ("game = go\nformat = 3", "line 2: format 3 needs a later Oddboard"),
        ("game = phasic\nformat = x", "line 2: format: 'x' is not a whole number"),
        ("game = phasic\n\ncolour = red", "line 3: Phasic Chess has no key 'colour'"),
        ("game = phasic\nplayers = 3", "line 2: players: Phasic Chess is for 2 players, not 3"),
        ("game = phasic\nname3 = X", "line 2: name3: Phasic Chess has no seat 3"),
        ("game = phasic\nseat1 = robot", "line 2: seat1: 'robot' is not human"),
        ("game = phasic\nseed = 1\nseed = 2", "line 3: 'seed' is already set on line 2"),
        ("game = phasic\nposition = white", "line 2: position: White needs a king"),
        (f"game = phasic\nname1 = {'x' * 41}", "line 2: name1: .* limit of 40 characters"),
        ('game = phasic\nname1 = "a;b', "line 2: the value's opening quote is never closed"),
        ("game = phasic\nenter king Aa1 red\nseed = 1", "line 3: the header 'seed' must come"),
        ("enter king Aa1 red\ngame = phasic", "line 2: .* first action, which is 'enter king"),
        ("game = phasic\n; note\nenter king Aa1 pink", "line 3: 'pink' is not a phase"),
        ("game = phasic\nenter king Aa1 red\nenter king Aa1 red", "line 3: .* Aa1 is occupied"),
        (";" * 5_000_001, "limit of 5 MB"),
    ],
    ids=lambda value: value[:40],
)
def test_a_bad_record_names_its_line_and_cause(text, message):
    with pytest.raises(BadRecord, match=message):
        rules.loads(text)


@given(st.text(max_size=40) | st.text('";=:“” a', max_size=8))
def test_any_name_survives_saving(name):
    match = rules.new_match("phasic", name1=name)
    assert rules.loads(rules.dumps(match)).name(1) == match.name(1)
    assert not any(ord(character) < 32 for character in match.name(1))


def assert_a_game_or_one_clear_line(text):
    try:
        match = rules.loads(text)
    except BadRecord as error:
        message = str(error)
        assert message.startswith("line ")
        assert printable(message) == message
        assert len(message) < 500
    else:
        assert rules.loads(rules.dumps(match))._state == match._state


@given(st.binary(max_size=200), st.sampled_from([b"", b"game = phasic\n", b"\xff\xfe"]))
def test_any_bytes_give_a_game_or_a_clear_error(data, start):
    assert_a_game_or_one_clear_line(decode(start + data) or "")


WORDS = sorted({word for case in CASES for word in case.replace(";", "").split()})
JUNK = st.sampled_from([*WORDS, "\n", "-1", "0", "9" * 5000, "²", "٣", ":", "/", '"']) | st.text(
    max_size=3
)


@settings(max_examples=400)
@given(st.sampled_from(CASES), st.lists(st.tuples(st.integers(0, 999), JUNK), max_size=3))
def test_a_damaged_record_gives_a_game_or_a_clear_error(case, changes):
    words = case.split("\n", 1)[1].split(" ")
    for at, word in changes:
        words[at % len(words)] = word
    assert_a_game_or_one_clear_line(" ".join(words))


@settings(max_examples=400)
@given(st.sampled_from(rules.games()), st.data())
def test_any_header_gives_a_game_or_a_clear_error(game, data):
    options = rules.new_match(game)._game.options
    key = data.draw(st.sampled_from(["position", "players", *(option.key for option in options)]))
    value = " ".join(data.draw(st.lists(JUNK, max_size=6)))
    assert_a_game_or_one_clear_line(f"game = {game}\n{key} = {value}")


def test_a_failed_save_leaves_the_old_file_whole_and_no_other(tmp_path, monkeypatch):
    def disk_full(_):
        raise OSError(28, "No space left on device")

    path = tmp_path / "saves" / "a.game"
    path.parent.mkdir()
    path.write_text(CLEAN)
    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(BadFile, match="no space left"):
        rules.save(rules.new_match("phasic"), path)
    assert (path.read_text(), list(path.parent.iterdir())) == (CLEAN, [path])


@pytest.mark.parametrize("path", ["/dev/zero", "/", "no/such.game", "a\0b", "x" * 5000])
def test_a_hopeless_path_is_a_clear_error(path):
    with pytest.raises(BadFile, match="cannot read"):
        rules.load(path)
    with pytest.raises(BadFile, match="cannot write"):
        rules.save(rules.new_match("phasic"), path)


@given(st.text(max_size=60), st.sampled_from(["", "; coding: cp1252\n"]))
@example("вÂ½–ПÂ", "")
def test_utf_8_is_never_taken_for_anything_else(name, first_line):
    text = f"{first_line}game = phasic\nname1 = {name}\n"
    assert decode(text.encode()) == text


def test_a_file_that_is_not_text_is_named_as_such(tmp_path):
    (tmp_path / "a.game").write_bytes(bytes(range(256)))
    with pytest.raises(rules.BadFile, match="it is not text"):
        rules.load(tmp_path / "a.game")
