"""A dungeon as a picture: flagstones, homes and swamps, with tiles to blame in hatched red."""

from PIL import Image, ImageDraw

from rules.games.gathering.maps.dungeon import FLOOR, HOMES, ROCK, SWAMP, Dungeon
from viewer.table.seat_style import seat_style
from viewer.ui import Art, Colour, Size, icons, theme
from viewer.ui.picture_cache import picture_cache
from viewer.ui.theme import BLACK, WHITE

BLAMED = "!"  # in rows, floor that a fault names

_STONES = {
    FLOOR: (Colour(176, 148, 110), Colour(206, 181, 140)),
    BLAMED: (Colour(206, 84, 76), Colour(228, 110, 98)),
    SWAMP: (Colour(58, 122, 78), Colour(62, 130, 82)),
    **{
        home: (seat_style(seat).colour.mixed(BLACK, 0.14), seat_style(seat).colour)
        for seat, home in enumerate(HOMES, start=1)
    },
}
_MASONRY = Colour(104, 92, 84)
_PAPER = theme.SUNKEN.mixed(theme.PANEL, 0.4)
_GRID = _PAPER.mixed(theme.EDGE, 0.42)
_SMALLEST_CARVED = 7  # pixels; a smaller stone is one flat colour
_LARGEST_IN_PREVIEW = 0.09  # of the picture's height, so that a small map looks small


def preview(drawing: Dungeon) -> Art:
    """The whole map, as large as fits."""
    return Art(_preview, (drawing.rows,))


def patch(rows: tuple[str, ...], is_light: bool) -> Art:
    """A square of the editor's sheet. The outermost tiles of `rows` only lend it their walls."""
    return Art(_patch, (rows, is_light))


def _preview(size: Size, rows: tuple[str, ...]) -> Image.Image:
    across, down = Dungeon(rows).width + 2, len(rows) + 2
    fit = min(size[0] / across, size[1] / down, size[1] * _LARGEST_IN_PREVIEW)
    side = max(4, round(2 * fit))
    plan = Image.new("RGBA", (across * side, down * side), _MASONRY.faded(0))
    _build(plan, rows, side, side)
    plan = plan.resize((max(1, int(across * fit)), max(1, int(down * fit))), Image.Resampling.BOX)
    picture = Image.new("RGBA", size)
    picture.paste(plan, ((size[0] - plan.width) // 2, (size[1] - plan.height) // 2))
    return picture


def _patch(size: Size, rows: tuple[str, ...], is_light: bool) -> Image.Image:
    side = size[0] // (len(rows) - 2)
    picture = Image.new("RGBA", size, _PAPER.on(is_light))
    pen = ImageDraw.Draw(picture)
    for at in reversed(range(0, size[0], side)):
        colour = (_GRID if at else theme.EDGE).on(is_light)
        pen.line([(at, size[1]), (at, 0)], colour)
        pen.line([(0, at), (size[0], at)], colour)
    _build(picture, rows, side, -side)
    return picture


def _build(picture: Image.Image, rows: tuple[str, ...], side: int, start: int) -> None:
    """Lay `rows` with their first tile's corner `start` pixels across and down."""
    marks = {(x, y): m for y, row in enumerate(rows) for x, m in enumerate(row) if m != ROCK}
    pen, wall = ImageDraw.Draw(picture), max(1, round(side * 0.26))
    for reach, colour in [(wall + 1, _MASONRY.mixed(BLACK, 0.75)), (wall, _MASONRY)]:
        for x, y in marks:
            left, top, span = start + x * side - reach, start + y * side - reach, side + 2 * reach
            pen.rectangle((left, top, left + span - 1, top + span - 1), colour)
    for (x, y), mark in marks.items():
        wear = (x * x * 7 + y * y * 3 + x * y * 5 + y) % 5 * 0.018
        colour = _STONES[mark][(x + len(rows) - 1 - y) % 2].mixed(BLACK, wear)
        stone = _stone(side, colour, mark, (x, y - 1) not in marks, (x - 1, y) not in marks)
        picture.paste(stone, (start + x * side, start + y * side))


@picture_cache(256)
def _stone(side: int, colour: Colour, mark: str, north_wall: bool, west_wall: bool) -> Image.Image:
    stone, last = Image.new("RGB", (side, side), colour[:3]), side - 1
    if side < _SMALLEST_CARVED:
        return stone
    pen = ImageDraw.Draw(stone)
    pen.line([(0, last), (0, 0), (last, 0)], colour.mixed(WHITE, 0.14)[:3])
    pen.line([(0, last), (last, last), (last, 0)], colour.mixed(BLACK, 0.3)[:3])
    if mark == BLAMED:
        pen.line([(0, last), (last, 0)], colour.mixed(BLACK, 0.45)[:3], max(1, side // 12))
    elif mark != FLOOR:
        stone.paste(
            colour.mixed(WHITE if mark == SWAMP else BLACK, 0.5)[:3], mask=_sign(side, mark)
        )
    # The light comes from the north-west, so the walls on those sides cast a shadow.
    shadow = Image.linear_gradient("L").point(lambda depth: max(0, 110 - depth))
    shadow = shadow.resize(stone.size)
    for is_walled, mask in [(north_wall, shadow), (west_wall, shadow.rotate(90))]:
        if is_walled:
            stone.paste(BLACK[:3], mask=mask)
    return stone


def _sign(side: int, mark: str) -> Image.Image:
    """The mask of a swamp's ripples or of a seat's emblem, since colour alone would not do."""
    mask = Image.new("L", (4 * side, 4 * side))  # drawn large, for smooth edges
    pen, unit = ImageDraw.Draw(mask), mask.width / icons.GRID
    if mark == SWAMP:
        for x, y in (5, 8), (10, 15):
            pen.line(
                [(unit * (x + 3 * i), unit * (y + i % 2 * 2)) for i in range(4)], 255, side // 3
            )
    else:
        symbol = seat_style(HOMES.index(mark) + 1).symbol
        pen.polygon([(unit * x, unit * y) for x, y in symbol], 255)
    return mask.reduce(4)
