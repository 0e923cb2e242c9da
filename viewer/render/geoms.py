"""Meshes as the engine's geometry."""

from functools import cache
from weakref import WeakKeyDictionary

import numpy as np
from panda3d.core import (
    Geom,
    GeomTriangles,
    GeomVertexArrayFormat,
    GeomVertexData,
    GeomVertexFormat,
)

from models.geometry.mesh import Floats, Mesh

# A grain runs through a mesh at a slant, so that it shows on the top and on every side.
_GRAIN_AXES = np.array([(1, 0), (0.6, 0.9), (0, 1)])

_geoms: WeakKeyDictionary[Mesh, Geom] = WeakKeyDictionary()


def geom(mesh: Mesh) -> Geom:
    if mesh not in _geoms:
        _geoms[mesh] = mapped_geom(mesh, mesh.vertices @ _GRAIN_AXES)
    return _geoms[mesh]


def mapped_geom(mesh: Mesh, texture_places: Floats) -> Geom:
    data = GeomVertexData("mesh", _format(), Geom.UH_static)
    columns = [mesh.vertices, mesh.normals, mesh.colours.clip(0, 1), texture_places]
    data.modify_array_handle(0).copy_data_from(np.hstack(columns, dtype=np.float32).tobytes())

    triangles = GeomTriangles(Geom.UH_static)
    triangles.set_index_type(Geom.NT_uint32)
    # In a left-handed space, a face that points outward winds clockwise. Panda wants the opposite.
    indices = mesh.triangles[:, ::-1].astype(np.uint32)
    triangles.modify_vertices().modify_handle().copy_data_from(indices.tobytes())
    made = Geom(data)
    made.add_primitive(triangles)
    return made


@cache
def _format() -> GeomVertexFormat:
    layout = GeomVertexArrayFormat()
    layout.add_column("vertex", 3, Geom.NT_float32, Geom.C_point)
    layout.add_column("normal", 3, Geom.NT_float32, Geom.C_normal)
    layout.add_column("color", 4, Geom.NT_float32, Geom.C_color)
    layout.add_column("texcoord", 2, Geom.NT_float32, Geom.C_texcoord)
    return GeomVertexFormat.register_format(layout)
