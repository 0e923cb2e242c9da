"""The three creatures, shaped to be told apart from above by outline alone.

Paths are (x, y, z, size) rows as `tube` takes them, and ribs are as `body` takes them.
"""

import numpy as np

from models.games.gathering.figures.carving import (
    DEEP,
    GOLD,
    PALE,
    TRUE,
    Figure,
    eye,
    feather,
    fin,
    scales,
)
from models.geometry.mesh import Floats, Mesh, join, unit
from models.geometry.sculpt import around, ball, body, oval, paired, spline, tube
from models.geometry.shapes import circle, lathe

_TONGUE = (0.85, 0.12, 0.16, 1)
# fmt: off
# The line of a leap (z, y) from the root of the tail to the nose, with half the depth and width.
_LEAP = (
    (0.205, 0.47, 0.034, 0.014), (0.14, 0.51, 0.06, 0.04), (0.045, 0.565, 0.12, 0.07),
    (-0.07, 0.62, 0.16, 0.09), (-0.19, 0.67, 0.148, 0.086), (-0.295, 0.705, 0.092, 0.058),
    (-0.355, 0.72, 0.034, 0.026),
)
# A fin is the line of its root and the line of its edge, in (x, y) points.
_TAIL_FIN = (
    ((-0.04, -0.015), (-0.02, 0.01), (0, 0.04)),
    ((0.04, -0.25), (0.085, -0.15), (0.085, -0.05), (0.145, 0.03), (0.17, 0.13)),
)
_BACK_FIN = (
    ((-0.17, 0.8), (-0.06, 0.77), (0.03, 0.7), (0.1, 0.61)),
    ((-0.09, 0.95), (-0.01, 0.89), (0.05, 0.82), (0.1, 0.76), (0.15, 0.69)),
)
_SIDE_FIN = ((0, 0.025), (-0.02, -0.02)), ((0.17, -0.07), (0.13, -0.14), (0.03, -0.15))
_BELLY_FIN = ((-0.22, 0.54), (-0.13, 0.48)), ((-0.21, 0.41), (-0.16, 0.37), (-0.1, 0.39))
_SPOUT = (0, 0, 0.05, 0.09), (0, 0.08, 0.05, 0.05), (0, 0.26, 0.04, 0.03), (0, 0.45, -0.03, 0.04)
_SPLASH = (0, 0.01, 0.04, 0.04), (0, 0.1, 0.11, 0.03), (0, 0.1, 0.17, 0.02), (0, 0.05, 0.19, 0)
_NECK = (
    (0.095, 0.185, -0.02, 0.065), (0.06, 0.24, 0.045, 0.062), (0.005, 0.33, 0.08, 0.058),
    (0, 0.47, 0.13, 0.045),
)
_HOOD = (
    (0.055, 0.34, 0.11, 0.32, 0.04), (0.08, 0.47, 0.17, 0.44, 0.125),
    (0.135, 0.58, 0.21, 0.56, 0.215), (0.165, 0.68, 0.235, 0.68, 0.23),
    (0.16, 0.76, 0.22, 0.79, 0.155), (0.12, 0.79, 0.145, 0.86, 0.055),
)
_SNAKE_HEAD = (
    (0.05, 0, 0.05, 0, 0), (0.03, -0.04, 0.03, 0.04, 0.05), (-0.04, -0.05, -0.04, 0.052, 0.08),
    (-0.11, -0.042, -0.11, 0.036, 0.064), (-0.17, -0.032, -0.17, 0.014, 0.036),
    (-0.185, -0.012, -0.185, -0.012, 0),
)
_BREAST = (
    (0.09, 0.13, 0.09, 0.13, 0), (0, 0.16, 0.13, 0.22, 0.06), (-0.11, 0.26, 0.11, 0.34, 0.1),
    (-0.17, 0.39, 0.06, 0.46, 0.112), (-0.155, 0.51, 0, 0.55, 0.08),
    (-0.145, 0.6, -0.03, 0.62, 0.056), (-0.09, 0.68, -0.09, 0.68, 0),
)
_EAGLE_HEAD = (
    (0.09, -0.05, 0.09, -0.05, 0), (0.055, -0.085, 0.06, 0.035, 0.055),
    (0, -0.075, 0, 0.062, 0.062), (-0.06, -0.045, -0.065, 0.056, 0.05),
    (-0.085, -0.03, -0.1, 0.036, 0.026),
)
_BEAK = (
    (-0.07, -0.036, -0.085, 0.04, 0.032), (-0.11, -0.03, -0.135, 0.032, 0.024),
    (-0.128, -0.034, -0.168, -0.008, 0.014), (-0.156, -0.07, -0.156, -0.07, 0),
)
_WING_ARM = (
    (0.04, -0.03, 0, 0.05), (0.13, 0.06, 0, 0.052), (0.14, 0.19, 0, 0.042), (0.19, 0.33, 0, 0),
)
# Where each flight feather springs from (x, y), its length, and its angle from upright.
_FEATHERS = (
    (0.145, 0.2, 0.31, 14), (0.145, 0.18, 0.29, 36), (0.14, 0.14, 0.25, 57), (0.13, 0.1, 0.24, 78),
    (0.11, 0.06, 0.24, 100), (0.09, 0.02, 0.22, 122), (0.06, 0, 0.19, 146),
)
# fmt: on


def fish(is_fine: bool) -> Figure:
    """It leaps across its square on a spout of water, and so shows its whole outline."""
    rings, sides = (40, 24) if is_fine else (12, 10)
    rows = spline(_LEAP, rings)
    spine, depth, width = rows[:, :2], rows[:, 2:3], rows[:, 3:]
    back = unit(np.gradient(spine, axis=0))[:, ::-1] * [1, -1] * depth
    ribs = np.vstack([np.hstack([spine - back, spine + back, width]), (-0.36, 0.72) * 2 + (0,)])
    shades = np.interp(oval(sides)[:, 1], [-0.9, -0.1, 1], [0.96, TRUE + 0.06, 0.64])

    def flesh(part: Floats) -> Mesh:
        return body(part, oval(sides)).shaded(np.tile(shades, len(part)))

    flipper = fin(*_SIDE_FIN, 5, is_fine).turned(-90).turned(32, "z").moved(0.085, 0.63, -0.14)
    parts, trim = (
        [paired(flipper)],
        [paired(eye(0.034 if is_fine else 0.04, is_fine).turned(18).moved(0.06, 0.73, -0.27))],
    )
    if is_fine:
        trunk, head = flesh(ribs[:30]), flesh(ribs[27:] * [1, 1, 1, 1, 1.06])
        parts += [scales(trunk, sides, np.linspace(0.14, 1, 17), 20), head]
        trim += [
            _piping(head.vertices[:sides], 0.005),
            _piping(head.vertices[-2 * sides : -sides], 0.011),
        ]
    else:
        trunk = flesh(ribs)
        dapple = np.add.outer(np.arange(len(ribs)), np.arange(sides)) % 2
        parts.append(trunk.shaded(1 - 0.1 * (dapple * (np.arange(len(ribs)) < 8)[:, None]).ravel()))
        trim.append(_piping(trunk.vertices[8 * sides : 9 * sides], 0.011))
    tail = fin(*_TAIL_FIN, 12, is_fine).moved(0.205, 0.47)
    fins = [tail, fin(*_BACK_FIN, 11, is_fine), fin(*_BELLY_FIN, 4, is_fine)]
    # It leans away, so that a player looking down sees its flank and not its back.
    whole = join([join(parts).turned(90), *fins]), join(trim).turned(90)
    greys, gilding = (it.turned(28, "x").moved(0, -0.035, -0.305) for it in whole)
    return Figure(join([greys, _spout(is_fine)]), gilding)


def snake(is_fine: bool) -> Figure:
    along, sides = np.linspace(0, 1, 90 if is_fine else 30), 12 if is_fine else 6
    angle = np.radians(-45 - 700 * (1 - along))
    reach = np.interp(along, [0, 0.1, 0.55, 1], [0.235, 0.19, 0.165, 0.1])
    size = np.interp(along, [0, 0.08, 0.3, 1], [0, 0.03, 0.054, 0.064])
    height = size + np.interp(along, [0, 0.4, 1], [0, 0, 0.1])
    coil = np.column_stack([reach * np.cos(angle), height, reach * np.sin(angle), size])
    path = np.vstack([coil, spline(_NECK, 14 if is_fine else 4)])
    bands = np.where(np.arange(len(path)) // (3 if is_fine else 1) % 3, TRUE + 0.04, TRUE - 0.08)
    trunk = tube(path, circle(1, sides)).shaded(bands.repeat(sides))
    ribs, section = spline(_HOOD, 24 if is_fine else 7), oval(28 if is_fine else 10)
    shades = np.where((section[:, 1] < -0.4) & (abs(section[:, 0]) > 0.3), TRUE - 0.04, TRUE + 0.06)
    hood = body(ribs, section).shaded(np.tile(shades, len(ribs)))
    skull = spline(_SNAKE_HEAD, 16) if is_fine else np.array(_SNAKE_HEAD)
    head = body(skull[::-1, [2, 3, 0, 1, 4]], oval(16 if is_fine else 6)).shaded(0.8)
    if is_fine:
        trunk = scales(trunk, sides, np.linspace(0.03, 1, 76), 9, 0.007)
        hood = scales(hood, len(section), np.linspace(0.06, 1, 19), 22, 0.006)
        head = scales(head, 16, np.linspace(0.3, 0.95, 6), 10, 0.004)
    fork = [(0, -0.02, -0.16, 0.008), (0, -0.025, -0.23, 0.007), (0.025, -0.015, -0.28, 0)]
    features = [
        eye(0.019, is_fine).turned(35, "z").turned(15).moved(0.056, 0.022, -0.09),
        tube(fork, circle(1, 3)).tinted(_TONGUE),
    ]
    head, face = (
        it.scaled(1.2).turned(12, "x").turned(58).moved(0, 0.835, 0.14)
        for it in (head, paired(join(features)))
    )
    whole = join([trunk, hood, head]), join([face, _throat(is_fine)])
    return Figure(*(it.moved(z=0.035) for it in whole))


def eagle(is_fine: bool) -> Figure:
    sides = 20 if is_fine else 8
    breast = body(spline(_BREAST, 20 if is_fine else 7), oval(sides)).shaded(TRUE)
    skull = spline(_EAGLE_HEAD, 13) if is_fine else np.array(_EAGLE_HEAD)
    head = body(skull, oval(sides)).shaded(PALE)
    thigh = lathe([(0.02, 0.09), (0.05, 0.17), (0.055, 0.28)], sides).shaded(TRUE)
    if is_fine:
        rows = np.linspace(0.2, 0.98, 13)
        breast = breast.shaded(np.interp(breast.vertices[:, 1], [0.48, 0.58], [1, PALE / TRUE]))
        breast = scales(breast, sides, rows, 14, 0.014)
        head = scales(head, sides, np.linspace(0.2, 0.62, 4), 12, 0.006)
        thigh = scales(thigh, sides, np.linspace(0.3, 1, 4), 7)
        brow = [(0.03, 0.024, -0.092, 0.005), (0.05, 0.04, -0.055, 0.012), (0.054, 0.04, 0, 0)]
        head = join([head, paired(tube(spline(brow, 6), circle(1, 5)))])
    beak = body(spline(_BEAK, 10 if is_fine else 4), oval(12 if is_fine else 5)).tinted(GOLD)
    face = join([beak, paired(eye(0.014, is_fine).turned(20).moved(0.051, 0.02, -0.052))])
    head, face = (it.scaled(1.15).turned(62).moved(0, 0.68, -0.09) for it in (head, face))
    toe = [(0, 0.03, 0, 0.02), (0, 0.032, -0.06, 0.017), (0, 0, -0.11, 0)]
    talon = tube(spline(toe, 6 if is_fine else 3), circle(1, 6 if is_fine else 3))
    shank = lathe([(0.03, 0.01), (0.018, 0.05), (0.02, 0.12)], sides // 2)
    foot = join([shank, *(talon.turned(turn) for turn in (-45, 0, 35))]).tinted(GOLD)
    turns = np.linspace(-32, 32, 7 if is_fine else 4)
    tail = join(feather(0.27, 0.045, is_fine).turned(10).turned(it, "z") for it in turns)
    limbs = [thigh.moved(0.065, 0, -0.03), _wing(is_fine).turned(18, "x").moved(0, 0.44, -0.03)]
    greys = [breast, head, paired(join(limbs)), tail.turned(120, "x").moved(0, 0.2, 0.08)]
    return Figure(join(greys), join([face, paired(foot.moved(0.065, 0, -0.03))]))


def _spout(is_fine: bool) -> Mesh:
    count, section = (10, circle(1, 10)) if is_fine else (4, circle(1, 4))
    jet, splash = (tube(spline(it, count), section) for it in (_SPOUT, _SPLASH))
    return join([jet, around(splash, 7 if is_fine else 5).moved(z=0.05)]).shaded(DEEP + 0.1)


def _wing(is_fine: bool) -> Mesh:
    """Flight feathers and, from close by, two rows of coverts on each side of them."""
    layers = [(1.0, 0.0, 11 if is_fine else 7, 0.04 if is_fine else 0.052)]
    if is_fine:
        layers += [(0.62, z, 10, 0.032) for z in (-0.022, 0.014)]
        layers += [(0.38, z, 9, 0.026) for z in (-0.036, 0.028)]
    feathers = [
        feather(length * share, width, is_fine).turned(16).turned(-angle, "z").moved(x, y, z)
        for share, z, count, width in layers
        for x, y, length, angle in spline(_FEATHERS, count)
    ]
    sides = 10 if is_fine else 5
    arm = tube(spline(_WING_ARM, 12 if is_fine else 4), circle(1, sides) * [0.85, 0.75]).shaded(
        TRUE
    )
    return join([scales(arm, sides, np.linspace(0.1, 0.95, 10), 7) if is_fine else arm, *feathers])


def _throat(is_fine: bool) -> Mesh:
    """The plates down the front of a snake."""
    line = (
        (0, 0.33, 0.04, 0.03),
        (0, 0.47, 0.085, 0.048),
        (0, 0.6, 0.14, 0.055),
        (0, 0.78, 0.14, 0.04),
    )
    if not is_fine:
        return tube(line, circle(1, 4) * [1, 0.5]).tinted(GOLD)
    plate = ball(1, 10, 4)
    plates = [plate.scaled(size, 0.022, 0.03).moved(x, y, z) for x, y, z, size in spline(line, 17)]
    return join(plates).tinted(GOLD)


def _piping(ring: Floats, size: float) -> Mesh:
    return tube(np.insert(np.vstack([ring, ring[:1]]), 3, size, axis=1), circle(1, 5)).tinted(GOLD)
