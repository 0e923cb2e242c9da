"""A map file's comments, and where they go when the map is written again."""

from collections.abc import Iterable
from typing import NamedTuple

from rules.games.gathering.maps.dungeon import ROCK, Dungeon, rows_on
from rules.games.gathering.maps.spreadsheets import Line


class RowComment(NamedTuple):
    row: int  # counted like a tile's `y`
    text: str
    is_beside: bool  # or else it has a line of its own, above the row


class Comments(NamedTuple):
    """Each text starts with its semicolon."""

    above: tuple[str, ...] = ()
    among: tuple[RowComment, ...] = ()
    below: tuple[str, ...] = ()

    def moved_north(self, rows: int) -> "Comments":
        return self._replace(among=tuple(it._replace(row=it.row + rows) for it in self.among))


NO_COMMENTS = Comments()


def read_comments(lines: Iterable[Line], height: int) -> Comments:
    above, among, below = [], [], []
    rows_left = height
    for drawn, text in lines:
        rows = len(rows_on(drawn))
        if text and not rows and rows_left == height:
            above.append(text)
        elif text and not rows_left:
            below.append(text)
        elif text:
            among.append(RowComment(rows_left - 1, text, is_beside=rows > 0))
        rows_left -= rows
    return Comments(tuple(above), tuple(among), tuple(below))


def write_drawing(drawing: Dungeon, comments: Comments = NO_COMMENTS) -> str:
    """The text of a map file. A comment whose row is gone gets a line on that side of the map."""
    # One tile and a comment such as `; #` would read as two cells of a spreadsheet.
    padding = ROCK if drawing.width == 1 and any(comments) else ""
    rows = {y: row + padding for y, row in enumerate(reversed(drawing.rows))}
    own_lines: dict[int, list[str]] = {y: [] for y in rows}
    for y, text, is_beside in comments.among:
        if is_beside and y in rows:
            rows[y] += f"  {text}"
        else:
            own_lines.setdefault(y, []).append(text)
    lines = [*comments.above]
    for y in sorted(own_lines, reverse=True):
        lines += [*own_lines[y], rows[y]] if y in rows else own_lines[y]
    return "".join(f"{line}\n" for line in (*lines, *comments.below))
