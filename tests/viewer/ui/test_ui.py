from itertools import pairwise

import pytest

from rules.registry import GAMES, MANIFESTS
from viewer.printing.figures import figure
from viewer.table.seat_style import seat_style
from viewer.ui import theme
from viewer.ui.document import typeset
from viewer.ui.frame import blank_panel
from viewer.ui.geometry import Rect
from viewer.ui.text import measure, shorten, text_mask, wrap


def luminance(colour):
    linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in colour.floats]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize("ink", ["TEXT", "MUTED", "ACCENT", "DANGER", "GUIDE"])
@pytest.mark.parametrize("ground", ["BACKDROP_CENTRE", "PANEL", "SUNKEN", "RAISED", "HOVERED"])
def test_text_has_enough_contrast(ink, ground):
    light, dark = (luminance(getattr(theme, name)) + 0.05 for name in (ink, ground))
    assert light / dark >= 4.5


def test_text_is_broken_to_fit_and_none_is_lost():
    text = "A few short words and then " + "w" * 80
    lines = wrap(text, theme.BODY, 100)
    assert max(measure(line, theme.BODY) for line in lines) <= 100
    assert "".join(lines).replace(" ", "") == text.replace(" ", "")
    assert 80 < measure(shorten(text, theme.BODY, 100), theme.BODY) <= 100.5


@pytest.mark.parametrize("pair", ["αβ", "дж", "אב", "აბ", "سم"])
def test_letters_of_other_scripts_are_not_all_one_box(pair):
    first, second = (text_mask(letter, "Regular", 20).tobytes() for letter in pair)
    assert first != second


def test_a_script_that_no_font_has_still_leaves_a_mark():
    assert text_mask("\U00013000", "Regular", 20).getbbox()


def test_see_through_paint_keeps_its_colour():
    panel = blank_panel((8, 8))
    panel.box(Rect(0, 0, 8, 8), theme.Colour(100, 50, 0, 128), radius=0)
    assert panel.image().getpixel((4, 4)) == pytest.approx((100, 50, 0, 128), abs=2)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_rules_page_fits_its_width_and_marks_its_rulings(game):
    page = typeset(MANIFESTS[game.key].rulebook.read_text("utf-8"), 640, figure)
    assert max(rect.x + measure(word.rstrip(), style) for rect, word, style in page.words) <= 641
    assert [word for _, word, style in page.words if style.colour == theme.ACCENT]


def test_the_first_four_seats_differ_in_grey():
    greys = sorted(luminance(seat_style(seat).colour) + 0.05 for seat in range(1, 5))
    assert min(lighter / darker for darker, lighter in pairwise(greys)) > 1.15


def test_a_long_path_breaks_between_its_folders():
    path = "/home/ada/.local/share/oddboard/saves/borrowed-colours.game"
    first, second = wrap(path, theme.BODY, measure(path[:-8], theme.BODY))
    assert (first + second, second) == (path, "borrowed-colours.game")
