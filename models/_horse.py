"""The heads of the knight and the unicorn, drawn in profile with their noses toward -z."""

import numpy as np

from models._mesh import Mesh, join
from models._sculpt import ball, body, oval, paired, spline, tube
from models._shapes import circle

_KNIGHT_NECK = (
    (-0.120, 0.11, 0.125, 0.11, 0.100),
    (-0.160, 0.20, 0.140, 0.21, 0.108),
    (-0.130, 0.29, 0.155, 0.32, 0.098),
    (-0.060, 0.37, 0.150, 0.43, 0.080),
    (-0.025, 0.43, 0.115, 0.53, 0.068),
    (-0.030, 0.47, 0.055, 0.595, 0.060),
    (-0.040, 0.50, -0.030, 0.605, 0.040),
)
_HEAD = (
    (0.040, 0.540, 0.040, 0.540, 0),
    (0.025, 0.460, -0.010, 0.610, 0.060),
    (-0.030, 0.410, -0.080, 0.600, 0.078),
    (-0.095, 0.405, -0.140, 0.555, 0.070),
    (-0.135, 0.420, -0.190, 0.510, 0.048),
    (-0.175, 0.385, -0.240, 0.470, 0.046),
    (-0.210, 0.365, -0.270, 0.435, 0.046),
    (-0.250, 0.390, -0.250, 0.390, 0),
)


def knight_head() -> Mesh:
    neck = spline(_KNIGHT_NECK, 13)
    ear = tube(
        [(0.035, 0.57, 0, 0.02), (0.045, 0.63, 0, 0.026), (0.05, 0.69, -0.02, 0)], circle(1, 6)
    )
    eye = ball(0.014, 6, 4).moved(0.056, 0.545, -0.1).shaded(0.3)
    crest = np.column_stack([0 * neck[:, 0], neck[:, 3], neck[:, 2], np.full(13, 0.035)])
    crest[-1, 3] = 0
    mane = tube(crest, circle(1, 6)).shaded(0.8)
    head = body(spline(_HEAD, 15), oval(12))
    return join([body(neck, oval(12, 0.2)), head, paired(ear), paired(eye), mane])


def unicorn_head() -> Mesh:
    horn = tube([(0, 0.56, -0.08, 0.035), (0, 0.85, -0.24, 0)], circle(1, 8))
    return join([knight_head(), horn]).scaled(0.82)
