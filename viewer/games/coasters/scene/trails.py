"""The last turns' moves, drawn on the floor: a walk is a line, and a jump a row of dots."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

import numpy as np

from models.games.coasters.handles import arch, arrow
from models.geometry.mesh import Floats, Mesh, copies, join
from models.geometry.shapes import band, circle, sheet
from viewer.games.coasters.last_turn import Trace, are_neighbours
from viewer.games.coasters.palette import HUES
from viewer.games.coasters.places import square_place
from viewer.render import nodes
from viewer.render.nodes import MARK_ORDER, Node
from viewer.ui import theme

_HEIGHT = 0.036
_WIDTH, _CASING = 0.05, 0.014
_LANES = 0, 0.14, -0.14  # how far aside a trail runs, when others pass through its squares
_SHORT = 0.34  # a trail stops this far from the middle of its last square, clear of the piece
_DOT_PITCH = 0.2


def lay_trails(parent: Node, traces: Sequence[Trace]) -> None:
    for index, trace in enumerate(traces):
        crossed = sum(not set(it.squares).isdisjoint(trace.squares) for it in traces[:index])
        lane = _LANES[crossed % len(_LANES)]
        trail = nodes.flat(parent, _trail(trace), order=MARK_ORDER + 4 + index, name="trail")
        trail.set_pos(lane, _HEIGHT, lane)
        trail.set_two_sided(True)


@lru_cache(maxsize=32)
def _trail(trace: Trace) -> Mesh:
    """A line in the piece's colour, from a ring. A dark casing parts it from what it crosses."""
    stops = np.array([tuple(square_place(it)) for it in trace.squares])
    walks, jumps = [[stops[0]]], []
    for step, (start, end) in zip(pairwise(trace.squares), pairwise(stops), strict=True):
        if trace.is_walk and are_neighbours(*step):
            walks[-1].append(end)
        else:
            jumps.append(arch(start, end, np.cross(end - start, (0, 0.08, 0))))
            walks.append([end])
    lines = [_rounded(np.array(walk)) for walk in walks if len(walk) > 1]
    if len(walks[-1]) == 1:  # a trail that ends with a jump still needs its head
        last = _spaced(jumps.pop(), 0.02)
        jumps += [last[:-42]] * (len(last) > 44)
        lines.append(last[-34:])
    lines[-1] = _spaced(lines[-1], 0.02)[: -round(_SHORT / 0.02)]
    dots = [_spaced(jump, _DOT_PITCH) for jump in jumps]

    def layer(margin: float, ink: theme.Colour) -> Mesh:
        dot = sheet(circle(0.55 * _WIDTH + margin, 8))
        parts = [arrow(it, _WIDTH, margin=margin) for it in lines]
        parts += [copies(dot, it) for it in dots]
        return join(parts).scaled(1, 0.01, 1).tinted(ink.floats)

    hue = HUES[trace.pyramid.colour].mixed(theme.WHITE, 0.25)
    hollow = sheet(circle(0.1, 16)).tinted(theme.INK.floats)
    ring = band(circle(0.1 - _CASING, 16), 0.04).tinted(hue.floats)
    start = join([hollow, ring]).moved(*stops[0])
    return join([layer(_CASING, theme.INK), layer(0, hue), start])


def _rounded(corners: Floats) -> Floats:
    """The same path, with its corners cut."""
    points = _spaced(corners, 0.1)
    for _ in range(4):
        points[1:-1] = (points[:-2] + points[1:-1] + points[2:]) / 3
    return points


def _spaced(path: Floats, pitch: float) -> Floats:
    """Points evenly spaced along a path."""
    along = np.insert(np.linalg.norm(np.diff(path, axis=0), axis=1).cumsum(), 0, 0)
    wanted = np.linspace(0, along[-1], 1 + max(1, round(along[-1] / pitch)))
    return np.column_stack([np.interp(wanted, along, column) for column in path.T])
