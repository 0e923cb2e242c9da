"""Places to render off screen."""

from panda3d.core import FrameBufferProperties, GraphicsOutput, GraphicsPipe, WindowProperties

from viewer.render.engine import NoDisplay
from viewer.render.nodes import Node
from viewer.ui import Size


def buffer(
    host: GraphicsOutput,
    size: Size,
    camera: Node,
    order: int = -1,
    is_float: bool = False,
    multisamples: int = 0,
) -> GraphicsOutput:
    """A buffer of what a camera sees over nothing, so that its colour is premultiplied."""
    wanted = FrameBufferProperties()
    wanted.set_rgba_bits(*[32 if is_float else 8] * 4)
    wanted.set_float_color(is_float)
    wanted.set_depth_bits(0 if is_float else 24)
    wanted.set_multisamples(multisamples)
    flags = GraphicsPipe.BF_refuse_window | GraphicsPipe.BF_refuse_parasite
    shape = WindowProperties(size=size)
    made = host.get_engine().make_output(
        host.get_pipe(), camera.name, order, wanted, shape, flags, host.get_gsg(), host
    )
    if made is None:
        raise NoDisplay("this graphics driver cannot render off screen")
    made.set_clear_color_active(True)
    made.set_clear_color((0, 0, 0, 0))
    made.set_active(False)
    made.make_display_region().set_camera(camera)
    return made


def render(*buffers: GraphicsOutput) -> None:
    """Render into buffers, which otherwise rest."""
    for each in buffers:
        each.set_active(True)
    buffers[0].get_engine().render_frame()
    for each in buffers:
        each.set_active(False)


def release(*buffers: GraphicsOutput) -> None:
    for each in buffers:
        each.get_engine().remove_window(each)
