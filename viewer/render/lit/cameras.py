"""The camera of each pass. Each gives a solid the shader that its tag asks for."""

from collections.abc import Callable
from functools import partial
from itertools import product
from typing import TypeAlias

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

_ShaderFor: TypeAlias = Callable[[str, str], Shader]  # from a tag, and the feature for lamps

_FORCED = 10  # a priority above that of any node's own state


class Cameras:
    def __init__(self, eye: Node) -> None:
        self.shaders: set[Shader] = set()
        self._lens = eye.node().get_lens()
        self._root: Node = eye.attach_new_node("cameras")
        self._shaded: list[tuple[Node, Node, _ShaderFor]] = []
        self._lamps: str | None = None

    def close(self) -> None:
        self._root.remove_node()

    def use_lamps(self, feature: str) -> None:
        """Give out the shaders. With no GPU, even a loop over no lamps is a quarter of a frame."""
        if feature == self._lamps:
            return
        self._lamps = feature
        for (camera, solid, shader_for), tag in product(self._shaded, programs.FEATURE_SETS):
            solid.set_shader(shader := shader_for(tag, feature))
            camera.node().set_tag_state(tag, solid.get_state())
            self.shaders.add(shader)

    def seeing(self, inputs: Node, is_fine: bool) -> Node:
        everything, camera = inputs.copy_to(NodePath()), self._at_the_eye()
        if is_fine:
            everything.set_antialias(AntialiasAttrib.M_multisample)
        camera.node().set_initial_state(everything.get_state())
        shader_for = partial(_surface, "FINE" if is_fine else "")
        self._shade(camera, layers.LIT, NodePath("solid"), shader_for)
        return camera

    def reflecting(self, inputs: Node, is_table: bool) -> Node:
        solid, camera = inputs.copy_to(NodePath()), self._at_the_eye()
        solid.set_attrib(CullFaceAttrib.make_reverse())
        camera.node().set_cull_bounds(OmniBoundingVolume())  # things appear where they are not
        kind = "REFLECTED IN_TABLE" if is_table else "REFLECTED"

        def shader_for(_: str, lamps: str) -> Shader:
            return _surface(kind, lamps * (lamps != programs.VERTEX_LAMPS))  # too faint to miss

        layer = layers.IN_TABLE if is_table else layers.IN_FLOORS
        self._show_only_solids(camera, layer, solid, shader_for)
        return camera

    def casting(self, camera: Node) -> Node:
        solid: Node = NodePath("solid")
        solid.set_two_sided(True, _FORCED)
        self._show_only_solids(camera, layers.SHADOWS, solid, lambda *_: programs.caster())
        return camera

    def _at_the_eye(self) -> Node:
        return self._root.attach_new_node(CameraNode("lit", self._lens))

    def _show_only_solids(
        self, camera: Node, layer: BitMask32, solid: Node, shader_for: _ShaderFor
    ) -> None:
        other: Node = NodePath("other")
        for state, is_drawn in (other, False), (solid, True):
            channels = ColorWriteAttrib.C_all if is_drawn else ColorWriteAttrib.C_off
            state.set_attrib(ColorWriteAttrib.make(channels), _FORCED)
            state.set_depth_write(is_drawn, _FORCED)
        solid.set_transparency(TransparencyAttrib.M_none, _FORCED)
        camera.node().set_initial_state(other.get_state())
        self._shade(camera, layer, solid, shader_for)

    def _shade(self, camera: Node, layer: BitMask32, solid: Node, shader_for: _ShaderFor) -> None:
        camera.node().set_camera_mask(layer)
        camera.node().set_tag_state_key(surfaces.TAG)
        self._shaded.append((camera, solid, shader_for))


def _surface(*features: str) -> Shader:
    return programs.surface(" ".join(features))
