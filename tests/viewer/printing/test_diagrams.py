"""One position as SVG."""

import re
from dataclasses import replace
from functools import partial
from itertools import combinations
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

import rules
from rules.core import View
from tests.playouts import played, variants
from tests.viewer.printing.reading import SVG, drawn_back, prose, texts
from viewer.printing.diagram import PAPER, Diagram
from viewer.printing.files import write_diagram
from viewer.table.diagram import lift_pieces, places_in
from viewer.table.drawings import INKS
from viewer.ui import Ui
from viewer.ui.svg import svg_of

ROOT = Path(__file__).parents[3]
SECRET = """game = gathering
position = seat 1 twin b2, twin e1, mana 5, hand {} / seat 2 twin b8, twin h6, hand {}
"""
ZOOM = 2


def crowded(game):
    return rules.load(ROOT / f"docs/games/{game}.game")


def written(tmp_path, match, eyes=(), **options):
    path = tmp_path / "diagram.svg"
    write_diagram(path, View(match, frozenset(eyes)), match.annotation.drawings, **options)
    return path.read_bytes()


def squares_of(board):
    """Each square's name and where it is drawn. The Wheel's axle may be drawn more than once."""
    for part in board.parts:
        part.draw(ui := Ui((1, 1)))
        for pick, rect in places_in(ui.spots).items():
            if " " not in str(pick):
                yield str(pick), rect.moved(part.x, part.y)


def pieces_alone(board):
    def draw(whole, ui):
        whole(ui)
        ui.panels = lift_pieces(ui)

    return board._replace(
        parts=tuple(it._replace(draw=partial(draw, it.draw)) for it in board.parts)
    )


def cut(image, rect):
    x, y, side = (round(it * ZOOM) for it in rect.inset(2)[:3])
    return np.asarray(image.crop((x, y, x + side, y + side)), float)


@pytest.mark.parametrize("game", rules.games())
def test_drawn_back_each_piece_is_on_its_square_and_known_without_colour(game):
    view = View(crowded(game))
    diagram = Diagram.of(view, ())
    board = diagram.printout.board(replace(diagram.context, last=()))
    whole, alone = (drawn_back(svg_of(it, "", True), ZOOM) for it in (board, pieces_alone(board)))
    ours, grey = board.on(PAPER).image(ZOOM, True).convert("RGB"), alone.convert("L")
    squares = list(squares_of(board))
    pieces = {it["at"]: it for it in view.game.pieces(view.state)}

    assert {name for name, rect in squares if (cut(grey, rect) < 128).mean() > 0.02} == {*pieces}
    for name, rect in squares:
        assert np.abs(cut(whole, rect) - cut(ours, rect)).mean() < 12, name

    def look(name):
        piece = {**pieces[name], "at": None}
        return piece if piece["kind"] == "pawn" else {**piece, "bearing": None}

    def is_turned(name):  # the same bearing points another way from the axle, and beyond it
        return game == "wheel" and pieces[name]["kind"] == "pawn" and name[0]

    seen = {name: cut(grey, rect) for name, rect in squares if name in pieces}
    for a, b in combinations(seen, 2):
        differ = (np.abs(seen[a] - seen[b]) > 40).mean() > 0.004
        if look(a) != look(b):
            assert differ or is_turned(a) != is_turned(b), (a, b)
        elif is_turned(a) == is_turned(b) and game != "coasters":  # its coasters lie off the grid
            assert not differ, (a, b)


@pytest.mark.parametrize("game", rules.games())
def test_each_square_lines_up_with_its_coordinates(game):
    board = Diagram.of(View(crowded(game)), ()).board()
    labels = []
    for group in ElementTree.fromstring(svg_of(board, "", True)).iter(f"{SVG}g"):
        left, top, _ = map(float, re.findall(r"[-\d.]+", group.get("transform")))
        for it in group.iter(f"{SVG}text"):
            labels.append((it.text, left + float(it.get("x")), top + float(it.get("y")) - 4.5))
    for name, rect in squares_of(board):
        letters, number = re.fullmatch(r"\d?([A-Za-z]+)(-?\d+)", name).groups()
        assert any(text == letters and abs(x - rect.centre[0]) < 1 for text, x, _ in labels), name
        assert any(text == number and abs(y - rect.centre[1]) < 1 for text, _, y in labels), name


@pytest.mark.parametrize(("game", "headers"), variants())
def test_any_position_is_vectors_that_say_whose_turn_it_is(tmp_path, game, headers):
    match = played(game, headers, 4, 40)
    data, view = written(tmp_path, match), View(match)
    tags = {it.tag.removeprefix(SVG) for it in ElementTree.fromstring(data).iter()}
    assert tags <= {"svg", "title", "defs", "g", "path", "use", "rect", "text"}
    turn = f"{match.name(view.game.turn(view.state))} to play"
    assert (match.outcome.headline(match.name) if match.outcome else turn) in prose(data)


@pytest.mark.parametrize(
    ("game", "position", "told"),
    [
        (
            "phasic",
            "white king Aa1 red, 3 unicorn / black king Dd4 red",
            "White 3 Black No reserve",
        ),
        ("coasters", "board red pawn a1 / hand 2 blue queen / roll tip", "Y 3 points B Player 3"),
        ("wheel", "seat 1 2 pawn, 3 urn, 4 pc, 10 cc", "4 PC, 10 CC 2 Urn ×3"),
        ("gathering", "seat 1 twin a1, mana 5, hand wall / seat 2 twin h8", "5 mana Wall"),
    ],
)
def test_it_lists_reserves_and_hands(tmp_path, game, position, told):
    assert told in prose(written(tmp_path, rules.new_match(game, position=position), [1]))


@pytest.mark.parametrize("eyes", [(), (1,)])
def test_a_hidden_card_changes_no_byte(tmp_path, eyes):
    first, second = (rules.loads(SECRET.format("fish", it)) for it in ("eagle wall", "wrap snake"))
    assert written(tmp_path, first, eyes) == written(tmp_path, second, eyes)
    assert written(tmp_path, first, [2]) != written(tmp_path, second, [2])
    assert "2 hidden" in texts(written(tmp_path, first, eyes))


def test_a_png_carries_its_record_unless_it_hides_a_hand(tmp_path):
    write_diagram(path := tmp_path / "a.png", View(match := crowded("phasic")), ())
    assert rules.load(path).step == match.step
    write_diagram(path, View(rules.loads(SECRET.format("fish", "eagle"))), ())
    assert "oddboard" not in Image.open(path).info


def test_names_and_notes_stay_text(tmp_path):
    name, note = "<b>Þórr & 将棋", '</text><script>alert("x")</script> ]]> \uffff &amp;'
    match = rules.new_match("phasic", name1=name, title="<!-- a title")
    match.annotate(note=note)
    data = written(tmp_path, match)
    assert {"<!-- a title", f"{name} to play"} <= {*texts(data)}
    assert note.replace("\uffff", "\ufffd") in prose(data) and b"<script" not in data
    assert drawn_back(data).width > 400


def test_a_vast_note_is_cut_short(tmp_path):
    match = rules.new_match("phasic")
    match.annotate(note="w" * 2_000_000)
    assert texts(written(tmp_path, match))[-1] == "…"


@pytest.mark.parametrize(
    ("game", "start", "end", "ringed"),
    [
        ("phasic", "Aa1", "Ad1", "Cb2"),
        ("coasters", "a3", "c3", "d6"),
        ("gathering", "a1", "e1", "h8"),
        ("wheel", "H4", "3D4", "2C-1"),
    ],
)
def test_the_records_arrows_and_rings_are_drawn(game, start, end, ringed):
    match = crowded(game)
    match.annotate(drawings=[f"arrow {start} {end} red", f"ring {ringed} blue"])
    board = Diagram.of(View(match), match.annotation.drawings).board()
    image, squares = drawn_back(svg_of(board, "", True)), dict(squares_of(board))
    middle = np.mean([squares[start].centre, squares[end].centre], axis=0)
    assert image.getpixel(tuple(middle.round().astype(int))) == INKS["red"][:3]
    ring = squares[ringed]
    assert image.getpixel((int(ring.centre[0]), int(ring.y + 0.04 * ring.width))) == pytest.approx(
        INKS["blue"][:3], abs=40
    )


def test_size_theme_and_ground(tmp_path):
    def corner(**options):
        return drawn_back(written(tmp_path, crowded("coasters"), **options)).getpixel((1, 1))

    assert corner() == corner(is_light=False, is_transparent=True) == (255, 255, 255)
    assert corner(is_light=False) == PAPER.on(False)[:3]
    bare = written(tmp_path, crowded("coasters"), size=(300, 200), is_bare=True)
    assert drawn_back(bare).size == (300, 200) and "to play" not in prose(bare)
