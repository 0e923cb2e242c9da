"""The heads of the knight and the unicorn, drawn in profile with their noses toward -z.

Tables of ribs are (belly z, belly y, back z, back y, half width), as `body` takes them.
"""

import numpy as np

from models.geometry.mesh import Floats, Mesh, join, unit
from models.geometry.sculpt import body, oval, paired, spline, tube
from models.geometry.shapes import circle, lathe

# A war horse's neck: a deep chest, and a crest that arches over to the poll.
_KNIGHT_NECK = (
    (-0.112, 0.115, 0.112, 0.115, 0.092),
    (-0.158, 0.205, 0.108, 0.215, 0.104),
    (-0.118, 0.295, 0.132, 0.325, 0.090),
    (-0.045, 0.370, 0.134, 0.435, 0.072),
    (-0.015, 0.430, 0.098, 0.530, 0.062),
    (-0.025, 0.475, 0.015, 0.588, 0.050),
)
# A swan's neck, which leans back from the breast and carries the head high.
_UNICORN_NECK = (
    (-0.070, 0.150, 0.070, 0.150, 0.060),
    (-0.106, 0.218, 0.056, 0.212, 0.070),
    (-0.074, 0.285, 0.080, 0.282, 0.060),
    (-0.010, 0.348, 0.108, 0.365, 0.048),
    (0.014, 0.405, 0.104, 0.455, 0.043),
    (0.004, 0.450, 0.040, 0.518, 0.036),
)
# A level head with its poll at the origin: the round of the jaw, the face, then the muzzle.
_SKULL = (
    (0.030, -0.060, 0.030, -0.060, 0),
    (0.014, -0.118, 0.014, -0.008, 0.046),
    (-0.020, -0.162, -0.022, 0.008, 0.066),
    (-0.065, -0.180, -0.062, 0.012, 0.076),
    (-0.112, -0.174, -0.100, 0.012, 0.076),
    (-0.148, -0.150, -0.138, 0.006, 0.067),
    (-0.162, -0.124, -0.160, 0.002, 0.052),
    (-0.200, -0.106, -0.205, -0.006, 0.046),
    (-0.238, -0.102, -0.246, -0.009, 0.050),
    (-0.270, -0.106, -0.278, -0.019, 0.049),
    (-0.292, -0.102, -0.298, -0.044, 0.034),
    (-0.302, -0.076, -0.302, -0.076, 0),
)
_LOWER_JAW = (
    (-0.120, -0.156, -0.120, -0.070, 0.046),
    (-0.190, -0.132, -0.190, -0.070, 0.040),
    (-0.232, -0.140, -0.236, -0.084, 0.040),
    (-0.264, -0.136, -0.270, -0.098, 0.033),
    (-0.280, -0.118, -0.280, -0.118, 0),
)
# Paths of (x, y, z, size).
_EAR = (
    (0, -0.025, 0, 0.021),
    (0.004, 0.020, 0, 0.028),
    (0.007, 0.050, 0, 0.020),
    (0.006, 0.084, -0.010, 0),
)
_LOCK = (
    (0, 0.004, -0.030, 0.020),
    (0, 0.004, 0.022, 0.036),
    (0, -0.040, 0.058, 0.031),
    (0, -0.092, 0.074, 0.018),
    (0, -0.122, 0.108, 0),
)
# Where each lock of the unicorn's mane springs from (z, y), its size, and how far it is lifted.
_LOCKS = (
    (0.066, 0.300, 0.80, -12),
    (0.086, 0.370, 0.95, -14),
    (0.090, 0.440, 1.00, -8),
    (0.070, 0.495, 1.00, 8),
    (0.030, 0.522, 0.85, 38),
)


def knight_head() -> Mesh:
    """The knight above its base, with the chin tucked in."""
    neck = body(spline(_KNIGHT_NECK, 13), oval(14, taper=0.22))
    head = _head(ears_back=36).turned(-31, "x").moved(y=0.587, z=-0.02)
    return join([neck, head, _hogged_mane(spline(_KNIGHT_NECK, 27)[:, 2:4])])


def unicorn_head() -> Mesh:
    """The unicorn above its pedestal, with the head held high and the mane flying."""
    neck = body(spline(_UNICORN_NECK, 11), oval(10, taper=0.15))
    head = _on_unicorn(_head(ears_back=34).scaled(0.76, 0.72, 0.8))
    return join([neck, head, unicorn_horn(), _flying_mane()])


def unicorn_horn(girth: float = 1, is_twisted: bool = True) -> Mesh:
    """The horn in its place. One of more `girth` is a sheath for it."""
    horn = _horn(0.31) if is_twisted else lathe([(0.039, 0), (0.02, 0.22), (0, 0.31)], 5)
    horn = horn.scaled(girth, girth**0.2, girth)
    return _on_unicorn(horn.turned(-9, "x").moved(y=-0.012, z=-0.066))


def _on_unicorn(part: Mesh) -> Mesh:
    return part.turned(-22, "x").moved(y=0.52, z=0.035)


def _head(ears_back: float) -> Mesh:
    ear = (
        tube(_EAR, circle(1, 5))
        .turned(-14, "z")
        .turned(ears_back, "x")
        .moved(0.038, -0.004, -0.016)
    )
    eye = _almond(0.021, 0.012).turned(12, "z").turned(8).moved(0.068, -0.04, -0.112).shaded(0.3)
    nostril = _almond(0.016, 0.01).turned(20, "z").turned(28).moved(0.041, -0.042, -0.272)
    skull, jaw = body(_SKULL, oval(12, taper=-0.14)), body(_LOWER_JAW, oval(6))
    # The inside of the mouth is dark, which draws the line of the lips.
    lips = np.tile(np.where(oval(6)[:, 1] > 0.5, 0.35, 1), len(_LOWER_JAW))
    return join([skull, jaw.shaded(lips), paired(join([ear, eye, nostril.shaded(0.5)]))])


def _almond(length: float, height: float) -> Mesh:
    """A low almond that faces +x, for an eye or a nostril."""
    dome = lathe([(1, -0.4), (0.8, 0.6), (0, 1)], 6)
    return dome.turned(30).turned(-90, "z").scaled(0.007, height, length)


def _horn(length: float) -> Mesh:
    """Two strands twisted about each other, with a shadow in the grooves between them."""
    rise = np.linspace(0, 1, 16)
    path = np.column_stack([0 * rise, length * rise, 0 * rise, 0.037 * (1 - rise) ** 0.6])
    groove = np.arange(6) % 3 == 0
    horn = tube(path, circle(1, 6) * np.where(groove, 0.74, 1)[:, None], twist=760)
    return horn.shaded(np.tile(np.where(groove, 0.8, 1), len(rise)))


def _hogged_mane(crest: Floats) -> Mesh:
    """A mane cropped to stand upright along a line of (z, y) points, and carved in ridges."""
    outward = unit(np.gradient(crest, axis=0))[:, ::-1] * [1, -1]
    ridge = np.arange(len(crest)) % 2
    height = np.interp(np.linspace(0, 1, len(crest)), [0, 0.3, 0.8, 1], [0.018, 0.046, 0.054, 0.05])
    tips = crest + outward * (height * (0.9 + 0.1 * ridge))[:, None]
    ribs = np.column_stack([crest - outward * 0.03, tips, 0.034 + 0.004 * ridge])
    forelock = [(-0.04, 0.56, -0.062, 0.606, 0.03), (-0.108, 0.546, -0.108, 0.546, 0)]
    mane = body([*ribs, *forelock], [(1, -1), (0.6, 0.85), (0, 1), (-0.6, 0.85), (-1, -1)])
    return mane.shaded(np.append(0.72 + 0.28 * ridge, [0.9, 0.9]).repeat(5))


def _flying_mane() -> Mesh:
    """Overlapping locks, which fall from the crest and flick out at their tips."""
    keeled = circle(1, 5)[:, ::-1] * [-1, 1]  # a quarter turn puts a corner on the midline
    lock = tube(spline(_LOCK, 7), keeled)
    lock = lock.shaded(np.linspace(0.8, 1, 7).repeat(5))
    return join(lock.scaled(size).turned(-lift, "x").moved(y=y, z=z) for z, y, size, lift in _LOCKS)
