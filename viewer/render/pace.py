"""Which kind of frame the window can afford, judged by how long its latest frames took."""

import math
from collections import deque
from enum import Enum, auto

from viewer.render.quality import Quality

QUICK = 0.02  # seconds: a smooth frame that keeps up with a 60 Hz display
_BEARABLE, _HOPELESS = 0.04, 0.15  # for a lit frame
_TRIALS = 2  # the first frame of a kind also loads textures and compiles shaders
_JUDGED = 5


class Frame(Enum):
    ROUGH = auto()  # draft, straight into the window
    SMOOTH = auto()  # draft, at twice the size
    LIT = auto()


class Pace:
    """It goes by the best of a few frames, since any one of them may have been held up."""

    def __init__(self) -> None:
        self._times = {kind: deque[float](maxlen=_JUDGED) for kind in Frame}
        self._can_light = True

    def record(self, kind: Frame, seconds: float) -> None:
        self._times[kind].append(seconds)

    def give_up_light(self) -> None:
        self._can_light = False

    @property
    def is_on_trial(self) -> bool:
        """Whether one more smooth frame is needed to tell."""
        return len(self._times[Frame.SMOOTH]) < _TRIALS and not self.is_quick

    @property
    def is_quick(self) -> bool:
        return self._best(Frame.SMOOTH) <= QUICK

    @property
    def is_light_quick(self) -> bool:
        return self._best(Frame.LIT) <= _BEARABLE

    def choose(self, wanted: Quality | None, is_hurried: bool) -> Frame:
        is_affordable = self.is_quick and not self._is_light_slow()
        if self._can_light and (wanted is Quality.LIT or (wanted is None and is_affordable)):
            return Frame.LIT
        return Frame.ROUGH if is_hurried and not self.is_quick else Frame.SMOOTH

    def _is_light_slow(self) -> bool:
        count, best = len(self._times[Frame.LIT]), self._best(Frame.LIT)
        return (count >= _TRIALS and best > _HOPELESS) or (count == _JUDGED and best > _BEARABLE)

    def _best(self, kind: Frame) -> float:
        return min(self._times[kind], default=math.inf)
