"""The list of the library's games. Files that the index lacks are replayed in a worker."""

import contextlib
import time
from collections import Counter
from concurrent.futures import Future
from pathlib import Path

from rules.core import Match
from viewer.jobs import Jobs
from viewer.storage import paths
from viewer.storage.library.entry import Entry, find_files
from viewer.storage.library.index import Stamp, read_index, write_index
from viewer.storage.library.summary import Summary, summarise, summarise_files

_BATCH = 500
_FIRST_BATCH_SECONDS, _BATCH_SECONDS = 0.1, 1.0
_INDEX_PERIOD = 15  # seconds between writes of the index, while many files are being read


class Catalogue:
    """It touches no file until `refresh`, and reads on only while `update` is called."""

    def __init__(self) -> None:
        self.entries: list[Entry] = []  # replaced, never changed, so a screen can tell by `is`
        self.unread: list[Stamp] = []  # newest first
        # The wins, losses and draws, by game, level and score. A save would count a game twice.
        self.scores: Counter[tuple[str, str, str]] = Counter()
        self.unfinished: dict[str, Entry] = {}  # each game's latest, and the latest of all first
        self._files: dict[Stamp, bool] = {}
        self._summaries: dict[Stamp, Summary] = {}
        self._damage: dict[Stamp, str] = {}  # not stored, since the cause may pass
        self._indexed: dict[Stamp, Summary] | None = None
        self._indexed_at = time.monotonic()
        self._jobs = Jobs()
        self._batch: tuple[list[Stamp], Future[list[Summary | str]]] | None = None

    def refresh(self) -> None:
        """Look at the folders again."""
        if self._indexed is None:
            paths.sweep_drafts(paths.games_folder(), paths.cache_folder())
            self._indexed = read_index()
            self._summaries |= self._indexed
        self._files = find_files()
        self._list()

    def note(self, path: Path, match: Match) -> None:
        """Take a file's summary from the match that it holds, which saves replaying it."""
        with contextlib.suppress(OSError):
            self._summaries[Stamp.of(path)] = summarise(match)

    def update(self) -> bool:
        """Keep the worker going. Returns whether the list has changed."""
        is_changed = self._collect()
        if self.unread and not self._batch:
            stamps = self.unread[:_BATCH]
            seconds = _BATCH_SECONDS if self._jobs.pool else _FIRST_BATCH_SECONDS
            files = [stamp.file for stamp in stamps]
            self._batch = stamps, self._jobs.submit(summarise_files, files, seconds)
        if is_changed and not self.unread:
            self.pause()
        elif is_changed and time.monotonic() - self._indexed_at > _INDEX_PERIOD:
            self._store()
        return is_changed

    def pause(self) -> None:
        """End the worker, and keep what is known for the next run."""
        self._batch = None
        self._jobs.close()
        self._store()

    def _collect(self) -> bool:
        if not self._batch or not self._batch[1].done():
            return False
        (stamps, answer), self._batch = self._batch, None
        found = ["reading it broke off"] if answer.exception() else answer.result()
        for stamp, result in zip(stamps, found, strict=False):
            if isinstance(result, str):
                self._damage[stamp] = result
            else:
                self._summaries[stamp] = result
        self._list()
        return True

    def _list(self) -> None:
        entries = (
            Entry(stamp, is_save, self._summaries.get(stamp), self._damage.get(stamp, ""))
            for stamp, is_save in self._files.items()
        )
        self.entries = sorted(entries, key=lambda entry: entry.order)
        self.unread = [it.stamp for it in self.entries if not it.summary and not it.damage]
        self.scores, self.unfinished = Counter(), {}
        for entry in self.entries:
            if (summary := entry.summary) and not entry.is_save:
                if summary.score:
                    self.scores[summary.game, summary.level, summary.score] += 1
                if not summary.is_over:
                    self.unfinished.setdefault(summary.game, entry)

    def _store(self) -> None:
        known = {entry.stamp: entry.summary for entry in self.entries if entry.summary}
        if self._indexed is not None and known != self._indexed:
            write_index(known)
            self._indexed, self._indexed_at = known, time.monotonic()
