"""A whole game on pages."""

import re
from pathlib import Path

import pytest
from PIL import Image, PdfParser

import rules
from rules.core import BadFile, OddboardError, View
from rules.formats.book_order import main_line
from tests.playouts import played
from tests.test_docs import blocks
from tests.viewer.printing.reading import drawn_back, prose
from viewer.printing.files import write_sheet
from viewer.printing.sheet import PAGE, lay_out_sheet
from viewer.ui.strokes import Label
from viewer.ui.svg import svg_of
from viewer.ui.text import measure

ROOT = Path(__file__).parents[3]
HANDOUT = blocks("docs/teachers/handouts.md", "text")[0]
SECRET = """game = gathering
position = seat 1 twin b2, twin e1, mana 9, hand {held} / seat 2 twin b8, twin h6
move b2 b3 ; A note.
draw deck
(
  cast {held} b5
)
(
  draw twin ; Anyone could have seen this.
)
deal {dealt} ; Another.
"""


def pages(match, eyes=(), every=10):
    return [svg_of(it, "", True) for it in lay_out_sheet(View(match, frozenset(eyes)), every)]


def diagrams(*files):
    return len(re.findall(r"Diagram \d+\.", prose(*files)))


def test_it_reads_like_a_book():
    text = prose(*pages(rules.loads(HANDOUT)))
    order = [
        "The corner is a trap",
        "Ada against Ben · Ada wins: checkmate",
        "Before you read on, ask which colour attacks",
        "2. enter king Aa1 orange ? Diagram 1.",
        "Ada to play A corner has only seven neighbours.",
        "Instead of ‘enter king Aa1 orange’: 2. enter king Bb2 red ! In the middle",
        "3. enter queen Bb3 purple !",
        "Checkmate.",
        "Marks: ! good · ? a mistake",
    ]
    assert re.search(".*".join(map(re.escape, order)), text), text


@pytest.mark.parametrize("game", rules.games())
def test_every_note_and_variation_is_printed_within_the_margins(game):
    match = rules.load(ROOT / f"tests/fixtures/format2/{game}.game")
    view = View(match, frozenset(View(match).seats))
    printed = []
    for page in lay_out_sheet(view):
        for part, panels in page.panels(1, True):
            for panel in panels:
                for it in (it for it in panel.strokes if isinstance(it, Label)):
                    width = measure(it.text, it.style)
                    left = part.x + part.scale * (panel.rect.x + it.anchor[0] - width * it.align)
                    y = part.y + part.scale * (panel.rect.y + it.anchor[1])
                    assert 50 < left < PAGE[0] - 50 - width * part.scale, it.text
                    assert 50 < y < PAGE[1] - 50, it.text
                    printed.append(it.text)

    def steps(line):
        for step in line:
            yield step
            for variation in step.variations:
                yield from steps(variation)

    text, every = " ".join(printed), list(steps(main_line(match, view.eyes)))
    assert len(every) == 1 + _actions(match)
    for step in every:
        assert f"{step.action} {step.annotation.mark}".strip() in text
        assert " ".join(step.annotation.note.split()) in text


def _actions(match):
    nodes = [match._root]
    for node in nodes:
        nodes += node.children
    return len(nodes) - 1


def test_a_game_with_no_notes_has_a_diagram_every_few_turns_and_at_its_end():
    match = played("phasic", {}, 1, 25)
    assert [diagrams(*pages(match, every=it)) for it in (0, 10, 1)] == [1, 3, 25]


def test_a_game_with_no_actions_is_its_position():
    assert diagrams(*pages(rules.new_match("phasic"))) == 1


def test_a_long_note_runs_over_pages():
    match = rules.new_match("coasters")
    match.annotate(note=" ".join(f"word{it}" for it in range(2000)))
    files = pages(match)
    assert len(files) > 1 and len(re.findall(r"word\d+", prose(*files))) == 2000


def test_a_sheet_past_its_limit_is_refused(tmp_path, monkeypatch):
    monkeypatch.setattr("viewer.printing.sheet.MOST_PAGES", 2)
    with pytest.raises(OddboardError, match="past the limit of 2 pages"):
        write_sheet(tmp_path / "a.svg", View(played("phasic", {}, 1, 25)), every=1)
    assert not list(tmp_path.glob("*.*"))


@pytest.mark.parametrize("eyes", [(), (2,)])
def test_a_hidden_card_changes_no_byte_even_in_a_variation(eyes):
    first = rules.loads(SECRET.format(held="eagle", dealt="wrap"))
    second = rules.loads(SECRET.format(held="fish", dealt="wall"))
    assert pages(first, eyes) == pages(second, eyes)
    assert "Anyone could have seen this." in prose(*pages(first, eyes))
    assert all(it in prose(*pages(first, [1])) for it in ("cast eagle b5", "deal wrap"))


def test_a_pdf_is_one_file_and_the_others_a_file_a_page(tmp_path):
    view = View(played("phasic", {}, 1, 6))
    [pdf] = write_sheet(tmp_path / "a.pdf", view, every=1)
    with PdfParser.PdfParser(str(pdf)) as parsed:
        boxes = [parsed.read_indirect(it)[b"MediaBox"] for it in parsed.pages]
    assert boxes == [pytest.approx([0, 0, 595, 842], abs=1)] * 2
    first, second = write_sheet(tmp_path / "a.svg", view, every=1)
    assert second.name == "a-page-2.svg" and "Page 2 of 2" in prose(second.read_bytes())
    assert drawn_back(first.read_bytes()).size == (794, 1123)
    [png] = write_sheet(tmp_path / "a.png", view)
    assert Image.open(png).size == pytest.approx((2480, 3508), abs=1)


def test_if_one_page_cannot_be_written_none_is(tmp_path):
    (tmp_path / "a-page-2.svg").mkdir()
    with pytest.raises(BadFile, match=r"a-page-2\.svg: it is a folder"):
        write_sheet(tmp_path / "a.svg", View(played("phasic", {}, 1, 6)), every=1)
    assert [it.name for it in tmp_path.glob("*.*")] == ["a-page-2.svg"]


def test_a_caption_tells_the_move_as_well_as_the_die():
    record = "game = coasters\nplayers = 2\nroll swap\nmove a2 a4\nswap sw se"
    assert re.search(r"Diagram 2\. .* from a2 to a4\. .* swaps", prose(*pages(rules.loads(record))))
