import pytest
from panda3d.core import NodePath, Point3, Vec3

from models.geometry.shapes import lathe
from viewer.render import nodes
from viewer.render.materials import IVORY
from viewer.render.ray import Ray


@pytest.mark.parametrize(
    ("x", "y", "distance"),
    [(3, 0.5, 9.8), (3, 1.5, 9), (3.9, 1.5, 9.56), (3.9, 0.5, None), (3, 2.1, None)],
)
def test_a_ray_meets_the_real_shape_and_not_its_box_or_its_shadow(x, y, distance):
    world = NodePath("world")
    mushroom = world.attach_new_node("mushroom")
    profile = [(0, 0), (0.1, 0), (0.1, 0.5), (0.5, 0.5), (0.5, 1), (0, 1)]
    nodes.solid(mushroom, lathe(profile, 48), IVORY)
    nodes.card(mushroom, nodes.soft_spot(), 4, 4)
    mushroom.set_pos_hpr_scale((3, 0, 0), (45, 0, 0), (2, 2, 2))
    found = Ray(Point3(x, y, -10), Vec3(0, 0, 1)).shape(mushroom)
    assert found == pytest.approx(distance, abs=0.02)
