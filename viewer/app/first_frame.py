"""Putting off a screen's slow work until its first frame has been shown."""

_MOST_UPDATES_IN_A_FRAME = 2


class FirstFrame:
    def __init__(self) -> None:
        self._updates = 0

    def has_passed(self) -> bool:
        """Call this once in each update. A layout is no sign, since input also causes one."""
        self._updates += 1
        return self._updates > _MOST_UPDATES_IN_A_FRAME
