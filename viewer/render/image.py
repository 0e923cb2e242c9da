"""Pictures of the stage, of any size and quality, whatever the size of the window."""

import math
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from itertools import product
from typing import Self, TypeAlias

from panda3d.core import GraphicsOutput, Texture
from PIL import Image

from viewer.render import buffers, grains
from viewer.render.backdrop import backdrop
from viewer.render.detail import choose_detail
from viewer.render.engine import NoDisplay
from viewer.render.lit.film import Film
from viewer.render.lit.samples import sample
from viewer.render.nodes import Node
from viewer.render.quality import Quality
from viewer.render.stage import Stage
from viewer.ui import Rect, Size, Ui
from viewer.ui.strokes import Sheet

# Given the steps of some work and their number, it takes them all and shows how far it is.
Progress: TypeAlias = Callable[[Iterable[None], int], Iterable[None]]

_TILE = 2048  # rendered pixels a side: within every driver's limit, and light on memory
_FRAMES = {Quality.DRAFT: 1, Quality.LIT: 5, Quality.PHOTO: 42}


class ImageRenderer:
    """Renders the world in tiles, and lays the interface over it.

    To smooth edges, `draft` renders `factor` times too large, and the others average frames.
    """

    def __init__(
        self,
        stage: Stage,
        size: Size,
        factor: int = 2,
        transparent: bool = False,
        quality: Quality = Quality.DRAFT,
        blurs: bool = False,
    ) -> None:
        self.picture = Image.new("RGBA", (0, 0))  # the last that was rendered
        self._stage, self._size, self._factor = stage, size, factor
        self._transparent, self._quality, self._blurs = transparent, quality, blurs
        self._film: Film | None = None
        self._buffer: GraphicsOutput | None = None
        self._painted: dict[Sheet, Image.Image] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        if self._film is not None:
            self._film.close()
        if self._buffer is not None:
            buffers.release(self._buffer)
        self._film = self._buffer = None
        self._stage.request_render()

    @property
    def steps(self) -> int:
        return len(self._corners()) * _FRAMES[self._quality]

    def take(self, ui: Ui, with_world: bool = True) -> Image.Image:
        deque(self.render_in_steps(ui, with_world), 0)
        return self.picture

    def render_in_steps(self, ui: Ui, with_world: bool = True) -> Iterator[None]:
        """Make `picture`, pausing after each of the `steps`."""
        has_table = with_world and self._stage.setting is not None
        is_bare = self._transparent or has_table
        picture = Image.new("RGBA", self._size) if is_bare else backdrop(self._size)
        if with_world and self._quality is not Quality.DRAFT:
            try:
                yield from self._paint_world(ui, picture)
            except NoDisplay as trouble:
                self._stage.warn_of_draft(trouble)
                self.close()
                self._quality = Quality.DRAFT
                yield from self.render_in_steps(ui)
                return
        elif with_world:
            yield from self._paint_world(ui, picture)
        before, self._painted = self._painted, {}
        for sheet, corner in ui.sheets():
            self._painted[sheet] = before.get(sheet) or sheet.image()
            picture.alpha_composite(self._painted[sheet], corner)
        self.picture = picture if self._transparent else picture.convert("RGB")

    def _tile(self) -> Size:
        factor = self._factor if self._quality is Quality.DRAFT else 1
        across, down = (math.ceil(side * factor / _TILE) for side in self._size)
        # The software renderer wants a width that divides by four.
        return math.ceil(self._size[0] / across / 4) * 4, math.ceil(self._size[1] / down)

    def _corners(self) -> list[tuple[int, int]]:
        (width, height), (across, down) = self._size, self._tile()
        return list(product(range(0, width, across), range(0, height, down)))

    def _paint_world(self, ui: Ui, picture: Image.Image) -> Iterator[None]:
        grains.blend_texels(True)
        choose_detail(self._stage.world, self._stage.camera.square_size * ui.scale, self._quality)
        for corner in self._corners():
            part = Rect(*(length / ui.scale for length in (*corner, *self._tile())))
            if self._quality is Quality.DRAFT:
                self._stage.lay_table(ui.screen, not self._transparent)
                picture.alpha_composite(self._draft(part).convert("RGBA"), corner)
                yield
                continue
            film = self._film = self._film or Film(self._stage, self._tile())
            film.clear()
            for index in range(_FRAMES[self._quality]):
                self._stage.lay_table(ui.screen, not self._transparent)
                is_photo = self._quality is Quality.PHOTO
                film.add_sample(ui.screen, part, sample(index, is_photo, self._blurs))
                yield
            picture.alpha_composite(film.image().convert("RGBA"), corner)

    def _draft(self, part: Rect) -> Image.Image:
        stage, (width, height) = self._stage, self._tile()
        size = width * self._factor, height * self._factor
        if self._buffer is None:
            self._buffer = buffers.buffer(stage.engine.output, size, stage.camera.node)
            self._buffer.add_render_texture(Texture("film"), GraphicsOutput.RTM_copy_ram)
        stage.camera.select_region(part)
        shadows = _shadows_on_table(stage) if self._transparent else []
        for shadow in shadows:
            shadow.hide()
        buffers.render(self._buffer)
        for shadow in shadows:
            shadow.show()
        data = bytes(self._buffer.get_texture().get_ram_image())
        return Image.frombytes("RGBa", size, data, "raw", "BGRa", 0, -1).reduce(self._factor)


def _shadows_on_table(stage: Stage) -> list[Node]:
    """With no table to fall on, they would be a grey fog."""
    top = stage.setting.ground + 0.05 if stage.setting else -math.inf
    shadows = stage.world.find_all_matches("**/shadow")
    return [it for it in shadows if it.get_y(stage.world) < top and not it.is_hidden()]


def renderer_for(stage: Stage, ui: Ui, quality: Quality, blurs: bool = False) -> ImageRenderer:
    factor = 3 if math.prod(ui.size) <= 1280 * 720 else 2
    return ImageRenderer(stage, ui.size, factor, ui.is_cut_out, quality, blurs)


def render_image(stage: Stage, ui: Ui, quality: Quality | None = None) -> Image.Image:
    """One picture at the size of `ui`, by default in the quality that the window shows."""
    with renderer_for(stage, ui, quality or stage.quality) as renderer:
        return renderer.take(ui)
