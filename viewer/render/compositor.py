"""A window's frame: the backdrop, then the world, then the interface's panels."""

from itertools import chain

from panda3d.core import Camera as CameraNode
from panda3d.core import (
    ColorBlendAttrib,
    GraphicsOutput,
    NodePath,
    OrthographicLens,
    SamplerState,
    Texture,
)

from viewer.render import nodes
from viewer.render.backdrop import backdrop, rough_backdrop
from viewer.render.engine import NoDisplay
from viewer.render.image import world_buffer
from viewer.render.nodes import Node
from viewer.render.stage import Stage
from viewer.render.textures import texture
from viewer.ui import Size, Ui
from viewer.ui.strokes import Sheet

_SOFTWARE_DRIVERS = ("llvmpipe", "softpipe", "swrast", "software", "gdi generic", "basic render")
_MOST_SMOOTHED_PIXELS = 3440 * 1440  # past this, pixels are too small to need it
_PREMULTIPLIED = ColorBlendAttrib.make(
    ColorBlendAttrib.M_add, ColorBlendAttrib.O_one, ColorBlendAttrib.O_one_minus_incoming_alpha
)


class Compositor:
    """Smooths edges by rendering the world at twice the size, and only when it has changed.

    With no GPU that is slow, so a change is first shown by a rough frame, rendered directly.
    """

    def __init__(self, stage: Stage) -> None:
        self.is_rough = False  # whether a smooth frame is still owed
        self._stage = stage
        window = stage.engine.output
        window.set_clear_color_active(False)
        driver = window.get_gsg().get_driver_renderer().lower()
        self._is_slow = any(name in driver for name in _SOFTWARE_DRIVERS)
        self._lens = OrthographicLens()
        self._lens.set_near_far(-10, 10)
        behind, self._panels = self._flat_layer(-10), self._flat_layer(10)
        self._rough, self._smooth = (behind.attach_new_node(it) for it in ("rough", "smooth"))
        self._panels.set_attrib(_PREMULTIPLIED)
        self._direct = window.make_display_region()
        self._direct.set_camera(stage.camera.node)
        self._size: Size = (0, 0)
        self._buffer: GraphicsOutput | None = None
        self._cards: dict[Sheet, list[Node]] = {}
        self.rest()

    def prepare(self, ui: Ui, is_hurried: bool) -> None:
        """Set everything up for the engine's next frame."""
        stage = self._stage
        if ui.size != self._size:
            self._resize(ui.size)
        stage.camera.expose(ui.screen)
        is_stale = stage.take_render_request() or self.is_rough
        if is_stale:
            stage.tabletop.spread(stage.camera.node)
        self.is_rough = is_stale and is_hurried and self._is_slow
        if not self.is_rough and not self._smooth.get_num_children():
            self._fill_smooth_layer()
        (self._rough if self.is_rough else self._smooth).show()
        (self._smooth if self.is_rough else self._rough).hide()
        if stage.tabletop.height is not None:
            self._rough.hide()
        self._direct.set_active(self.is_rough or self._buffer is None)
        if self._buffer is not None:
            self._buffer.set_active(is_stale and not self.is_rough)
        self._lay_panels(ui)
        stage.engine.output.set_active(True)

    def rest(self) -> None:
        """Make the engine's frames draw nothing until the next `prepare`."""
        self._stage.engine.output.set_active(False)
        if self._buffer is not None:
            self._buffer.set_active(False)

    def _flat_layer(self, sort: int) -> Node:
        root: Node = NodePath("layer")
        root.set_depth_test(False)
        root.set_depth_write(False)
        region = self._stage.engine.output.make_display_region()
        region.set_sort(sort)
        region.set_camera(root.attach_new_node(CameraNode("flat", self._lens)))
        return root.attach_new_node("content")

    def _resize(self, size: Size) -> None:
        self._size = size
        self._stage.request_render()
        self._lens.set_film_size(*size)
        nodes.clear(self._smooth)
        nodes.clear(self._rough)
        nodes.flat(self._rough, rough_backdrop(size))
        if self._buffer is not None:
            self._buffer.get_engine().remove_window(self._buffer)
            self._buffer = None

    def _fill_smooth_layer(self) -> None:
        """Set up the supersampling buffer, unless it is needless or the driver refuses."""
        width, height = size = self._size
        _card(self._smooth, texture(backdrop(size), mipmaps=False), size).set_bin("fixed", 0)
        is_opengl = self._stage.engine.output.get_gsg().is_hardware()
        if width * height > _MOST_SMOOTHED_PIXELS or not is_opengl:
            return
        try:
            self._buffer = world_buffer(self._stage, (2 * width, 2 * height))
        except NoDisplay:
            return
        film = Texture("world")
        film.set_minfilter(SamplerState.FT_linear)  # at exactly half size, a box filter
        self._buffer.add_render_texture(film, GraphicsOutput.RTM_bind_or_copy)
        world = nodes.card(self._smooth, film, width, height)
        world.set_attrib(_PREMULTIPLIED)
        world.set_bin("fixed", 1)

    def _lay_panels(self, ui: Ui) -> None:
        old, self._cards = self._cards, {}
        for order, (sheet, (x, y)) in enumerate(ui.sheets()):
            if spares := old.get(sheet):
                card = spares.pop()
            else:
                card = _card(self._panels, texture(sheet.painted(), mipmaps=False), sheet.size)
            width, height = sheet.size
            card.set_pos(x + (width - ui.size[0]) / 2, (ui.size[1] - height) / 2 - y, 0)
            card.set_bin("fixed", order)
            self._cards.setdefault(sheet, []).append(card)
        for card in chain(*old.values()):
            card.remove_node()


def _card(parent: Node, picture: Texture, size: Size) -> Node:
    """A screen card drawn pixel for pixel, which is also the cheapest way."""
    picture.set_minfilter(SamplerState.FT_nearest)
    picture.set_magfilter(SamplerState.FT_nearest)
    return nodes.card(parent, picture, *size)
