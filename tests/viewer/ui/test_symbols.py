from itertools import combinations

import numpy as np
import pytest

from viewer.ui import Rect, blank_panel, strokes, theme
from viewer.ui.symbols import SYMBOLS, draw_symbol


def covered(name, side, margin=0):
    panel = blank_panel((side + 2 * margin,) * 2)
    panel.ui.fixed_scale = 1
    draw_symbol(panel, panel.rect.inset(margin), name, theme.INK, theme.INK)
    return np.array(panel.image().getchannel("A")) > 127


@pytest.mark.parametrize("side", [16, 120])
def test_symbols_differ_by_outline_alone(side):
    outlines = {name: covered(name, side) for name in SYMBOLS}
    for (name, one), (other_name, other) in combinations(outlines.items(), 2):
        assert (one ^ other).sum() > 0.15 * (one | other).sum(), (name, other_name)


@pytest.mark.parametrize("name", SYMBOLS)
def test_a_symbol_keeps_to_its_square(name):
    assert covered(name, 60, margin=8).sum() == covered(name, 60).sum()


def test_a_repeated_shape_is_rasterised_once():
    def masks_made(count):
        panel = blank_panel((1024, 640))
        for index in range(count):
            draw_symbol(panel, Rect(index * 33.3, 7.7, 31, 31), "king", theme.CHALK, theme.INK)
            panel.shape([[(index * 9, 50), (index * 9 + 8, 50), (index * 9, 58)]], theme.INK)
        strokes._shape_mask.cache_clear()
        panel.image()
        return strokes._shape_mask.cache_info().misses

    assert masks_made(20) == masks_made(1)
