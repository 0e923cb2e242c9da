"""How each frame of an average differs from the others. The sequence is always the same."""

import math
from typing import NamedTuple, TypeAlias

Pair: TypeAlias = tuple[float, float]

_GOLDEN = (math.sqrt(5) - 1) / 2
_ROTATED_GRID = (
    (3 / 8, 1 / 8),
    (5 / 8, 7 / 8),
    (7 / 8, 3 / 8),
    (1 / 8, 5 / 8),
)  # the best first four


class Sample(NamedTuple):
    pixel: Pair  # where in each pixel it looks, from its middle
    dice: float  # from 0 to 1, to turn the shadows' taps
    key: Pair = (0, 0)  # each of these is a point in a disc of radius 1
    sky: Pair = (0, 0)
    lens: Pair = (0, 0)
    reach: float = 0.6  # of occlusion, in squares


def sample(index: int, is_photo: bool = False, blurs: bool = False) -> Sample:
    x, y = _spaced(index, 0.7548777), _spaced(index, 0.5698403)
    if index < len(_ROTATED_GRID):
        x, y = _ROTATED_GRID[index]
    plain = Sample((x - 0.5, y - 0.5), _spaced(index, _GOLDEN))
    if not is_photo:
        return plain
    return plain._replace(
        key=_in_disc(_spaced(index, 0.4142136), _spaced(index, 0.7320508)),
        sky=_in_disc(_spaced(index, 0.2360680), _spaced(index, 0.6457513)),
        lens=_in_disc(_spaced(index, 0.3166248), _spaced(index, _GOLDEN)) if blurs else (0, 0),
        reach=(0.3, 0.7, 1.5)[index % 3],
    )


def _spaced(index: int, step: float) -> float:
    """Steps of an irrational size spread evenly from 0 to 1, however few of them are taken."""
    return (0.5 + index * step) % 1


def _in_disc(area: float, turn: float) -> Pair:
    return math.sqrt(area) * math.cos(math.tau * turn), math.sqrt(area) * math.sin(math.tau * turn)
