"""What a point of the screen is on, in a scene."""

import math
from collections.abc import Sequence
from typing import Any

from rules.core import Pick
from viewer.table.scene import Scene, SceneContext
from viewer.ui import Point

# A pixel on a piece's outline shows the piece, though its middle may lie just outside.
_AIMS = (0, 0), (0.5, 0), (-0.5, 0), (0, 0.5), (0, -0.5)


def hits_at(point: Point, scene: Scene[Any], context: SceneContext[Any]) -> Sequence[Pick]:
    """The picks of the nearest piece that shows there, or else each place, nearest first."""
    camera = scene.stage.camera
    ray = camera.ray(point)
    near = [it for it in scene.figures(context) if ray.is_near(it.node)]
    for across, down in _AIMS if near else ():
        aim = camera.ray((point[0] + across, point[1] + down))
        met = {aim.shape(it.node) or math.inf: it.picks for it in near}
        if (nearest := min(met)) < math.inf and nearest <= scene.cover(aim, context):
            return met[nearest]
    return [pick for _, pick in sorted(scene.hits(ray, context), key=lambda hit: hit[0])]
