"""Maps as a spreadsheet saves them: a tile to a cell, or a row to a cell."""

import re
from typing import NamedTuple

from rules.core.text import raw_lines
from rules.games.gathering.maps.dungeon import MARKS, ROCK

_SEPARATORS = (",", ";", "\t", None)
_EMPTY_CELLS = ' \t,;"'
_WORDS = re.compile(rf'[^{MARKS},;"\s]')
_NUMBER = re.compile(r"(; ?) *[0-9][^;]*$")


class Line(NamedTuple):
    """A line of a map file. Either part may be empty."""

    drawn: str
    comment: str


def plain_lines(text: str) -> list[Line]:
    """Turn CSV into plain rows. Otherwise commas would split rows, and `;` start comments."""
    whole = raw_lines(text)
    bare = [_without_comment(line) for line in whole]
    # Empty rows are rock, but those round the drawing would only change the tiles' names.
    drawn = [at for at, line in enumerate(bare) if line.strip(_EMPTY_CELLS)]
    span = range(drawn[0], drawn[-1] + 1) if drawn else range(0)
    written = {at: bare[at] for at in span if bare[at].strip(" ")}
    if rows := _read_grid(written):
        return [
            Line(rows.get(at, ""), line[len(bare[at]) :].rstrip()) for at, line in enumerate(whole)
        ]
    return [_plain_line(line, at in written) for at, line in enumerate(whole)]


def _read_grid(lines: dict[int, str]) -> dict[int, str]:
    """The row that each numbered line draws, if they all have a tile to a cell."""
    for separator in _SEPARATORS:
        grid = [[cell.strip(' \xa0"') for cell in line.split(separator)] for line in lines.values()]
        is_grid = len(grid) > 1 and any(len(row) > 1 for row in grid)
        if is_grid and all(cell in (*MARKS, "") for row in grid for cell in row):
            rows = ("".join(cell or ROCK for cell in row) for row in grid)
            return dict(zip(lines, rows, strict=True))
    return {}


def _plain_line(line: str, is_drawn: bool) -> Line:
    row, semicolon, rest = line.partition(";")
    row = row.strip().rstrip(",").strip('"') if is_drawn else ""
    ends_in_empty_cells = row and not rest.strip(_EMPTY_CELLS)
    return Line(row, "" if ends_in_empty_cells else semicolon + rest.rstrip())


def _without_comment(line: str) -> str:
    """Drop a comment. A semicolon may separate cells, so it counts only before words.

    A number is a word too, where its semicolon is the only one, or the only one with a space.
    """
    if (number := _NUMBER.search(line)) and line.count(number[1]) == 1:
        return _without_comment(line[: number.start()])
    words = _WORDS.search(line)
    start = line.rfind(";", 0, words.start()) if words else -1
    return line if start < 0 else line[:start]
