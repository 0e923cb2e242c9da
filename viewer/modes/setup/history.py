"""The drafts so far, for undo and redo, and the last that was stored."""

from typing import Any

from rules.setup.draft import Draft


class History:
    def __init__(self, first: Draft[Any]) -> None:
        self._drafts = [first]
        self._at = 0
        self._kept = {first.written.position}

    @property
    def now(self) -> Draft[Any]:
        return self._drafts[self._at]

    @property
    def is_unsaved(self) -> bool:
        """Whether there is work in it that is in no file, and that no button would bring back."""
        ready_made = (it.written.position for it in (self.now.opening(), self.now.emptied()))
        return self.now.written.position not in {*self._kept, *ready_made}

    def mark_kept(self) -> None:
        self._kept.add(self.now.written.position)

    def add(self, draft: Draft[Any]) -> None:
        if draft.written.position != self.now.written.position:
            self._at += 1
            self._drafts[self._at :] = [draft]

    def can_step(self, by: int) -> bool:
        return self._at + by in range(len(self._drafts))

    def step(self, by: int) -> None:
        self._at += by
