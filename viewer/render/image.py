"""Pictures of the stage, of any size, whatever the size of the window."""

import math
from itertools import product
from typing import Self

from panda3d.core import (
    FrameBufferProperties,
    GraphicsOutput,
    GraphicsPipe,
    Texture,
    WindowProperties,
)
from PIL import Image

from viewer.render.backdrop import backdrop
from viewer.render.engine import NoDisplay
from viewer.render.stage import Stage
from viewer.ui import Rect, Size, Ui
from viewer.ui.strokes import Sheet

_TILE = 2048  # rendered pixels a side: within every driver's limit, and light on memory


class ImageRenderer:
    """Renders the world `factor` times too large, in tiles, and lays the interface over it."""

    def __init__(self, stage: Stage, size: Size, factor: int, transparent: bool = False) -> None:
        self._stage = stage
        self._factor = factor
        self._ground = Image.new("RGBA", size) if transparent else backdrop(size)
        self._mode = "RGBA" if transparent else "RGB"
        across, down = (math.ceil(side * factor / _TILE) for side in size)
        # The software renderer wants a width that divides by four.
        self._tile = math.ceil(size[0] / across / 4) * 4, math.ceil(size[1] / down)
        self._film = Texture("film")
        self._buffer = world_buffer(stage, (self._tile[0] * factor, self._tile[1] * factor))
        self._buffer.add_render_texture(self._film, GraphicsOutput.RTM_copy_ram)
        self._painted: dict[Sheet, Image.Image] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._buffer.get_engine().remove_window(self._buffer)
        self._stage.request_render()

    def take(self, ui: Ui, with_world: bool = True) -> Image.Image:
        picture, (width, height) = self._ground.copy(), self._tile
        self._stage.camera.expose(ui.screen)
        self._stage.tabletop.spread(self._stage.camera.node)
        if self._mode == "RGBA":
            self._stage.tabletop.clear()
        corners = product(range(0, picture.width, width), range(0, picture.height, height))
        for x, y in corners if with_world else ():
            part = Rect(*(length / ui.scale for length in (x, y, width, height)))
            picture.alpha_composite(self._render(part), (x, y))
        before, self._painted = self._painted, {}
        for sheet, corner in ui.sheets():
            self._painted[sheet] = before.get(sheet) or sheet.image()
            picture.alpha_composite(self._painted[sheet], corner)
        return picture.convert(self._mode)

    def _render(self, part: Rect) -> Image.Image:
        self._stage.camera.expose(part)
        self._buffer.get_engine().render_frame()
        size, data = (self._film.get_x_size(), self._film.get_y_size()), self._film.get_ram_image()
        large = Image.frombytes("RGBa", size, bytes(data), "raw", "BGRa", 0, -1)
        return large.reduce(self._factor).convert("RGBA")


def render_image(stage: Stage, ui: Ui, with_world: bool = True) -> Image.Image:
    """One picture at the size of `ui`, of the world as the camera frames it."""
    factor = 3 if math.prod(ui.size) <= 1280 * 720 else 2
    with ImageRenderer(stage, ui.size, factor, ui.is_cut_out) as renderer:
        return renderer.take(ui, with_world)


def world_buffer(stage: Stage, size: Size) -> GraphicsOutput:
    """An offscreen buffer that renders the world over nothing, so its colour is premultiplied."""
    host = stage.engine.output
    wanted = FrameBufferProperties()
    wanted.set_rgba_bits(8, 8, 8, 8)
    wanted.set_depth_bits(24)
    flags = GraphicsPipe.BF_refuse_window | GraphicsPipe.BF_refuse_parasite
    buffer = host.get_engine().make_output(
        host.get_pipe(),
        "world",
        -1,
        wanted,
        WindowProperties(size=size),
        flags,
        host.get_gsg(),
        host,
    )
    if buffer is None:
        raise NoDisplay("this graphics driver cannot render off screen")
    buffer.set_clear_color_active(True)
    buffer.set_clear_color((0, 0, 0, 0))
    buffer.make_display_region().set_camera(stage.camera.node)
    return buffer
