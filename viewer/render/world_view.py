"""The world, as the window shows it: rough, smooth or lit, and rendered only when it changes."""

import time

from panda3d.core import GraphicsOutput, SamplerState, Texture

from viewer.render import buffers, grains, nodes
from viewer.render.detail import choose_detail
from viewer.render.engine import NoDisplay
from viewer.render.lit.film import Film
from viewer.render.lit.samples import sample
from viewer.render.nodes import Node
from viewer.render.pace import Frame, Pace
from viewer.render.quality import Quality
from viewer.render.stage import Stage
from viewer.ui import Rect, Size

_MOST_SMOOTHED_PIXELS = 3440 * 1440  # past this, pixels are too small to need it
_PAUSE = 0.15  # a slow frame waits this long for the player to stop
_QUICK_REFINEMENT, _SLOW_REFINEMENT = 16, 4  # how many lit frames make a still picture


class WorldView:
    def __init__(self, stage: Stage, layer: Node) -> None:
        """`layer` is drawn over the whole window, in pixels, and blends premultiplied colour."""
        self.frame = Frame.ROUGH  # the kind that is on screen
        self._stage, self._layer, self._pace = stage, layer, Pace()
        self._direct = stage.engine.output.make_display_region()
        self._direct.set_camera(stage.camera.node)
        self._size: Size = (0, 0)
        self._can_smooth = stage.engine.output.get_gsg().is_hardware()
        self._buffer: GraphicsOutput | None = None
        self._film: Film | None = None
        self._was_rough = False
        self._began: float | None = None

    @property
    def pause(self) -> float | None:
        """How long to wait before drawing a better frame. None if this is the best."""
        pace = self._pace
        if self.frame is not self._choose(is_hurried=False):
            return 0 if pace.is_quick else _PAUSE
        if self._film is not None:
            most, pause = (
                (_QUICK_REFINEMENT, 0)
                if pace.is_bearable(self.frame)
                else (_SLOW_REFINEMENT, _PAUSE)
            )
            return pause if self._film.frames < most else None
        return _PAUSE if pace.is_on_trial and self._stage.setting is not None else None

    def resize(self, size: Size) -> None:
        self._size = size
        self._release()
        self._stage.request_render()

    def prepare(self, screen: Rect, is_hurried: bool) -> None:
        """Render whatever the window's next frame needs."""
        stage, began = self._stage, time.perf_counter()
        has_changed = stage.take_render_request()
        improves = self.pause is not None and (not is_hurried or self._pace.is_quick)
        if not (has_changed or improves or self._direct.is_active()):
            return
        stage.lay_table(screen, is_whole=False)
        self.frame = self._choose(is_hurried)
        grains.blend_texels(self.frame is not Frame.ROUGH or not stage.moving)
        square_pixels = stage.camera.square_size * stage.engine.output.get_x_size() / screen.width
        # Plain lit frames are for slow machines, which can afford fine detail only at rest.
        is_strained = self.frame is Frame.LIT and stage.moving
        detail = Quality.DRAFT if is_strained else self.frame.quality
        has_changed |= choose_detail(stage.world, square_pixels, detail)
        if self.frame.quality is Quality.LIT:
            try:
                self._light(screen, has_changed, is_strained)
            except NoDisplay as trouble:
                stage.warn_of_draft(trouble)
                self._pace.give_up_light()
                self.frame = self._choose(is_hurried)
        if self.frame.quality is Quality.DRAFT and self._film is not None:
            self._release()
        is_direct = self.frame is Frame.ROUGH or (self.frame is Frame.SMOOTH and not self._smooth())
        self._direct.set_active(is_direct)
        (self._layer.hide if is_direct else self._layer.show)()
        stage.note_quality(self.frame.quality)
        self._began = began if stage.setting is not None else None

    def finish(self) -> None:
        """Note that the frame is on screen."""
        if self._began is not None:
            self._pace.record(self.frame, time.perf_counter() - self._began)
        self._began = None

    def _choose(self, is_hurried: bool) -> Frame:
        is_bare = self._stage.setting is None
        return self._pace.choose(Quality.DRAFT if is_bare else self._stage.wanted, is_hurried)

    def _light(self, screen: Rect, has_changed: bool, is_rough: bool) -> None:
        is_fine = self.frame is Frame.FINE
        if self._film is None or self._film.is_fine != is_fine:
            self._release()
            self._film = Film(self._stage, self._size, is_fine)
            nodes.card(self._layer, self._film.picture, *self._size)
        if has_changed or self._was_rough:
            self._film.clear()
        self._was_rough = is_rough
        self._film.add_sample(screen, screen, sample(self._film.frames), is_rough)

    def _smooth(self) -> bool:
        """Render at twice the size. Returns False if that is needless, or the driver refuses."""
        stage, (width, height) = self._stage, self._size
        if not self._can_smooth or width * height > _MOST_SMOOTHED_PIXELS:
            return False
        if self._buffer is None:
            try:
                size = 2 * width, 2 * height
                self._buffer = buffers.buffer(stage.engine.output, size, stage.camera.node)
            except NoDisplay:
                self._can_smooth = False
                return False
            picture = Texture("world")
            picture.set_minfilter(SamplerState.FT_linear)  # at exactly half size, a box filter
            self._buffer.add_render_texture(picture, GraphicsOutput.RTM_bind_or_copy)
            nodes.card(self._layer, picture, width, height)
        buffers.render(self._buffer)
        return True

    def _release(self) -> None:
        nodes.clear(self._layer)
        if self._buffer is not None:
            buffers.release(self._buffer)
        if self._film is not None:
            self._film.close()
        self._buffer = self._film = None
