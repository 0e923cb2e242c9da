"""The camera of each pass. Each gives a solid the shader that its tag asks for."""

from collections.abc import Callable

from panda3d.core import (
    AntialiasAttrib,
    BitMask32,
    ColorWriteAttrib,
    CullFaceAttrib,
    NodePath,
    OmniBoundingVolume,
    Shader,
    TransparencyAttrib,
)
from panda3d.core import Camera as CameraNode

from viewer.render import layers, surfaces
from viewer.render.lit import programs
from viewer.render.nodes import Node

_FORCED = 10  # a priority above that of any node's own state


class Cameras:
    def __init__(self, eye: Node) -> None:
        self.shaders: set[Shader] = set()
        self._lens = eye.node().get_lens()
        self._root: Node = eye.attach_new_node("cameras")

    def close(self) -> None:
        self._root.remove_node()

    def seeing(self, inputs: Node, is_fine: bool) -> Node:
        everything, camera = inputs.copy_to(NodePath()), self._at_the_eye()
        if is_fine:
            everything.set_antialias(AntialiasAttrib.M_multisample)
        camera.node().set_initial_state(everything.get_state())
        extra = " FINE" if is_fine else ""
        self._shade(
            camera, layers.LIT, NodePath("solid"), lambda tag: programs.surface(tag + extra)
        )
        return camera

    def reflecting(self, inputs: Node, is_table: bool) -> Node:
        solid, camera = inputs.copy_to(NodePath()), self._at_the_eye()
        solid.set_attrib(CullFaceAttrib.make_reverse())
        camera.node().set_cull_bounds(OmniBoundingVolume())  # things appear where they are not
        shader = programs.surface("REFLECTED IN_TABLE" if is_table else "REFLECTED")
        self._show_only_solids(camera, layers.REFLECTIONS, solid, shader)
        return camera

    def casting(self, camera: Node) -> Node:
        solid: Node = NodePath("solid")
        solid.set_two_sided(True, _FORCED)
        self._show_only_solids(camera, layers.SHADOWS, solid, programs.caster())
        return camera

    def _at_the_eye(self) -> Node:
        return self._root.attach_new_node(CameraNode("lit", self._lens))

    def _show_only_solids(
        self, camera: Node, layer: BitMask32, solid: Node, shader: Shader
    ) -> None:
        other: Node = NodePath("other")
        for state, is_drawn in (other, False), (solid, True):
            channels = ColorWriteAttrib.C_all if is_drawn else ColorWriteAttrib.C_off
            state.set_attrib(ColorWriteAttrib.make(channels), _FORCED)
            state.set_depth_write(is_drawn, _FORCED)
        solid.set_transparency(TransparencyAttrib.M_none, _FORCED)
        camera.node().set_initial_state(other.get_state())
        self._shade(camera, layer, solid, lambda _: shader)

    def _shade(
        self, camera: Node, layer: BitMask32, solid: Node, shader_for: Callable[[str], Shader]
    ) -> None:
        camera.node().set_camera_mask(layer)
        camera.node().set_tag_state_key(surfaces.TAG)
        for tag in programs.FEATURE_SETS:
            solid.set_shader(shader := shader_for(tag))
            camera.node().set_tag_state(tag, solid.get_state())
            self.shaders.add(shader)
