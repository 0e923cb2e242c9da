"""What is written under a position while it is watched, and how long that takes to read."""

import re
import textwrap
from typing import NamedTuple

from rules.core import View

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


def note_captions(view: View) -> list[Caption]:
    """The present position's note, a page at a time; none if it has no note."""
    return [Caption(page, played(view)) for page in pages(view.match.annotation.note)]


def played(view: View) -> str:
    """The action that led to the present position, with its mark; at the opening, the title."""
    match = view.match
    if not match.step:
        return view.title or view.game.title
    return f"{view.log_line_at(match.step)} {match.annotation.mark}".strip()


def reading_seconds(text: str) -> float:
    return _GLANCE + len(text) / _LETTERS_A_SECOND


def _cut(sentence: str) -> list[str]:
    """A sentence that is too long for a page is cut evenly, so that no page has a lone word."""
    sentence = " ".join(sentence.split())
    count = -(-len(sentence) // (_PAGE - 20)) if len(sentence) > _PAGE else 1
    return textwrap.wrap(sentence, min(_PAGE, len(sentence) // count + 20))
