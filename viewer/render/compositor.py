"""A window's frame: the backdrop or the world, then the interface's panels."""

from itertools import chain

from panda3d.core import Camera as CameraNode
from panda3d.core import ColorBlendAttrib, NodePath, OrthographicLens, SamplerState, Texture

from viewer.render import nodes
from viewer.render.backdrop import backdrop, rough_backdrop
from viewer.render.nodes import Node
from viewer.render.pace import Frame
from viewer.render.stage import Stage
from viewer.render.textures import texture
from viewer.render.world_view import WorldView
from viewer.ui import Size, Ui
from viewer.ui.strokes import Sheet

_PREMULTIPLIED = ColorBlendAttrib.make(
    ColorBlendAttrib.M_add, ColorBlendAttrib.O_one, ColorBlendAttrib.O_one_minus_incoming_alpha
)
_UNDER_CRACKS = (0.05, 0.04, 0.03, 1)  # where the table is left out


class Compositor:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        stage.engine.output.set_clear_color(_UNDER_CRACKS)
        self._lens = OrthographicLens()
        self._lens.set_near_far(-10, 10)
        if stage.engine.output.get_pipe().get_interface_name() == "DirectX9":
            # Windows's stand-in for OpenGL has its pixels half off its texels, which frays text.
            self._lens.set_film_offset(0.5, -0.5)
        self._backdrop, world, self._panels = map(self._flat_layer, (-20, -10, 10))
        world.set_attrib(_PREMULTIPLIED)
        self._panels.set_attrib(_PREMULTIPLIED)
        self._world = WorldView(stage, world)
        self._size: Size = (0, 0)
        self._laid: tuple[Size, bool] | None = None  # the backdrop's size, and if it is rough
        self._cards: dict[Sheet, list[Node]] = {}
        self._placed: object = None
        self.rest()

    @property
    def pause(self) -> float | None:
        """How long to wait before drawing a better frame. None if this is the best."""
        return self._world.pause

    def prepare(self, ui: Ui, is_hurried: bool) -> None:
        """Set everything up for the engine's next frame."""
        if ui.size != self._size:
            self._size = ui.size
            self._lens.set_film_size(*ui.size)
            self._world.resize(ui.size)
        self._lay_panels(ui)
        self._world.prepare(ui.screen, is_hurried)
        self._lay_backdrop()
        self._stage.engine.output.set_active(True)

    def rest(self) -> None:
        """Make the engine's frames draw nothing until the next `prepare`."""
        self._world.finish()
        self._stage.engine.output.set_active(False)

    def _flat_layer(self, sort: int) -> Node:
        root: Node = NodePath("layer")
        root.set_depth_test(False)
        root.set_depth_write(False)
        region = self._stage.engine.output.make_display_region()
        region.set_sort(sort)
        region.set_camera(root.attach_new_node(CameraNode("flat", self._lens)))
        return root.attach_new_node("content")

    def _lay_backdrop(self) -> None:
        """The backdrop shows only while no game is out, since the table covers it."""
        size, setting = self._size, self._stage.setting
        self._stage.engine.output.set_clear_color_active(bool(setting and setting.base))
        is_rough = self._world.frame is Frame.ROUGH and self._laid != (size, False)
        wanted = (size, is_rough) if setting is None else None
        if wanted != self._laid:
            self._laid = wanted
            nodes.clear(self._backdrop)
            if wanted and is_rough:
                nodes.flat(self._backdrop, rough_backdrop(size))
            elif wanted:
                _card(self._backdrop, texture(backdrop(size), mipmaps=False), size)

    def _lay_panels(self, ui: Ui) -> None:
        placed = ui.sheets()
        if (ui.size, placed) == self._placed:  # far quicker than hashing every sheet
            return
        old, self._cards, self._placed = self._cards, {}, (ui.size, placed)
        for order, (sheet, (x, y)) in enumerate(placed):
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
