"""In a small picture a base's own letter is a blur, so a legible one is printed over it."""

from collections.abc import Iterable

from panda3d.core import Point3

from rules.games.phasic.phases import Phase
from viewer.games.phasic.palette import HUES, letter
from viewer.render.camera import Camera
from viewer.ui import CENTRE, Rect, Ui, theme

# In pixels
_CELLS = 16, 44  # with narrower cells the labels would hide the pieces; wider ones need none
_WIDTH, _HEIGHT, _TYPE, _DROP = 13, 11, 12, 2


def draw_phase_labels(ui: Ui, camera: Camera, bases: Iterable[tuple[Point3, Phase]]) -> None:
    scale = ui.scale
    if ui.fixed_scale is None or not _CELLS[0] <= camera.square_size * scale < _CELLS[1]:
        return
    style = theme.Style(_TYPE / scale, "Bold", theme.INK)
    for (x, y), phase in sorted(((camera.project(at), it) for at, it in bases), key=_height):
        left, top = round(x * scale - _WIDTH / 2), round(y * scale - _HEIGHT / 2) + _DROP
        rect = Rect(*(length / scale for length in (left, top, _WIDTH, _HEIGHT)))
        panel = ui.layer(rect)
        panel.disc(rect, HUES[phase])
        panel.text(rect.inset(-rect.width, 0), letter(phase), style, CENTRE)


def _height(label: tuple[tuple[float, float], Phase]) -> float:
    return label[0][1]
