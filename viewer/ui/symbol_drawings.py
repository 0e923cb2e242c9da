"""The curves of each piece's symbol, in a square of 100. All stand on the same foot."""

from typing import NamedTuple

from viewer.ui.curves import Path, curve
from viewer.ui.icons import oval

SIDE = 100


class Drawing(NamedTuple):
    body: tuple[Path, ...]
    lines: tuple[Path, ...]
    dots: tuple[Path, ...] = ()


def _flipped(path: Path) -> Path:
    return tuple((SIDE - x, y) for x, y in path)


def _closed(text: str) -> Path:
    path = curve(text)
    return (*path, path[0])


def _turned(right_half: str) -> Path:
    """A closed shape that is the same on both sides of the middle."""
    half = curve(right_half)
    return (*half, *_flipped(half[::-1]))


def _pair(text: str) -> tuple[Path, Path]:
    return curve(text), _flipped(curve(text))


def _curves(*texts: str) -> tuple[Path, ...]:
    return tuple(map(curve, texts))


def _ball(x: float, y: float, radius: float) -> Path:
    return oval(x, y, radius, radius, steps=32)


def _standing(drawing: Drawing, reach: float = 29) -> Drawing:
    """The drawing on a foot that extends `reach` to each side."""
    x = SIDE / 2 + reach
    foot = _turned(f"M 50 81 L {x - 6} 81 Q {x} 81 {x} 87 L {x} 90 Q {x} 92 {x - 2} 92 L 50 92")
    joint = curve(f"M {SIDE - x + 7} 80.5 L {x - 7} 80.5")
    return Drawing((*drawing.body, foot), (*drawing.lines, joint), drawing.dots)


def _facing_right(drawing: Drawing) -> Drawing:
    return Drawing(*(tuple(map(_flipped, paths)) for paths in drawing))


_BAND = curve("M 29 71 Q 50 65.5 71 71")

_KING = Drawing(
    body=(
        _turned("M 50 5 L 53 5 53 11 59.5 11 59.5 17 53 17 53 30 50 30"),
        _turned("M 50 25 C 58 25 61 33 58 42 L 50 60"),
        _turned(
            "M 50 52 C 54 39 62 33 72 33 C 83 33 89 42 87 51 C 85 61 75 65 71 72 L 72 82 50 82"
        ),
    ),
    lines=(*_pair("M 50 68 L 50 56 C 51 48 54 41 59 37"), _BAND),
)
_QUEEN = Drawing(
    body=(
        _turned(
            "M 50 12 L 51 12 Q 53 34 58 47 Q 65 35 68 18 L 70 18 Q 68 38 71 51 Q 80 43 86 29"
            "L 87 30 C 82 48 77 62 71 72 L 72 82 50 82"
        ),
        *(_ball(x, y, 4.6) for x, y in ((13, 28), (31, 16), (50, 11), (69, 16), (87, 28))),
    ),
    lines=(curve("M 25 61.5 Q 50 54 75 61.5"), _BAND),
)
_ROOK = Drawing(
    body=(
        _turned(
            "M 50 15 L 55 15 55 24 64 24 64 15 74 15 74 32 66 39 C 66 50 67 62 68 70"
            "L 73 76 73 82 50 82"
        ),
    ),
    lines=_curves("M 26 32 L 74 32", "M 34 39.5 L 66 39.5", "M 32 70 L 68 70"),
)
_BISHOP = Drawing(
    body=(
        _ball(50, 11, 4.8),
        _turned(
            "M 50 15 C 59 22 69 33 69 45 C 69 53 65 58 60 62 L 63 62 C 68 62 68 69 63 69 L 58 69"
            "C 59 75 63 79 69 82 L 50 82"
        ),
    ),
    lines=_curves("M 61.5 27 Q 54 35 50 46", "M 40 61.5 L 60 61.5", "M 42 69.5 L 58 69.5"),
)
_PAWN = Drawing(
    body=(
        _ball(50, 34, 12.5),
        _turned("M 50 46 L 61 46 C 67 46 67 53 61 53 L 56.5 53 C 57 66 61 75 68 82 L 50 82"),
    ),
    lines=_curves("M 43 45.5 L 57 45.5", "M 43 53.5 L 57 53.5"),
)
_KNIGHT = Drawing(
    body=(
        _closed(
            "M 30 82 C 30 68 44 63 48 50 C 43 54 38 53 34 56 C 30 59 29 64 24 64"
            "C 19 64 12 59 12 54 C 12 49 21 39 25 31 C 27 26 30 23 34 21 L 34 10"
            "C 39 12 42 15 44 18 L 49 10 C 52 13 53 16 54 19 C 74 23 81 48 75 82"
        ),
    ),
    lines=_curves(
        "M 56 27 C 68 34 71 52 68 73", "M 47 51 C 51 47 52 43 52 39", "M 21 63 L 25 57.5"
    ),
    dots=(_ball(34, 33, 3), _ball(18.5, 53, 1.7)),
)
_UNICORN = Drawing(
    body=(
        _closed(
            "M 30 82 C 31 71 44 66 48 55 C 44 58 40 58 37 61 C 34 64 33 69 28 69"
            "C 23 69 17 65 17 60 C 17 55 25 46 29 38 Q 33 29 44 26 L 47 13 C 52 16 54 20 55 24"
            "C 62 19 71 20 78 25 L 71 29 C 79 30 85 36 88 44 L 80 43 C 86 48 88 55 88 63"
            "L 81 59 C 83 66 81 75 74 82"
        ),
        _closed("M 30 38 L 12 6 39 30"),
    ),
    lines=_curves(
        "M 55 27 C 68 35 73 54 68 73",
        "M 47 56 C 51 52 52 48 52 44",
        "M 29.5 36 L 37.5 29",
        "M 24 27 L 31 23",
        "M 25.5 68 L 29.5 62.5",
    ),
    dots=(_ball(38, 40, 3), _ball(23, 58.5, 1.7)),
)
_TWIN = Drawing(
    body=(
        _closed("M 36 23 L 33 8 40.5 14 46 5 51.5 14 59 8 56 23"),
        _ball(46, 29, 10.5),
        _closed(
            "M 46 38 C 56 38 60 41 64 46 L 81 45 C 79 54 75 61 70 66 L 65 61 Q 66 73 69 82 L 27 82"
            "Q 29 75 29 68 L 20 65 C 23 50 29 38 46 38"
        ),
        _closed("M 80 22 L 83 22 80 84 77 84"),
        _ball(81.5, 17, 6.5),
    ),
    lines=_curves(
        "M 36 22.5 L 56 22.5",
        "M 37 35 C 38 45 42 51 46 56 C 50 51 54 45 55 35",
        "M 46 56 L 46 80",
        "M 29 68 Q 30 60 33 54",
        "M 65 61 Q 63 57 61 54",
    ),
    dots=(_ball(42, 29.5, 1.8), _ball(50, 29.5, 1.8)),
)
_FISH = Drawing(
    body=(
        _closed(
            "M 8 42 C 18 25 48 21 71 41 C 76 34 84 28 93 26 C 88 38 88 52 93 64"
            "C 84 62 76 56 71 50 C 50 68 20 64 9 49 L 15 46"
        ),
        _closed("M 33 29 C 38 19 50 14 62 14 C 58 21 58 28 62 36"),
        _closed("M 30 82 C 40 78 45 71 43 58 L 53 58 C 53 71 60 78 70 82"),
    ),
    lines=_curves(
        "M 31 34 Q 38 44 31 55",
        "M 37 28.5 Q 49 28.5 59 33.5",
        "M 42 61 Q 48 61 54 59",
        "M 44 41 Q 52 42 56 47 Q 50 51 44 50",
    ),
    dots=(_ball(23, 39.5, 3),),
)
_SNAKE = Drawing(
    body=(
        _closed(
            "M 24 22 C 24 16 36 9 48 9 C 64 9 74 19 74 32 C 74 50 46 53 46 63 Q 46 68 54 68"
            "L 54 74 33 72 C 22 50 58 43 58 32 C 58 27 53 26 48 28 C 40 31 24 29 24 22"
        ),
        _closed(
            "M 31 68 L 68 68 C 78 68 83 62 85 52 C 92 66 86 82 70 82 L 31 82 C 21 82 21 68 31 68"
        ),
        _closed("M 25 23 L 16 24.5 10 21 15 25.5 11 31 16 26 25 24.5"),
    ),
    lines=_curves(
        "M 32 68 Q 38 74 52 74",
        "M 25 23.5 Q 33 24.5 40 23",
        "M 58.5 34 L 65 36",
        "M 52 42 L 57 46.5",
        "M 43 48 L 48 53",
    ),
    dots=(_ball(42, 17, 2.8),),
)
_EAGLE = Drawing(
    body=(
        _turned(
            "M 50 44 L 58 44 C 69 44 75 36 78 26 C 81 17 87 13 93 11 C 94 19 92 25 87 29 L 93 30"
            "C 92 37 88 42 83 44 L 88 47 C 85 52 80 55 75 55 L 78 59 C 73 63 67 63 62 61"
            "Q 60 67 57 70 L 67 82 50 82"
        ),
        _closed(
            "M 41 46 C 44 39 45 32 43 26 C 39 24 35 24 33 28 C 29 21 33 15 41 14"
            "C 45 8 57 9 59 20 C 60 29 57 36 59 46"
        ),
    ),
    lines=(
        *_pair("M 59 45 Q 64 52 62 61"),
        *_pair("M 87 29 Q 83 33 77 35"),
        *_pair("M 83 44 Q 77 46 71 45"),
        *_pair("M 75 55 Q 71 55 68 53"),
        curve("M 42 42 L 46 47 50 42 54 47 58 42"),
        curve("M 43 70 Q 50 74 57 70"),
    ),
    dots=(_ball(47, 18.5, 2.5),),
)

DRAWINGS = {
    "king": _standing(_KING),
    "queen": _standing(_QUEEN),
    "rook": _standing(_ROOK),
    "bishop": _standing(_BISHOP, 27),
    "knight": _standing(_KNIGHT),
    "unicorn": _standing(_facing_right(_UNICORN)),
    "pawn": _standing(_PAWN, 24),
    "twin": _standing(_TWIN, 33),
    "fish": _standing(_FISH, 27),
    "snake": _standing(_SNAKE),
    "eagle": _standing(_EAGLE, 25),
}
