"""The passes of a lit frame, and the film on which frames are averaged."""

import numpy as np
from panda3d.core import Camera as CameraNode
from panda3d.core import (
    ColorBlendAttrib,
    GraphicsOutput,
    NodePath,
    OrthographicLens,
    SamplerState,
    Texture,
    Vec4,
)
from PIL import Image

from viewer.render import buffers, grains, nodes, scenery
from viewer.render.engine import NoDisplay, opengl
from viewer.render.lit import programs
from viewer.render.lit.cameras import Cameras
from viewer.render.lit.rig import Rig
from viewer.render.lit.samples import Sample
from viewer.render.nodes import Node
from viewer.render.stage import Stage
from viewer.ui import Rect, Size


class Film:
    """Raises `NoDisplay`, at any time, if the driver turns out to lack something."""

    def __init__(self, stage: Stage, size: Size, is_fine: bool = False) -> None:
        """`is_fine` makes even one frame clean, at a cost that only a GPU can bear."""
        self.is_fine = is_fine
        self.frames = 0  # in the average
        self._stage, self._size = stage, size
        self._host = opengl(stage.engine)
        if not self._host.get_gsg().get_supports_glsl():
            raise NoDisplay("this graphics driver has no shaders")
        self._map_side = 1024 if max(size) <= 1400 else 2048
        self._rig = Rig(stage, self._map_side)
        self._cameras = Cameras(stage.camera.node)
        self._buffers: list[GraphicsOutput] = []
        try:
            self._build()
        except NoDisplay:
            self.close()
            raise

    def close(self) -> None:
        buffers.release(*self._buffers)
        self._rig.close()
        self._cameras.close()

    def clear(self) -> None:
        self.frames = 0

    def add_sample(self, screen: Rect, part: Rect, sample: Sample, is_rough: bool = False) -> None:
        """Add to the average one frame of this part of the screen.

        A rough frame works out the lamps for each vertex, and not for each pixel.
        """
        pixel = part.width / self._size[0]
        self._stage.camera.select_region(
            part.moved(sample.pixel[0] * pixel, sample.pixel[1] * pixel)
        )
        self._rig.place(screen, sample)
        lamps = programs.VERTEX_LAMPS if is_rough else programs.PIXEL_LAMPS
        self._cameras.use_lamps(lamps if self._rig.has_lamps else "")
        self.frames += 1
        share, blend = Vec4(1 / self.frames), ColorBlendAttrib
        self._latest.set_attrib(
            blend.make(blend.M_add, blend.O_constant_color, blend.O_one_minus_constant_color, share)
        )
        self._average.set_clear_color_active(self.frames == 1)

        passes = [self._scene, self._average]
        if self.frames == 1 or sample.key != (0, 0):  # otherwise, nothing has moved
            passes += self._shadows + [self._mirror] * self._rig.has_mirrors
            passes += [self._varnish] * self._stage.shows_table
        buffers.render(*passes)
        self._check(passes)

    def image(self) -> Image.Image:
        """The average, premultiplied."""
        self._host.get_engine().extract_texture_data(self.picture, self._host.get_gsg())
        values = np.asarray(self.picture.get_ram_image()).view(np.float32)
        levels = (values * 255 + 0.5).astype(np.uint8)
        self.picture.clear_ram_image()
        return Image.frombytes("RGBa", self._size, levels.tobytes(), "raw", "BGRa", 0, -1)

    def _build(self) -> None:
        rig, (width, height), side = self._rig, self._size, self._map_side
        key, sky = self._shadows = [
            self._buffer((each, each), self._cameras.casting(camera), -40)
            for camera, each in ((rig.key, side), (rig.sky, side // 2))
        ]
        pores, _ = grains.grain_texture(grains.PORES)
        shared: Node = NodePath("inputs")
        shared.set_shader_inputs(**rig.inputs, roomMap=programs.room_map(), poreMap=pores)
        shared.set_shader_inputs(
            sceneryMap=scenery.reflection(),
            keyDepth=_film_of(key, is_depth=True),
            keyTint=_film_of(key),
            skyDepth=_film_of(sky, is_depth=True),
        )
        self._mirror, self._varnish = (
            self._buffer((width // 2, height // 2), self._cameras.reflecting(shared, is_table), -30)
            for is_table in (False, True)
        )
        for name, each in ("reflections", self._mirror), ("tableReflections", self._varnish):
            shared.set_shader_input(name, blurred := _film_of(each))
            blurred.minfilter = blurred.magfilter = SamplerState.FT_linear
        multisamples = 4 if self.is_fine else 0
        self._scene = self._buffer(
            self._size, self._cameras.seeing(shared, self.is_fine), -20, multisamples=multisamples
        )

        flat, lens = NodePath("flat"), OrthographicLens()
        lens.set_film_size(1, 1)
        lens.set_near_far(-1, 1)
        self._latest = nodes.card(flat, _film_of(self._scene), 1, 1)
        self._latest.set_depth_test(False)
        camera = flat.attach_new_node(CameraNode("average", lens))
        self._average = self._buffer(self._size, camera, -10, is_float=True)
        self.picture = _film_of(self._average)

    def _buffer(
        self, size: Size, camera: Node, order: int, is_float: bool = False, multisamples: int = 0
    ) -> GraphicsOutput:
        self._buffers.append(
            buffers.buffer(self._host, size, camera, order, is_float, multisamples)
        )
        return self._buffers[-1]

    def _check(self, passes: list[GraphicsOutput]) -> None:
        if any(shader.get_error_flag() for shader in self._cameras.shaders):
            raise NoDisplay("this graphics driver cannot compile the shaders")
        if not all(each.is_valid() for each in passes):
            raise NoDisplay("this graphics driver cannot render off screen")
        if not self._average.get_fb_properties().get_float_color():
            raise NoDisplay("this graphics driver has no floating-point buffers")


def _film_of(buffer: GraphicsOutput, is_depth: bool = False) -> Texture:
    film = Texture("film")
    buffer.add_render_texture(
        film, GraphicsOutput.RTM_bind_or_copy, buffer.RTP_depth if is_depth else buffer.RTP_color
    )
    film.minfilter = film.magfilter = SamplerState.FT_nearest
    film.wrap_u = film.wrap_v = SamplerState.WM_clamp
    return film
