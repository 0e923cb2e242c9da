"""A turn in a few words, for one line of the log."""

from collections import Counter
from collections.abc import Iterable, Iterator
from enum import IntEnum
from typing import NamedTuple

from rules.core.text import counted

_MOST_TOLD = 4


class Weight(IntEnum):
    """How much an event matters to someone who skims the game."""

    ROUTINE = 0  # told only if the turn has nothing else
    ASIDE = 1  # off the board, such as a purchase
    BOARD = 2
    ENDING = 3  # the table announces it anyway, so the capture that caused it comes first
    CAPTURE = 4


class Brief(NamedTuple):
    """An event without its actor, whom the log shows by an emblem."""

    weight: Weight
    words: str
    short: str = ""  # for a crowded line, if there is a shorter way to say it


def summaries(briefs: Iterable[Brief], or_count: bool = True) -> Iterator[str]:
    """Ever shorter ways to tell a turn. What matters least goes first, and is counted: '2 more'.

    The last is a bare count or, without `or_count`, the chief event alone.
    """
    briefs = list(briefs)
    counts = Counter([brief for brief in briefs if brief.weight] or briefs[-1:])
    ranked = sorted(counts, key=lambda brief: -brief.weight)[:_MOST_TOLD]
    for told in range(len(ranked), 0, -1):
        kept = [brief for brief in counts if brief in ranked[:told]]
        left_out = counts.total() - sum(counts[brief] for brief in kept)
        for in_full in range(told, -1, -1):
            words = (_words(it, counts[it], it in ranked[in_full:]) for it in kept)
            yield " · ".join(words) + (f" · {left_out} more" if left_out else "")
    if or_count:
        yield counted(counts.total(), "event") if counts else ""
    elif ranked:
        yield ranked[0].short or ranked[0].words


def _words(brief: Brief, count: int, is_short: bool) -> str:
    words = (brief.short or brief.words) if is_short else brief.words
    return words if count == 1 else f"{words} ({count})"
