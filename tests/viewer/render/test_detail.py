from panda3d.core import NodePath

from models.geometry.shapes import lathe
from viewer.render import nodes
from viewer.render.detail import choose_detail
from viewer.render.materials import IVORY
from viewer.render.quality import Quality


def test_a_fine_mesh_is_made_only_for_a_close_up_and_put_away_after_it():
    world, made = NodePath("world"), []
    profile = [(0, 0), (0.3, 0), (0, 1)]
    coarse, fine = lathe(profile, 8), lathe(profile, 64)
    node = nodes.solid(world, coarse, IVORY, fine=lambda: made.append(1) or fine)
    shown = []
    for pixels, quality in (80, Quality.DRAFT), (80, Quality.LIT), (80, Quality.DRAFT):
        choose_detail(world, pixels, quality)
        shown.append((node.node().get_geom(0).get_primitive(0).get_num_faces(), len(made)))
    few, many = len(coarse.triangles), len(fine.triangles)
    assert shown == [(few, 0), (many, 1), (few, 1)]
