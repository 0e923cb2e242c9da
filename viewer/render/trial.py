"""Which quality a clip can afford, where there is no window whose frames could be timed."""

from time import perf_counter

from panda3d.core import GraphicsOutput, Texture

from viewer.render import buffers
from viewer.render.engine import NoDisplay, opengl
from viewer.render.pace import Frame, Pace
from viewer.render.quality import Quality
from viewer.render.stage import Stage
from viewer.ui import Rect

_SCREEN, _RENDERED = Rect(0, 0, 960, 540), (1920, 1080)


def affordable_quality(stage: Stage) -> Quality:
    """Time smooth frames of the world with OpenGL, and judge them as the window would."""
    try:
        buffer = buffers.buffer(opengl(stage.engine), _RENDERED, stage.camera.node)
    except NoDisplay:
        return Quality.DRAFT
    buffer.add_render_texture(Texture("trial"), GraphicsOutput.RTM_copy_ram)  # waits for the GPU
    stage.camera.frame(_SCREEN)
    stage.camera.settle()
    stage.lay_table(_SCREEN)
    pace = Pace()
    while pace.is_on_trial:
        began = perf_counter()
        buffers.render(buffer)
        pace.record(Frame.SMOOTH, perf_counter() - began)
    buffers.release(buffer)
    return Quality.LIT if pace.is_quick else Quality.DRAFT
