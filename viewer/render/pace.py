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
    FINE = auto()  # lit, and clean even before it is refined

    @property
    def quality(self) -> Quality:
        return Quality.LIT if self in (Frame.LIT, Frame.FINE) else Quality.DRAFT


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

    def is_bearable(self, kind: Frame) -> bool:
        return self._best(kind) <= _BEARABLE

    def choose(self, wanted: Quality | None, is_hurried: bool) -> Frame:
        if self._can_light and wanted is not Quality.DRAFT:
            is_promising = self.is_quick or self._best(Frame.LIT) <= QUICK
            if is_promising and not self._is_slow(Frame.FINE):
                return Frame.FINE
            if wanted is Quality.LIT or (self.is_quick and not self._is_slow(Frame.LIT)):
                return Frame.LIT
        return Frame.ROUGH if is_hurried and not self.is_quick else Frame.SMOOTH

    def _is_slow(self, kind: Frame) -> bool:
        count, best = len(self._times[kind]), self._best(kind)
        return (count >= _TRIALS and best > _HOPELESS) or (count == _JUDGED and best > _BEARABLE)

    def _best(self, kind: Frame) -> float:
        return min(self._times[kind], default=math.inf)
