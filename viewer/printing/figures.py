"""A rulebook's figures, for the window and for the docs.

A rulebook shows one with `![Its caption.](figures/GAME-NAME.svg)`, in a paragraph of its own.
"""

import math
import re
from pathlib import PurePosixPath

from viewer.printing.diagram import PAPER
from viewer.registry import MANIFESTS
from viewer.ui import CENTRE, theme
from viewer.ui.blocks import Block, column, lines
from viewer.ui.svg import svg_of
from viewer.ui.text import measure

_LINK = re.compile(r"^!\[(.+)\]\((.+)\)$", re.MULTILINE)
_CAPTION = theme.Style(15, "It", theme.MUTED)
_WIDTH, _SLACK = 672, 36


def figure(link: str, caption: str, width: float) -> Block:
    """A figure in the middle of a page of this width, over its caption."""
    game, name = PurePosixPath(link).stem.split("-", 1)
    drawing = MANIFESTS[game].figures()[name]().within(width)
    length = measure(caption, _CAPTION)
    even = length / math.ceil(length / (width - 2 * _SLACK)) + _SLACK  # no line is left very short
    text = column(lines(caption, _CAPTION, even), align=CENTRE)
    whole = column([drawing, text], theme.PAD, CENTRE)
    return whole.centred(width, round(whole.height) + 2 * theme.PAD)


def figure_files(rulebook: str) -> dict[str, bytes]:
    """What belongs at each of a rulebook's links."""
    return {
        link: svg_of(figure(link, caption, _WIDTH).on(PAPER, theme.RADIUS), caption, is_light=True)
        for caption, link in _LINK.findall(rulebook)
    }
