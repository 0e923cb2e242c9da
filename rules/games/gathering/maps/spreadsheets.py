"""Maps as a spreadsheet saves them: a tile to a cell, or a row to a cell."""

import re

from rules.core.text import raw_lines
from rules.games.gathering.maps.dungeon import FLOOR, ROCK

_SEPARATORS = (",", ";", "\t", None)
_WORDS = re.compile(r'[^.#,;"\s]')


def plain_rows(text: str) -> str:
    """Turn CSV into plain rows. Otherwise commas would split rows, and `;` start comments."""
    written = [line for line in map(_without_comment, raw_lines(text)) if line.strip(" ")]
    # Empty rows are rock, but those round the drawing would only change the tiles' names.
    drawn = [at for at, line in enumerate(written) if line.strip(' \t,;"')]
    written = written[drawn[0] : drawn[-1] + 1] if drawn else []
    for separator in _SEPARATORS:
        grid = [[cell.strip(' \xa0"') for cell in line.split(separator)] for line in written]
        is_grid = len(grid) > 1 and any(len(row) > 1 for row in grid)
        if is_grid and all(cell in (FLOOR, ROCK, "") for row in grid for cell in row):
            return "\n".join("".join(cell or ROCK for cell in row) for row in grid)
    return "\n".join(line.partition(";")[0].strip().rstrip(",").strip('"') for line in written)


def _without_comment(line: str) -> str:
    """Drop a comment. A semicolon may separate cells, so it counts only before words."""
    words = _WORDS.search(line)
    start = line.rfind(";", 0, words.start()) if words else -1
    return line if start < 0 else line[:start]
