"""A `Bookmark` as comments, so that any program that reads records can read the file."""

import re
from collections.abc import Iterator
from dataclasses import replace

from rules.core.bookmark import Bookmark

_SECONDS = r"([0-9]{1,12}(?:\.[0-9]+)?)"
_STEP = re.compile(r"%step ([0-9]{1,6})")
_TIME_LEFT = re.compile(rf"%time-left {_SECONDS} {_SECONDS}")
_TURN_CLOCK = re.compile(rf"%turn-clock ([0-9]{{1,12}}) {_SECONDS}")
_STUDY = "%study"


def with_comment(bookmark: Bookmark, comment: str) -> Bookmark | None:
    """None if the comment is no part of a bookmark."""
    if found := _STEP.fullmatch(comment):
        return replace(bookmark, step=int(found[1]))
    if found := _TIME_LEFT.fullmatch(comment):
        return replace(bookmark, time_left=(float(found[1]), float(found[2])))
    if found := _TURN_CLOCK.fullmatch(comment):
        return replace(bookmark, turn_clock=(int(found[1]), float(found[2])))
    return replace(bookmark, is_study=True) if comment == _STUDY else None


def write_bookmark(bookmark: Bookmark) -> Iterator[str]:
    if bookmark.is_study:
        yield f";{_STUDY}"
    if bookmark.step is not None:
        yield f";%step {bookmark.step}"
    if bookmark.time_left:
        yield ";%time-left " + " ".join(f"{seconds:.1f}" for seconds in bookmark.time_left)
    if bookmark.turn_clock:
        yield f";%turn-clock {bookmark.turn_clock[0]} {bookmark.turn_clock[1]:.1f}"
