"""A game's bank: a table with a puzzle on each line, from the easiest to the hardest."""

from collections.abc import Iterable
from functools import cache

from rules.puzzles.puzzle import Measures, Puzzle
from rules.puzzles.style import PuzzleStyle
from rules.registry import MANIFESTS

_COLUMNS = (*Measures._fields, "aim", "number", "seat", "solution", "defence", "chance", "headers")


def style_of(game: str) -> PuzzleStyle:
    style = MANIFESTS[game].puzzles
    assert style, f"{game} has no puzzles"
    return style()


@cache
def bank(game: str) -> tuple[Puzzle, ...]:
    if MANIFESTS[game].puzzles is None:
        return ()
    return read_bank(game, style_of(game).bank.read_text("utf-8"))


def read_bank(game: str, text: str) -> tuple[Puzzle, ...]:
    return tuple(_read_row(game, line.split("\t")) for line in text.splitlines()[1:])


def write_bank(puzzles: Iterable[Puzzle]) -> str:
    rows = map(_row, sorted(puzzles, key=lambda it: (it.difficulty, it.key)))
    return "".join("\t".join(map(str, row)) + "\n" for row in (_COLUMNS, *rows))


def _read_row(game: str, row: list[str]) -> Puzzle:
    *measures, aim, number, seat, solution, defence, chance, headers = row
    setup, measured = tuple(headers.split("; ")), Measures(*map(int, measures))
    return Puzzle(game, aim, int(number), int(seat), setup, chance, solution, defence, measured)


def _row(it: Puzzle) -> tuple[object, ...]:
    lines = it.solution, it.defence, it.chance
    return *it.measures, it.aim, it.number, it.seat, *lines, "; ".join(it.headers)
