"""A picture of the stage, of any size, whatever the size of the window."""

import math
from itertools import product

from panda3d.core import (
    FrameBufferProperties,
    GraphicsOutput,
    GraphicsPipe,
    Texture,
    WindowProperties,
)
from PIL import Image

from viewer._hud.geometry import Rect, Size
from viewer._hud.ui import Ui
from viewer._stage.backdrop import backdrop
from viewer._stage.engine import NoDisplay
from viewer._stage.stage import Stage

_TILE = 2048  # rendered pixels a side: within every driver's limit, and light on memory


def photograph(stage: Stage, ui: Ui) -> Image.Image:
    """The backdrop, the world as the camera frames it, and `ui`, at the size of `ui`."""
    width, height = ui.size
    factor = 3 if width * height <= 1280 * 720 else 2
    across, down = (math.ceil(side * factor / _TILE) for side in ui.size)
    # The software renderer wants a width that divides by four.
    tile = (math.ceil(width / across / 4) * 4, math.ceil(height / down))
    picture = backdrop(ui.size)
    film = Texture("film")
    buffer = world_buffer(stage, (tile[0] * factor, tile[1] * factor))
    buffer.add_render_texture(film, GraphicsOutput.RTM_copy_ram)
    engine = buffer.get_engine()
    try:
        for x, y in product(range(0, width, tile[0]), range(0, height, tile[1])):
            stage.camera.expose(Rect(*(length / ui.scale for length in (x, y, *tile))))
            engine.render_frame()
            size, data = (film.get_x_size(), film.get_y_size()), film.get_ram_image()
            part = Image.frombytes("RGBa", size, bytes(data), "raw", "BGRa", 0, -1)
            picture.alpha_composite(part.reduce(factor).convert("RGBA"), (x, y))
    finally:
        engine.remove_window(buffer)
        stage.changed = True
    ui.paint_onto(picture)
    return picture.convert("RGB")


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
