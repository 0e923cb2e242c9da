"""A twin: an old king in a robe and a cloak, with a crown, a sceptre and an orb.

Paths are (x, y, z, size) rows, as `tube` takes them. The head is made with a radius of 1.
"""

import numpy as np

from models.games.gathering.figures.carving import GOLD, JET, TRUE, Figure, leaf, scales
from models.geometry.mesh import Floats, Mesh, join
from models.geometry.sculpt import around, ball, paired, spline, tube
from models.geometry.shapes import circle, lathe, loft

_SKIN, _HAIR, _RUBY = (1, 0.8, 0.66, 1), (0.98, 0.97, 0.94, 1), (0.8, 0.08, 0.14, 1)
# fmt: off
# (radius, height, depth of the folds), from the hem to the neck.
_ROBE = (
    (0.205, 0, 0.1), (0.17, 0.13, 0.11), (0.128, 0.3, 0.09), (0.098, 0.44, 0.03),
    (0.112, 0.54, 0.01), (0.1, 0.64, 0),
)
_CLOAK = ((0.265, 0.004, 0.1), (0.225, 0.2, 0.1), (0.18, 0.42, 0.06), (0.145, 0.61, 0.01))
_MANTLE = ((0.178, 0.555), (0.168, 0.61), (0.125, 0.665), (0.045, 0.7))
_RAISED_ARM = ((0.11, 0.61, 0, 0.045), (0.175, 0.5, -0.01, 0.048), (0.215, 0.5, -0.095, 0.058))
_BENT_ARM = ((-0.11, 0.61, 0, 0.045), (-0.18, 0.48, -0.01, 0.048), (-0.17, 0.43, -0.11, 0.058))
# The features of a face: (x, y), their half width and height, and how far they stand out.
_FEATURES = (
    (0, -0.16, 0.13, 0.13, 0.27), (0, 0.08, 0.09, 0.24, 0.15), (0.14, -0.22, 0.08, 0.07, 0.1),
    (0.36, 0.14, 0.2, 0.13, -0.13), (0.36, 0.36, 0.3, 0.1, 0.07), (0.46, -0.17, 0.2, 0.16, 0.08),
)
_BROW = ((0.1, 0.27, -0.99, 0.04), (0.36, 0.39, -0.93, 0.075), (0.68, 0.3, -0.76, 0))
_WHISKER = ((0, -0.36, -1.08, 0.07), (0.3, -0.46, -1.05, 0.13), (0.62, -0.88, -0.92, 0))
# fmt: on


def twin(is_fine: bool) -> Figure:
    rows = spline(_ROBE, 11) if is_fine else np.array(_ROBE)[[0, 2, 3, 5]]
    robe, folds = _draped(rows, np.linspace(0, 2 * np.pi, 78 if is_fine else 18, False), is_fine)
    rows = spline(_CLOAK, 7) if is_fine else np.array(_CLOAK)[[0, 2, 3]]
    cloak, hollows = _draped(rows, np.linspace(-0.3, np.pi + 0.3, 57 if is_fine else 11), is_fine)
    cloak = cloak + np.array([0, 0, 0.025])
    arms = [spline(it, 9 if is_fine else 3) for it in (_RAISED_ARM, _BENT_ARM)]
    cap = ball(0.8, 14 if is_fine else 6, 6 if is_fine else 3).moved(y=0.6, z=0.05).shaded(0.6)
    greys = [
        loft(robe).shaded(folds.ravel()),
        leaf(cloak, 0.86 * hollows),
        _mantle(is_fine),
        *(tube(it, circle(1, 14 if is_fine else 6)).shaded(TRUE) for it in arms),
        _on_shoulders(cap, is_fine),
    ]
    gold = [_regalia(is_fine), _on_shoulders(_crown(is_fine), is_fine), _stole(robe, is_fine)]
    if is_fine:
        edges = [np.vstack([robe[0], robe[0, :1]]), cloak[0], cloak[:, 0], cloak[:, -1]]
        gold += [_braid(it + np.array([0, 0.008, 0]), 0.009) for it in edges]
        gold += [_cuff(it) for it in arms]
    hand = ball(0.033, 10 if is_fine else 5, 6 if is_fine else 3).tinted(_SKIN)
    hands = [
        hand.moved(0.226, 0.505, -0.125),
        hand.scaled(1.1, 0.7, 1.3).moved(-0.165, 0.42, -0.145),
    ]
    return Figure(join(greys), join(gold), join([_on_shoulders(_head(is_fine), is_fine), *hands]))


def _draped(rows: Floats, angles: Floats, is_fine: bool) -> tuple[Floats, Floats]:
    """Cloth that hangs round the y axis: its points, and how bright each is."""
    radius, height, depth = rows.T[:, :, None]
    wander = 1.1 * np.sin(3 * angles + 5 * height) + 0.6 * np.sin(5 * angles)
    fold = np.sin(13 * angles + wander) if is_fine else (-1) ** np.arange(len(angles))
    radius = radius * (1 + 0.8 * depth * fold)
    points = np.dstack(
        [radius * np.cos(angles), height + 0 * angles, 0.88 * radius * np.sin(angles)]
    )
    return points, TRUE - 0.04 + 1.5 * depth * fold


def _mantle(is_fine: bool) -> Mesh:
    """A cape of mail over the shoulders."""
    if not is_fine:
        return lathe(_MANTLE, 10).scaled(1, 1, 0.78).shaded(0.78)
    cape = lathe(spline(_MANTLE, 10), 32).scaled(1, 1, 0.78).shaded(0.76)
    return scales(cape, 32, np.linspace(0.16, 1, 7), 26)


def _stole(robe: Floats, is_fine: bool) -> Mesh:
    """A band down the front of the robe, and a belt."""
    height, front = robe[:, 0, 1], robe[..., 2].min(axis=1) - 0.003
    half = 0.012 + 0.022 * (1 - height / 0.64)
    across = np.array([-1, -0.7, -0.65, 0.65, 0.7, 1] if is_fine else [-1, 1])
    grid = np.dstack(np.broadcast_arrays(half[:, None] * across, height[:, None], front[:, None]))
    band = leaf(grid, np.where(np.abs(across) < 0.68, 0.8, 1))
    belt = lathe([(0.104, 0.42), (0.11, 0.44), (0.104, 0.46)], 24 if is_fine else 8)
    parts = [band, belt.scaled(1, 1, 0.92)]
    if is_fine:
        stud = ball(0.014, 4, 2).scaled(0.8, 1.3, 0.6)
        parts += [stud.moved(0, y, z) for y, z in zip(height[1:6], front[1:6], strict=True)]
    return join(parts).tinted(GOLD)


def _braid(line: Floats, size: float) -> Mesh:
    return tube(np.insert(line, 3, size, axis=1), circle(1, 4)).tinted(GOLD)


def _cuff(arm: Floats) -> Mesh:
    end, way = arm[-1], np.append(arm[-1, :3] - arm[-2, :3], 0)
    rings = [(-0.8, 0), (-0.6, 0.006), (0.1, 0.007), (0.2, -0.006), (0.3, -end[3])]
    path = [end + way * step + np.array([0, 0, 0, wider]) for step, wider in rings]
    return tube(path, circle(1, 14)).tinted(GOLD).shaded(np.repeat([1, 1, 1, 0.8, 0.1], 14))


def _regalia(is_fine: bool) -> Mesh:
    sides, bands = (14, 8) if is_fine else (5, 3)
    shaft = [(0.011, 0), (0.013, 0.74), (0.03, 0.77), (0.008, 0.78)]
    parts = [lathe(shaft, sides), ball(0.04, sides, bands).moved(y=0.82)]
    if is_fine:
        prong = tube(
            spline([(0, 0.76, 0, 0.008), (0.052, 0.82, 0, 0.008), (0.012, 0.9, 0, 0)], 7),
            circle(1, 4),
        )
        parts += [
            around(prong, 4),
            *(ball(0.02, 8, 4).moved(y=y) for y in (0.03, 0.43, 0.58, 0.71)),
        ]
    sceptre = join(parts).turned(-2, "z").moved(0.21, 0.001, -0.135)
    orb = ball(0.046, sides, bands).moved(-0.165, 0.48, -0.155)
    return join([sceptre, orb]).tinted(GOLD)


def _crown(is_fine: bool) -> Mesh:
    steps = 6 if is_fine else 2
    x, z = circle(1, 7 * steps).T
    peak = np.abs(np.arange(7 * steps) % steps * 2 / steps - 1) ** 1.6
    rim = (0.98 + 0.26 * peak, 1.0 + 0.66 * peak)
    rings = [(0.93, 0.52), (0.92, 0.8), rim, rim, (0.8, 0.8)]
    points = [np.column_stack([r * x, y + 0 * x, r * z]) for r, y in rings]
    parts = [loft(points).tinted(GOLD)]
    if is_fine:
        roll = lathe([(0.9, 0.46), (1, 0.5), (1, 0.58), (0.9, 0.62)], 28).tinted(GOLD)
        pearl = ball(0.11, 7, 4).moved(1.24, 1.7).tinted(_HAIR)
        jewel = ball(0.12, 6, 3).scaled(0.6, 1.2, 1).moved(0.96, 0.85).tinted(_RUBY)
        parts += [roll, around(join([pearl, jewel]), 7)]
    return join(parts).turned(90).turned(6, "x").moved(y=0.04)


def _on_shoulders(head: Mesh, is_fine: bool) -> Mesh:
    """The chin is raised, so that a player who looks down sees the face under the crown.

    From afar the head is larger too, or the face would be lost.
    """
    size, tilt, height = (0.088, 19, 0.762) if is_fine else (0.1, 31, 0.742)
    return head.scaled(size).turned(tilt, "x").moved(y=height, z=-0.018)


def _head(is_fine: bool) -> Mesh:
    count, section = (7, circle(1, 6)) if is_fine else (3, circle(1, 3))
    brow, whisker = (tube(spline(it, count), section) for it in (_BROW, _WHISKER))
    beard = lathe([(0, -2.3), (0.5, -1.4), (0.76, -0.7), (0.7, -0.42)], 12 if is_fine else 6)
    locks = (
        ball(1, 14 if is_fine else 7, 7 if is_fine else 4).scaled(1, 1.15, 0.9).moved(0, -0.25, 0.3)
    )
    hair = [
        paired(join([brow.shaded(0.75), whisker])),
        beard.scaled(1, 1, 0.6).moved(z=-0.6),
        locks,
    ]
    if not is_fine:
        pupil = ball(0.15, 4, 2).moved(0.36, 0.12, -0.86).tinted(JET)
        nose = ball(0.2, 4, 2).moved(0, -0.12, -0.98)
        skin = join([ball(1, 9, 5).scaled(0.92, 1, 1), nose]).tinted(_SKIN)
        return join([skin, paired(pupil), join(hair).tinted(_HAIR)])
    white = ball(0.15, 10, 6).scaled(1.1, 0.62, 0.7).moved(0.33, 0.12, -0.77)
    pupil = ball(0.078, 8, 4).moved(0.32, 0.125, -0.825).tinted(JET)
    lid = [(0.15, 0.12, -0.86, 0.01), (0.33, 0.21, -0.85, 0.034), (0.52, 0.11, -0.75, 0.01)]
    lids = tube(spline(lid, 6), section).tinted(_SKIN).shaded(0.6)
    hair = [hair[0], join(hair[1:]).shaded(0.72), *_strands()]
    return join([_face(), paired(join([white, pupil, lids])), join(hair).tinted(_HAIR)])


def _face() -> Mesh:
    # Most of its points are at the front, where the features are.
    turn = np.linspace(-1, 1, 40, endpoint=False)
    turn, up = np.pi * (0.35 * turn + 0.65 * turn**3), np.linspace(-1, 1, 27)[:, None]
    up = np.pi / 2 * (0.45 * up + 0.55 * up**3)
    x, y, z = np.broadcast_arrays(np.cos(up) * np.sin(turn), np.sin(up), -np.cos(up) * np.cos(turn))
    bumps = [
        rise * np.exp(-(((np.abs(x) - at) / wide) ** 2) - ((y - level) / high) ** 2) * (z < 0)
        for at, level, wide, high, rise in _FEATURES
    ]
    skin = loft(np.dstack([0.92 * x, y, z - sum(bumps)]))
    flush, socket = (2 * bumps[5] + 0.3 * bumps[0]).ravel(), bumps[3].ravel()
    return skin.tinted(_SKIN).tinted(1 - flush[:, None] * [0, 1, 1, 0]).shaded(1 + 2.2 * socket)


def _strands() -> list[Mesh]:
    """Locks of the beard, round the jaw, and of the hair, round the back of the head."""
    rng, strands = np.random.default_rng(2), []
    for angle in np.linspace(-1.45, 1.45, 13):
        x, z, side = np.sin(angle), -np.cos(angle), abs(angle) / 1.45
        wave, end = rng.uniform(-0.09, 0.09), rng.uniform(-0.2, 0.2) - 2.6 + 0.9 * side
        knots = [
            (0.76 * x, -0.62 + 0.6 * side**2, 0.8 * z, 0.1),
            (0.8 * x + wave, -1.05 + 0.3 * side, 0.6 * z - 0.46, 0.17),
            (0.52 * x - wave, -1.7 + 0.4 * side, 0.36 * z - 0.64, 0.14),
            (0.24 * x + wave, end, -0.86, 0),
        ]
        strands.append(knots)
    for angle in np.linspace(-0.25, np.pi + 0.25, 15):
        x, z = np.cos(angle), np.sin(angle)
        fall = (
            (0.8, 0.5, 0.12),
            (0.94, -0.1, 0.2),
            (0.95, -0.7, 0.18),
            (1.2, rng.uniform(-1.3, -1), 0),
        )
        strands.append([(r * x, y, r * z + 0.12, size) for r, y, size in fall])
    return [tube(spline(it, 6), circle(1, 5)).shaded(rng.uniform(0.86, 1)) for it in strands]
