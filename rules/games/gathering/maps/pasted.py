"""Maps as a forum, a mail or a word processor delivers them."""

import re

from rules.core.text import raw_lines, visible
from rules.games.gathering.maps.dungeon import FLOOR, MARKS, ROCK, SWAMP

_MAIL_QUOTE = re.compile(r"^\s*>[> ]*")
_NOT_CONTENT = re.compile(r'\s*(?:`{3,}[ \w-]*|"?sep=.?"?\s*)')  # a code fence, or Excel's hint
_HEADER = re.compile(r"^\s*map\s*[=:]\s*(?=\S*/)", re.IGNORECASE)
_TWO_LETTERS = re.compile(r"([^\W\d])(?!\1)[^\W\d]")


def unwrapped(text: str) -> str:
    """The text of a plain map file. Lines of words above the first row become comments."""
    lines = [_bare(line) for line in raw_lines(visible(text))]
    drawn = (at for at, line in enumerate(lines) if _is_drawn(line) and not _is_prose(line))
    first = next(drawn, 0)  # a file of words alone is refused for them, and not for being empty
    above = [f"; {line.strip()}" if _is_prose(line) else line for line in lines[:first]]
    return "\n".join([*above, *lines[first:]])


def _bare(line: str) -> str:
    line = _HEADER.sub("", _MAIL_QUOTE.sub("", line))
    row, semicolon, comment = ("" if _NOT_CONTENT.fullmatch(line) else line).partition(";")
    return row.replace("…", FLOOR * 3) + semicolon + comment


def _is_drawn(line: str) -> bool:
    """A line that starts with a semicolon is a comment, unless it is a spreadsheet's row."""
    is_comment = line.lstrip().startswith(";") and any(map(str.isalpha, line))
    return not is_comment and any(mark in line for mark in MARKS)


def _is_prose(line: str) -> bool:
    """Whether it is words, and not a row with a few wrong characters in it."""
    start = line.partition(";")[0]
    letters, marks = sum(map(str.isalpha, start)), sum(map(start.count, FLOOR + ROCK + SWAMP))
    return bool(_TWO_LETTERS.search(start)) and letters > marks
