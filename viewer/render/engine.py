"""Starting Ursina quietly and safely, with a window or without. It can start only once."""

import contextlib
import io
import os
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import ursina
from panda3d.core import (
    ATS_none,
    FrameBufferProperties,
    GraphicsOutput,
    GraphicsPipe,
    GraphicsPipeSelection,
    Texture,
    WindowProperties,
    load_prc_file_data,
)

from rules.core import OddboardError
from viewer.render.nodes import Node
from viewer.ui import Size

_QUIET = """
model-cache-dir
print-pipe-types 0
notify-level fatal
default-directnotify-level error
textures-power-2 none
loader-support-entry-points false
"""
# The usual 5,000 entries would keep the shapes of games long closed. A frame needs under 1,000.
_FRUGAL = "geom-cache-size 1000\n"
# By default a frame is shown only as the next begins, and an idle window has no next frame.
_WINDOWED = """
window-title Oddboard
auto-flip 1
"""
_HEADLESS = """
display none
load-display p3tinydisplay TinyOffscreenGraphicsPipe
audio-library-name null
"""


class NoDisplay(OddboardError):
    """There is nothing to draw on."""


@dataclass(frozen=True, eq=False)
class Engine:
    app: Any  # Ursina, which has no types
    output: GraphicsOutput
    world: ursina.Entity
    camera: Node


_running: list[Engine] = []


def headless() -> Engine:
    """The software renderer, which needs no display and gives the same bytes every time."""
    if not _running:
        help_ = "cannot start the renderer; on Linux it needs libX11 (Debian: libx11-6)"
        _running.append(_start((64, 64), "offscreen", _HEADLESS, help_))
    return _running[0]


def window(size: Size) -> Engine:
    help_ = "cannot open a window: the display does not answer, or offers no OpenGL"
    if sys.platform.startswith("linux") and not os.environ.get("DISPLAY"):
        raise NoDisplay("cannot open a window: there is no display (DISPLAY is not set)")
    _running.append(_start(size, "onscreen", _WINDOWED, help_))
    return _running[0]


def opengl(engine: Engine) -> GraphicsOutput:
    """An output with OpenGL: the engine's own, or else one that needs no display."""
    if engine.output.get_gsg().is_hardware():
        return engine.output
    if output := _hidden_opengl(engine):
        return output
    packages = " (Debian: libegl1, libegl-mesa0)" * sys.platform.startswith("linux")
    raise NoDisplay(f"there is no OpenGL{packages}")


@cache
def _hidden_opengl(engine: Engine) -> GraphicsOutput | None:
    os.environ.setdefault("EGL_PLATFORM", "surfaceless")
    module = "p3headlessgl" if sys.platform.startswith("linux") else "pandagl"
    with _silenced():
        pipe = GraphicsPipeSelection.get_global_ptr().make_module_pipe(module)
        if pipe is None or not pipe.is_valid():
            return None
        wanted, shape = FrameBufferProperties(), WindowProperties(size=(16, 16))
        wanted.set_rgba_bits(8, 8, 8, 8)
        output = engine.output.get_engine().make_output(
            pipe, "opengl", 0, wanted, shape, GraphicsPipe.BF_refuse_window
        )
        engine.output.get_engine().open_windows()
    if output is None or not output.is_valid():
        return None
    output.set_active(False)
    Texture.set_textures_power_2(ATS_none)  # the software renderer had buffers padded
    return output


def _start(size: Size, kind: str, settings: str, help_: str) -> Engine:
    load_prc_file_data("", _QUIET + _FRUGAL + settings)
    with _silenced():
        # Its developer's menus are slow to build even when hidden. Resizing needs only their root.
        ursina.window.make_editor_gui = lambda: None
        # A listed entity that is made before the app would slowly inspect the call stack.
        ursina.window.editor_ui = ursina.Entity(add_to_scene_entities=False)
        try:
            app = ursina.Ursina(
                title="Oddboard",
                icon="",
                borderless=False,
                development_mode=False,
                size=size,
                window_type=kind,
            )
        except Exception as error:  # Panda3D raises nothing more precise
            raise NoDisplay(help_) from error
    # We draw our own interface and do our own picking, so none of Ursina's should cost a frame.
    ursina.application.print_info = False
    ursina.mouse.enabled = False
    for task in ("update", "dataLoop", "collisionLoop", "ivalLoop", "resetPrevTransform"):
        app.taskMgr.remove(task)
    for region in app.win.get_display_regions():
        region.set_active(False)
    world = ursina.Entity(name="world")
    world.set_fog_off()  # Ursina's is too thin to see, but costs time at every pixel
    return Engine(app, app.win, world, ursina.camera.attach_new_node("rig"))


@contextlib.contextmanager
def _silenced() -> Iterator[None]:
    """Ursina prints as it starts, and the sound and graphics drivers write straight to stderr."""
    sys.stderr.flush()
    stderr = os.dup(2)
    try:
        with Path(os.devnull).open("wb") as nowhere, contextlib.redirect_stdout(io.StringIO()):
            os.dup2(nowhere.fileno(), 2)
            yield
    finally:
        os.dup2(stderr, 2)
        os.close(stderr)
