"""Text in a field: the rows that it breaks into, and where each letter stands on its row.

Unlike `text.wrap`, this keeps every space, since the caret can stand at any of them.
"""

from bisect import bisect_left, bisect_right
from functools import lru_cache
from itertools import accumulate, takewhile
from typing import NamedTuple

from viewer.ui import theme
from viewer.ui.text import measure, measure_start

STYLE = theme.BODY
LONGEST_ROW = 300  # characters; some have no width


class Row(NamedTuple):
    start: int  # in the whole text
    text: str
    wraps: bool = False  # whether its paragraph goes on in the next row

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def last(self) -> int:
        """The caret's last place on the row. At the `end` of one that wraps it is on the next."""
        return self.end - self.wraps

    def x_of(self, index: int) -> float:
        return measure_start(shown(self.text), max(index - self.start, 0), STYLE)

    def index_at(self, x: float) -> int:
        """The place for the caret that is nearest to `x`."""
        places = range(self.start, self.last)
        return self.start + bisect_left(
            places, x, key=lambda index: (self.x_of(index) + self.x_of(index + 1)) / 2
        )


def shown(text: str) -> str:
    return text.replace("\t", " ")


def fitting(text: str, width: float) -> int:
    """How many of the first letters fit in `width`. It is at least one, if there are any."""
    text = shown(text[:LONGEST_ROW])
    count = len(list(takewhile(lambda x: x <= width, accumulate(map(_advance, text)))))
    # A letter that our font lacks has the whole row set in another, which may be wider.
    if not text.isascii() and measure(text[:count], STYLE) > width:
        count = bisect_right(range(1, count), width, key=lambda n: measure(text[:n], STYLE))
    return max(count, bool(text))


@lru_cache(maxsize=2)
def rows_of(text: str, width: float) -> list[Row]:
    rows, start = [], 0
    for paragraph in text.split("\n"):
        pieces = _broken(paragraph, width)
        for number, piece in enumerate(pieces, 1):
            rows.append(Row(start, piece, wraps=number < len(pieces)))
            start += len(piece)
        start += 1
    return rows


@lru_cache(maxsize=256)
def _broken(paragraph: str, width: float) -> list[str]:
    pieces: list[str] = []
    start = 0
    while True:
        end = start + fitting(paragraph[start : start + LONGEST_ROW], width)
        if end == len(paragraph):
            return [*pieces, paragraph[start:]]
        end = paragraph.rfind(" ", start, end + 1) + 1 or end  # one space may hang over the edge
        pieces.append(paragraph[start:end])
        start = end


@lru_cache(maxsize=4096)
def _advance(letter: str) -> float:
    return measure(letter, STYLE)
