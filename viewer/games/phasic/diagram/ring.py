"""The ring of phases, for the rulebook."""

import cmath
import math
from itertools import combinations

from rules.games.phasic.phases import OPPOSED, RING, Phase, tokens
from viewer.games.phasic.palette import HUES
from viewer.games.phasic.signs import draw_letter, draw_phase
from viewer.table.diagram import draw_arrow
from viewer.ui import LEFT, RIGHT, Point, Rect, Ui, theme
from viewer.ui.blocks import Block, column, row, words

_WIDTH, _HEIGHT, _RADIUS, _DISC = 440, 290, 124, 46
_CLEAR_OF_A_DISC = 0.15  # of the way to the next


def ring() -> Block:
    key = [
        row([Block.of(36, 16, _draw_shift_sign), words("A shift", theme.BODY)], theme.GAP),
        row([Block.of(36, 16, _draw_capture_sign), words("Can capture", theme.BODY)], theme.GAP),
    ]
    return row([Block.of(_WIDTH, _HEIGHT, _draw_ring), column(key, theme.GAP)], theme.MARGIN)


def _draw_ring(ui: Ui) -> None:
    panel = ui.layer(Rect(0, 0, _WIDTH, _HEIGHT))
    for a, b in combinations(RING, 2):
        if b in OPPOSED[a]:
            panel.shape([[_on_ring(RING.index(a)), _on_ring(RING.index(b))]], theme.DANGER, 2)
    for index, phase in enumerate(RING):
        for way in (1, -1):
            shares = (0.4, 0.52, 0.64, 1 - _CLEAR_OF_A_DISC)
            draw_arrow(ui, [_on_ring(index + way * it) for it in shares], theme.TEXT, 30)
        _draw_phase(ui, phase)


def _draw_phase(ui: Ui, phase: Phase) -> None:
    """Its disc and, on the outer side, its name over its tokens."""
    disc = Rect.around(_on_ring(RING.index(phase)), _DISC)
    panel, is_left = ui.layer(disc.inset(-80, -20)), disc.centre[0] < _WIDTH / 2
    draw_phase(panel, disc, phase)
    lift = 0.14 * (disc.centre[1] - _HEIGHT / 2)  # clear of the arrows
    label = Rect(disc.x - 72 if is_left else disc.right + 8, disc.y + 2 + lift, 64, 20)
    panel.text(label, str(phase), theme.LABEL, RIGHT if is_left else LEFT)
    for index, token in enumerate(mix := tokens(phase)):
        x = label.right - 21 * (len(mix) - index) + 2 if is_left else label.x + 21 * index
        chip = Rect(x, label.bottom + 2, 19, 19)
        panel.disc(chip, HUES[token])
        draw_letter(panel, chip, token, 0)


def _on_ring(place: float) -> Point:
    at = (
        complex(_WIDTH, _HEIGHT) / 2
        + cmath.rect(_RADIUS, math.tau * (place - 0.5) / len(RING)) * -1j
    )
    return at.real, at.imag


def _draw_shift_sign(ui: Ui) -> None:
    for end in (-7, 43):
        draw_arrow(ui, [(36 - end, 8), (end, 8)], theme.TEXT, 30)


def _draw_capture_sign(ui: Ui) -> None:
    ui.layer(Rect(-2, 0, 40, 16)).shape([[(0, 8), (36, 8)]], theme.DANGER, 2)
