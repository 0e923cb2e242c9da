"""The rulebooks' figures, in the docs and in the window."""

import re
from pathlib import Path

import pytest

from rules.registry import MANIFESTS as RULES
from tests.viewer.printing.reading import prose
from viewer.printing.figures import figure_files
from viewer.registry import MANIFESTS
from viewer.ui import theme
from viewer.ui.strokes import Picture

DOCS = Path(__file__).parents[3] / "docs/games"


def plain(data):
    """Without the widths of its words, which each FreeType may measure a little differently."""
    return re.sub(rb' textLength="[\d.]+"', b"", data)


@pytest.mark.parametrize("game", MANIFESTS)
def test_the_docs_have_each_figure_as_it_is_drawn_now(game):
    files = figure_files(RULES[game].rulebook.read_text("utf-8"))
    assert {*files} == {f"figures/{game}-{name}.svg" for name in MANIFESTS[game].figures()}
    kept = {f"figures/{it.name}": it.read_bytes() for it in DOCS.glob(f"figures/{game}-*")}
    stale = [it for it in files | kept if plain(files.get(it, b"")) != plain(kept.get(it, b""))]
    assert stale == [], "run scripts/docs rulebooks"


def test_a_figure_has_the_caption_that_the_rulebook_gives_it():
    [data] = figure_files("Words.\n\n![The <ring>.](figures/phasic-ring.svg)\n").values()
    assert prose(data).endswith("The <ring>.")


@pytest.mark.parametrize(
    ("kind", "moves"),
    [("rook", 9), ("bishop", 15), ("unicorn", 9), ("queen", 33), ("king", 26), ("knight", 12)],
)
def test_a_phasic_piece_has_a_dot_on_each_cell_that_it_reaches_from_bb2(kind, moves):
    parts = MANIFESTS["phasic"].figures()[kind]().panels(1, True)
    strokes = [it for _, panels in parts for panel in panels for it in panel.strokes]
    dots = [it for it in strokes if getattr(it, "colour", None) == theme.ACCENT.on(True)]
    assert sum(not it.line for it in dots) == 2 * moves  # in the cube, and on the flat levels


def test_the_rules_page_shows_them_in_the_windows_theme(app, hands):
    def figures():
        hands.wait()
        strokes = (it for panel in app.shell.ui.panels for it in panel.strokes)
        return [it.art.make((64, 32), *it.art.args) for it in strokes if isinstance(it, Picture)]

    app.show_rules("phasic")
    hands.use(("section", "How the pieces move"))
    dark = figures()
    app.shell.set_look(1, True)
    assert dark and [it.tobytes() for it in figures()] != [it.tobytes() for it in dark]
