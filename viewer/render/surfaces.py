"""A material as the state of a node: a matcap for `draft`, and numbers for the shaders."""

from functools import cache

import numpy as np
from panda3d.core import NodePath, RenderState, TexGenAttrib, TextureStage, Vec2, Vec3, Vec4

from viewer.render import room
from viewer.render.grains import grain_texture, lit_sampler
from viewer.render.matcaps import matcap
from viewer.render.materials import MOST_FACETS, Material

TAG = "surface"  # its value names the features of the shader that a node needs
_GRAIN = TextureStage("grain")
_GRAIN.set_sort(1)


def features(material: Material) -> str:
    if material.facets:
        return "SOLID FACETED"
    wanted = {
        "GRAIN": material.grain,
        "RELIEF": material.grain and material.grain.relief,
        "MIRROR": material.is_mirror,
        "TRANSLUCENT": material.is_translucent,
    }
    return " ".join(["SOLID", *(name for name, is_wanted in wanted.items() if is_wanted)])


@cache
def state(material: Material) -> RenderState:
    holder, colour = NodePath("state"), np.array(material.colour.floats[:3])
    holder.set_tex_gen(TextureStage.get_default(), TexGenAttrib.M_eye_sphere_map)
    holder.set_texture(matcap(material))
    if grain := material.grain:
        picture, gain = grain_texture(grain)
        holder.set_texture(_GRAIN, picture)
        holder.set_tex_scale(_GRAIN, 1 / grain.span)
        holder.set_shader_input("grainMap", picture, lit_sampler(picture))
        holder.set_shader_inputs(
            grainGain=Vec3(*gain), grainShape=Vec2(1 / grain.span, grain.relief)
        )
    if material.facets:
        unused = [(0, 1, 0, 99)] * (MOST_FACETS - len(material.facets))
        holder.set_shader_input("facets", [Vec4(*it) for it in (*material.facets, *unused)])
    holder.set_shader_inputs(
        colour=Vec4(Vec3(*colour**room.GAMMA), material.opacity),
        finish=Vec4(material.roughness, material.metal, material.coat, material.gloss),
        extras=Vec4(material.glow, material.rim, material.is_signal, material.is_translucent),
    )
    return holder.get_state()
