"""A crowned twin and three creatures, shaped to be told apart from above by outline alone.

Paths are (x, y, z, size) rows as `tube` takes them, and ribs are as `body` takes them.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import cache

import numpy as np
from numpy.typing import ArrayLike

from models.geometry.mesh import Mesh, join, unit
from models.geometry.sculpt import around, ball, body, occluded, oval, paired, spline, tube
from models.geometry.shapes import circle, lathe, loft

# fmt: off
# (radius, height, depth of the folds), from the hem to the neck.
_ROBE = (
    (0.25, 0, 0.1), (0.235, 0.04, 0.1), (0.175, 0.18, 0.09), (0.125, 0.34, 0.05), (0.11, 0.42, 0),
    (0.125, 0.52, 0),
)
_MANTLE = (
    (0.1, 0.455), (0.185, 0.455), (0.185, 0.455), (0.172, 0.53), (0.115, 0.585), (0.04, 0.615),
)
_SLEEVE = (
    (0.12, 0.51, 0, 0.05), (0.185, 0.42, -0.02, 0.06), (0.22, 0.385, -0.08, 0.07),
    (0.24, 0.368, -0.11, 0),
)
# (radius, height) between the crown's points and at them, up the outside and down the inside.
_CROWN = (
    ((0.07, 0.745), (0.07, 0.745)),
    ((0.098, 0.75), (0.098, 0.75)),
    ((0.108, 0.805), (0.155, 0.89)),
    ((0.09, 0.805), (0.14, 0.89)),
    ((0.07, 0.79), (0.07, 0.79)),
    ((0, 0.81), (0, 0.81)),
)
# The line of a leap (z, y) from the root of the tail to the nose, with half the depth and width.
_LEAP = (
    (0.125, 0.21, 0.036, 0.014), (0.165, 0.36, 0.072, 0.05), (0.12, 0.51, 0.13, 0.085),
    (0, 0.605, 0.165, 0.1), (-0.15, 0.64, 0.15, 0.092), (-0.27, 0.625, 0.095, 0.06),
    (-0.335, 0.6, 0.04, 0.028),
)
# Fins are (x, y) outlines about the point that they fan out from, counterclockwise.
_TAIL_FIN = (
    (0.03, 0.05), (-0.03, 0.05), (-0.12, -0.04), (-0.2, -0.19), (-0.09, -0.155), (0, -0.095),
    (0.09, -0.155), (0.2, -0.19), (0.115, -0.04),
)
_BACK_FIN = (
    (-0.15, -0.03), (0.2, -0.17), (0.26, -0.04), (0.185, 0), (0.19, 0.07), (0.11, 0.075),
    (0.08, 0.165), (-0.05, 0.11),
)
_SIDE_FIN = (
    (-0.035, 0.03), (-0.02, -0.07), (0.06, -0.18), (0.075, -0.1), (0.1, -0.06), (0.03, 0.03),
)
_NECK = (
    (0.095, 0.185, -0.02, 0.065), (0.06, 0.24, 0.045, 0.062), (0.005, 0.33, 0.08, 0.058),
    (0, 0.47, 0.13, 0.045),
)
_HOOD = (
    (0.055, 0.34, 0.11, 0.32, 0.03), (0.08, 0.47, 0.17, 0.44, 0.085),
    (0.135, 0.58, 0.21, 0.56, 0.16), (0.155, 0.69, 0.225, 0.7, 0.17),
    (0.115, 0.765, 0.175, 0.815, 0.11), (0.05, 0.79, 0.075, 0.87, 0.05),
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
    (0.09, -0.03, 0.09, -0.03, 0), (0.055, -0.07, 0.06, 0.04, 0.052), (0, -0.07, 0, 0.066, 0.066),
    (-0.06, -0.045, -0.065, 0.056, 0.052), (-0.085, -0.03, -0.095, 0.036, 0.028),
    (-0.11, -0.032, -0.135, 0.03, 0.024), (-0.122, -0.036, -0.162, -0.014, 0.015),
    (-0.148, -0.07, -0.148, -0.07, 0),
)
_WING_ARM = (
    (0.04, -0.03, 0, 0.05), (0.13, 0.06, 0, 0.052), (0.14, 0.19, 0, 0.042), (0.19, 0.33, 0, 0),
)
# Where each flight feather springs from (x, y), its length, and its angle from upright.
_FEATHERS = (
    (0.145, 0.2, 0.31, 14), (0.145, 0.18, 0.29, 36), (0.14, 0.14, 0.25, 57), (0.13, 0.1, 0.24, 78),
    (0.11, 0.06, 0.24, 100), (0.09, 0.02, 0.22, 122), (0.06, 0, 0.19, 146),
)
_FEATHER = (
    (-0.1, -0.05), (0.1, -0.05), (0.17, 0.45), (0.13, 0.8), (0, 1), (-0.13, 0.8), (-0.17, 0.45),
)
# fmt: on


@cache
def figurine(kind: str) -> Mesh:
    """A twin, fish, snake or eagle with no base, in greys, for a material to colour.

    Each shows its best side to -z. That is the fish's flank, for it leaps across its square.
    """
    mesh = _MAKERS[kind]()
    return occluded(mesh.moved(y=-mesh.low[1]))


@cache
def whole_figurine(kind: str) -> Mesh:
    """The same in one piece, for a picture."""
    return join([figurine(kind), face(), regalia()]) if kind == "twin" else figurine(kind)


@cache
def face() -> Mesh:
    """A twin's head, in its own colours."""
    skin, hair, dark = (1, 0.84, 0.7, 1), (1, 1, 1, 1), (0.08, 0.06, 0.05, 1)
    eye = _eye(0.019).turned(68).moved(0.043, 0.012, -0.101).tinted(dark)
    brow = tube(
        [(0.016, 0.04, -0.108, 0.006), (0.05, 0.05, -0.097, 0.011), (0.08, 0.036, -0.078, 0)],
        circle(1, 4),
    )
    whisker = tube(
        [(0, -0.036, -0.115, 0.014), (0.04, -0.046, -0.108, 0.018), (0.08, -0.08, -0.08, 0)],
        circle(1, 5),
    )
    nose = ball(0.02, 6, 4).scaled(0.9, 1.3, 1).moved(0, -0.012, -0.114)
    beard = lathe([(0, -0.2), (0.05, -0.13), (0.085, -0.05), (0.08, 0)], 8).scaled(1, 1, 0.6)
    locks = ball(0.116, 10, 5).scaled(1.06, 1.05, 1).moved(0, -0.012, 0.035)
    hairs = [paired(brow.shaded(0.45)), paired(whisker), beard.moved(0, -0.045, -0.055), locks]
    return _on_shoulders(
        join([join([ball(0.112, 12, 7), nose]).tinted(skin), paired(eye), join(hairs).tinted(hair)])
    )


@cache
def regalia() -> Mesh:
    """A twin's crown and sceptre."""
    staff = lathe([(0.013, 0), (0.017, 0.66), (0.036, 0.69), (0.01, 0.7)], 6)
    sceptre = join([staff, ball(0.052, 8, 5).moved(y=0.74)]).turned(-5, "z")
    return join([sceptre.moved(0.22, 0.002, -0.14), _on_shoulders(_crown().moved(y=-0.675))])


def _on_shoulders(head: Mesh) -> Mesh:
    """The chin is raised, so that a player who looks down sees the face under the crown."""
    return head.scaled(1.12).turned(29, "x").moved(y=0.715, z=-0.01)


def _twin() -> Mesh:
    sleeve = tube(_SLEEVE, circle(1, 9))
    hand = ball(0.036, 6, 4).moved(0.24, 0.4, -0.115)
    mantle = lathe(_MANTLE, 14).scaled(1, 1, 0.8)
    return join([_robe(), mantle, paired(join([sleeve, hand]))])


def _robe() -> Mesh:
    radius, height, depth = np.array(_ROBE).T[:, :, None]
    x, z = circle(1, 24).T
    fold = np.arange(24) % 2
    radius = radius * (1 - depth * fold)
    robe = loft(np.stack([radius * x, height + 0 * x, 0.9 * radius * z], axis=-1))
    return robe.shaded((1 - 3 * depth * fold).ravel())


def _crown() -> Mesh:
    radius, height = np.tile(_CROWN, (1, 6, 1)).transpose(2, 0, 1)
    x, z = circle(1, 12).T
    points = loft(np.stack([radius * x, height, radius * z], axis=-1))
    pearls = around(ball(0.022, 5, 3).moved(x=0.148, y=0.895), 6).turned(30)
    return join([points.shaded(np.repeat([1, 1, 1, 1, 0.6, 0.5], 12)), pearls])


def _fish() -> Mesh:
    rows = spline(_LEAP, 19)
    spine, depth, width = rows[:, :2], rows[:, 2:3], rows[:, 3:]
    back = unit(np.gradient(spine, axis=0))[:, ::-1] * [1, -1] * depth
    ribs = np.hstack([spine - back, spine + back, width])
    nose = (-0.345, 0.597, -0.345, 0.597, 0)
    gill = np.where(np.arange(20) == 12, 0.6, 1).repeat(14)
    trunk = body([*ribs, nose], oval(14)).shaded(gill)
    eye = _eye(0.03).turned(14).moved(0.066, 0.662, -0.24)
    flipper = _fin(_SIDE_FIN).turned(-90).turned(32, "z").moved(0.088, 0.57, -0.09)
    tail = _fin(_TAIL_FIN).scaled(1.15).moved(0.125, 0.215)
    fins = _lit_from_above(join([tail, _fin(_BACK_FIN).moved(0.01, 0.735)]))
    fish = join([join([trunk, paired(join([eye, flipper]))]).turned(90), fins])
    # It leans away a little, so that a player looking down sees more flank than back.
    return fish.turned(7, "x").moved(z=-0.02)


def _snake() -> Mesh:
    along = np.linspace(0, 1, 42)
    angle = np.radians(-45 - 700 * (1 - along))
    reach = np.interp(along, [0, 0.1, 0.55, 1], [0.27, 0.215, 0.18, 0.1])
    size = np.interp(along, [0, 0.08, 0.3, 1], [0, 0.03, 0.054, 0.064])
    height = size + np.interp(along, [0, 0.4, 1], [0, 0, 0.1])
    coil = np.column_stack([reach * np.cos(angle), height, reach * np.sin(angle), size])
    path = np.vstack([coil, spline(_NECK, 7)])
    bands = np.where(np.arange(len(path)) % 3 == 0, 0.74, 1).repeat(8)
    throat = np.where((oval(12)[:, 1] < -0.4) & (abs(oval(12)[:, 0]) > 0.4), 0.62, 1)
    hood = body(spline(_HOOD, 10), oval(12)).shaded(np.tile(throat, 10))
    fork = tube(
        [(0, -0.02, -0.16, 0.012), (0, -0.02, -0.24, 0.011), (0.035, -0.02, -0.3, 0)], circle(1, 4)
    )
    eye = _eye(0.02).turned(35, "z").turned(15).moved(0.054, 0.022, -0.09)
    head = join([body(_SNAKE_HEAD, oval(10)), paired(join([eye, fork.shaded(0.5)]))])
    return join(
        [tube(path, circle(1, 8)).shaded(bands), hood, head.turned(35).moved(0, 0.835, 0.07)]
    )


def _eagle() -> Mesh:
    eye = _eye(0.017).turned(14).moved(0.054, 0.018, -0.045)
    beak = np.where(np.arange(len(_EAGLE_HEAD)) > 3, 0.66, 1).repeat(8)
    head = join([body(_EAGLE_HEAD, oval(8)).shaded(beak), paired(eye)])
    leg = lathe([(0.05, 0), (0.022, 0.035), (0.02, 0.1), (0.052, 0.17), (0.055, 0.28)], 6)
    talon = tube([(0, 0.03, 0, 0.022), (0, 0.03, -0.06, 0.02), (0, 0, -0.11, 0)], circle(1, 4))
    leg = join([leg, *(talon.turned(turn) for turn in (-45, 0, 35))]).moved(0.065, 0, -0.03)
    tail = join(_feather(0.27).turned(turn, "z") for turn in (-30, -10, 10, 30))
    return join(
        [
            body(spline(_BREAST, 10), oval(10)),
            head.scaled(1.15).turned(68).moved(0, 0.68, -0.09),
            paired(join([leg, _lit_from_above(_wing()).turned(8, "x").moved(0, 0.44, -0.03)])),
            tail.turned(125, "x").moved(0, 0.2, 0.08),
        ]
    )


def _wing() -> Mesh:
    feathers = [
        _feather(length).turned(14).turned(-angle, "z").moved(x, y).shaded(1 - 0.14 * (n % 2))
        for n, (x, y, length, angle) in enumerate(_FEATHERS)
    ]
    return join([tube(spline(_WING_ARM, 6), circle(1, 6) * [1, 0.7]), *feathers])


def _feather(length: float) -> Mesh:
    return _fin((np.array(_FEATHER) - [0, 0.4]) * [0.33, length]).moved(y=0.4 * length)


def _fin(outline: ArrayLike) -> Mesh:
    """A blade in the plane z = 0, thickest at the origin, which must see all of its edge."""
    x, y = np.asarray(outline).T
    layers = [(0, 0.016), (1, 0), (1, 0), (0, -0.016)]
    return loft([np.column_stack([x * size, y * size, z + 0 * x]) for size, z in layers])


def _lit_from_above(mesh: Mesh) -> Mesh:
    """Tip the normals upward, or an upright fin would look dark from a player's seat."""
    return replace(mesh, normals=unit(mesh.normals + np.array([0, 0.7, 0])))


def _eye(radius: float) -> Mesh:
    """A dark dome that faces +x."""
    dome = lathe([(1, -0.3), (0.75, 0.3), (0, 0.5)], 6)
    return dome.scaled(radius).turned(-90, "z").shaded(0.25)


_MAKERS: dict[str, Callable[[], Mesh]] = {
    "twin": _twin,
    "fish": _fish,
    "snake": _snake,
    "eagle": _eagle,
}
