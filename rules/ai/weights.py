"""The numbers in an evaluation, which `scripts/tune.py` fits to games of self-play."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import TypeAlias

Weights: TypeAlias = Mapping[str, float]  # the points for one of each term of an evaluation

SCALE = "scale"  # the lead, in points, that multiplies the odds of winning by e
SURE = 5.0  # log odds. No evaluation is trusted beyond this, which is about 99%.


def read_weights(file: Path) -> dict[str, Weights]:
    """A game's weights for each of its sets of rules."""
    weights: dict[str, Weights] = json.loads(file.read_bytes())
    return weights
