"""Levels of detail: a solid may have a fine mesh, which is made only once it would show."""

from collections.abc import Callable
from typing import Any

from panda3d.core import NodePath

from models.geometry.mesh import Mesh
from viewer.render.geoms import geom
from viewer.render.quality import Quality

_TAG, _ANY_FINE = "detail", "any-fine"
# The pixels across a square from which facets show. Lit highlights give them away sooner.
_CLOSE = {Quality.DRAFT: 150, Quality.LIT: 60, Quality.PHOTO: 40}


def offer_fine_mesh(node: "NodePath[Any]", coarse: Mesh, fine: Callable[[], Mesh]) -> None:
    node.set_tag(_TAG, "coarse")
    node.set_python_tag(_TAG, (coarse, fine))


def choose_detail(world: "NodePath[Any]", square_pixels: float, quality: Quality) -> bool:
    """Returns whether any mesh was exchanged."""
    is_close = square_pixels >= _CLOSE[quality]
    if not is_close and not world.has_tag(_ANY_FINE):
        return False  # a search would cost every frame half a millisecond
    if is_close:
        world.set_tag(_ANY_FINE, "")
    else:
        world.clear_tag(_ANY_FINE)
    wanted, unwanted = ("fine", "coarse") if is_close else ("coarse", "fine")
    found: Any = world.find_all_matches(f"**/={_TAG}={unwanted}")
    for node in found:
        coarse, fine = node.get_python_tag(_TAG)
        node.node().set_geom(0, geom(fine() if is_close else coarse))
        node.set_tag(_TAG, wanted)
    return len(found) > 0
