"""What is written under a position while it is watched, and how long that takes to read."""

import re
import textwrap
from typing import NamedTuple

from rules.core import View
from rules.core.annotations import MARK_MEANINGS
from rules.core.secrecy import shown_note
from rules.core.text import capital

_PAGE = 180  # letters: two lines of a clip, or three of a projector
_LETTERS_A_SECOND = 16  # as for subtitles
_GLANCE = 1.2  # seconds, to find the words and to look back at the board
_SENTENCE_END = re.compile(r"(?<=[.!?…])\s+|(?<=[.!?…][”’\")])\s+")


class Caption(NamedTuple):
    text: str  # in large type
    heading: str = ""  # over it: what was played, when the text is a note
    reason: str = ""  # under it: the coach's


def pages(note: str) -> list[str]:
    """A note in parts that each fit a caption. They end with its paragraphs and its sentences."""
    found: list[str] = []
    for paragraph in re.split(r"\n\s*\n", note):
        parts = [it for each in _SENTENCE_END.split(paragraph) for it in _cut(each)]
        for index, part in enumerate(parts):
            if index and len(found[-1]) + len(part) < _PAGE:
                found[-1] += f" {part}"
            else:
                found.append(part)
    return found


def note_captions(view: View, step: int) -> list[Caption]:
    """A step's note, a page at a time; none if it has no note."""
    return [Caption(page, played(view, step)) for page in pages(shown_note(view, step))]


def played(view: View, step: int) -> str:
    """The action that led to a step, with its mark in words; for the opening, the title."""
    if not step:
        return view.title or view.game.title
    line, mark = view.log_line_at(step), view.annotation_at(step).mark
    return f"{line} {capital(MARK_MEANINGS[mark])}." if mark else line


def reading_seconds(text: str) -> float:
    return _GLANCE + len(text) / _LETTERS_A_SECOND


def _cut(sentence: str) -> list[str]:
    """A sentence that is too long for a page is cut evenly, so that no page has a lone word."""
    sentence = " ".join(sentence.split())
    count = -(-len(sentence) // (_PAGE - 20)) if len(sentence) > _PAGE else 1
    return textwrap.wrap(sentence, min(_PAGE, len(sentence) // count + 20))
