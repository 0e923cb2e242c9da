"""One frame of the interface: its panels, and the spots on them that take input."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from functools import lru_cache
from typing import TypeAlias

from PIL import Image

from viewer.ui import icons, theme
from viewer.ui.geometry import Point, Rect, Size
from viewer.ui.strokes import Art, Box, Label, Picture, Shape, Sheet, Stroke, pixels
from viewer.ui.text import measure, shorten, wrap
from viewer.ui.text_field import TextField
from viewer.ui.theme import Colour, Style

Command: TypeAlias = Callable[[], object]

LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
SMALLEST = (1024, 640)


@dataclass(frozen=True)
class Spot:
    """An area that responds to the pointer. Its `key` identifies it from frame to frame."""

    key: Hashable
    rect: Rect
    click: Command | None = None
    # What the screen should take the pointer to be on, as if it were on the board.
    stands_for: tuple[Hashable, ...] = ()
    tip: str = ""
    # Gets the place, how many clicks in a row this makes, and whether Shift is held.
    press: Callable[[Point, int, bool], object] | None = None
    drag: Callable[[Point], object] | None = None
    scroll: Callable[[int], object] | None = None
    field: TextField | None = None
    is_tab_stop: bool = True


@dataclass(frozen=True)
class Attention:
    """The keys of the spots that the pointer and the keyboard are on."""

    hovered: Hashable = None
    pressed: Hashable = None
    focused: Hashable = None
    used: Hashable = None  # just clicked, so it shows no tooltip


@dataclass
class Ui:
    size: Size  # in pixels. Everything else is in units of a pixel at 100%.
    attention: Attention = field(default_factory=Attention)
    panels: list["Panel"] = field(default_factory=list)
    spots: list[Spot] = field(default_factory=list)
    is_between_inputs: bool = False  # since the last frame, time has passed or a drag gone on
    is_cut_out: bool = False  # whether the backdrop is left out, so that any ground may show
    fixed_scale: float | None = None  # for a picture, which may want its type larger
    wanted_scale: float = 1  # the user's setting
    zoom: float = 1  # how much larger the system draws things, on a sharp display
    is_light: bool = False

    @property
    def scale(self) -> float:
        """Pixels to the unit: the setting times the zoom, or less if the layout would not fit."""
        fitting = min(self.size[0] / SMALLEST[0], self.size[1] / SMALLEST[1])
        return self.fixed_scale or min(self.wanted_scale * self.zoom, fitting)

    @property
    def screen(self) -> Rect:
        return Rect(0, 0, self.size[0] / self.scale, self.size[1] / self.scale)

    def layer(self, rect: Rect) -> "Panel":
        """A clear panel that the pointer passes through."""
        self.panels.append(Panel(self, rect))
        return self.panels[-1]

    def panel(self, rect: Rect, edge: Colour = theme.EDGE, fill: Colour = theme.PANEL) -> "Panel":
        panel = self.layer(rect)
        panel.box(rect, fill, edge=edge)
        self.spots.append(Spot(None, rect))
        return panel

    def ground(self) -> None:
        """Paint the whole window, for a screen that has no scene."""
        self.layer(self.screen).box(self.screen, theme.GROUND, radius=0)

    def veil(self, colour: Colour = theme.VEIL) -> None:
        """Dim everything drawn so far, and block input to it."""
        self.spots[:] = [Spot(None, self.screen)]
        self.layer(self.screen).box(self.screen, colour, radius=0)

    def tag(self, centre: Point, text: str, style: Style) -> None:
        """Draw a label on the board. Its size is in whole pixels, so moving it needs no repaint."""
        width, height = round(measure(text, style)) + 4, style.leading + 2
        rect = Rect(round(centre[0] - width / 2), round(centre[1] - height / 2), width, height)
        self.layer(rect).text(rect, text, self.on_backdrop(style), CENTRE)

    def on_backdrop(self, style: Style) -> Style:
        """A style for words straight on the scene, which is the same in both themes."""
        return style.tinted(theme.ON_ANY_GROUND if self.is_cut_out else style.colour.on(False))

    def spots_at(self, point: Point) -> list[Spot]:
        """The spots at a point, topmost first, down to the first solid panel."""
        found = []
        for spot in reversed(self.spots):
            if spot.rect.holds(point):
                found.append(spot)
                if spot.key is None:
                    break
        return sorted(found, key=lambda spot: spot.scroll is not None and spot.click is None)

    def spot(self, key: Hashable) -> Spot | None:
        return next((s for s in reversed(self.spots) if s.key == key and key is not None), None)

    def sheets(self) -> list[tuple[Sheet, tuple[int, int]]]:
        """Each panel's look, and the pixel where its corner goes."""
        scale, placed = self.scale, []
        for panel in self.panels:
            width, height = pixels(panel.rect._replace(x=0, y=0), scale)[2:]
            if width > 0 and height > 0:
                sheet = Sheet((width, height), scale, tuple(panel.strokes))
                placed.append((sheet, pixels(panel.rect, scale)[:2]))
        return placed


@dataclass
class Panel:
    """A rectangle to draw in, using the screen's coordinates. What falls outside it is cut off."""

    ui: Ui
    rect: Rect
    strokes: list[Stroke] = field(default_factory=list)

    def box(
        self,
        rect: Rect,
        fill: Colour,
        radius: float = theme.RADIUS,
        edge: Colour = theme.CLEAR,
        line: float = 1,
    ) -> None:
        if fill.alpha:
            self.strokes.append(Box(self._local(rect), fill.on(self.ui.is_light), radius))
        if edge.alpha:
            self.strokes.append(Box(self._local(rect), edge.on(self.ui.is_light), radius, line))

    def disc(self, rect: Rect, fill: Colour, edge: Colour = theme.CLEAR, line: float = 1) -> None:
        self.box(rect, fill, rect.height / 2, edge, line)

    def text(self, rect: Rect, text: str, style: Style = theme.BODY, align: float = LEFT) -> None:
        """One line, centred vertically, and cut short with an ellipsis if it must be."""
        if text:
            anchor = self._point((rect.x + rect.width * align, rect.centre[1]))
            text = shorten(text, style, rect.width)
            style = style.tinted(style.colour.on(self.ui.is_light))
            self.strokes.append(Label(anchor, text, style, align))

    def paragraph(
        self, rect: Rect, text: str, style: Style = theme.BODY, align: float = LEFT
    ) -> Rect:
        """As many lines as fit, from the top. Returns the room left under them."""
        lines = list(wrap(text, style, rect.width))
        room = max(1, int((rect.height + 1) // style.leading))
        if len(lines) > room:
            lines[room - 1 :] = [" ".join(lines[room - 1 :])]
        for line in lines:
            row, rect = rect.cut_top(style.leading, 0)
            self.text(row, line, style, align)
        return rect

    def shape(self, paths: Iterable[Iterable[Point]], colour: Colour, line: float = 0) -> None:
        """Lines of the width `line` or, with none, filled polygons."""
        listed = [list(path) for path in paths]
        left, top = origin = next((point for path in listed for point in path), (0, 0))
        local = tuple(
            tuple((round(x - left, 2), round(y - top, 2)) for x, y in path) for path in listed
        )
        self.strokes.append(Shape(local, colour.on(self.ui.is_light), line, self._point(origin)))

    def icon(self, rect: Rect, icon: icons.Icon, colour: Colour, line: float = 1.6) -> None:
        local = self._local(rect)
        paths, colour = _fitted(icon, local.width), colour.on(self.ui.is_light)
        self.strokes.append(Shape(paths, colour, line, local[:2], is_aligned=True))

    def picture(self, rect: Rect, art: Art, opacity: float = 1, radius: float = 0) -> None:
        self.strokes.append(Picture(self._local(rect), art, opacity, radius))

    def spot(self, spot: Spot) -> bool:
        """Add a spot, and say whether the pointer is on it."""
        self.ui.spots.append(spot)
        return self.ui.attention.hovered == spot.key

    def image(self, scale: float = 1) -> Image.Image:
        """The panel as a picture of its own, at `scale` pixels to the unit."""
        return Sheet(pixels(self.rect, scale)[2:], scale, tuple(self.strokes)).image()

    def _point(self, point: Point) -> Point:
        return round(point[0] - self.rect.x, 2), round(point[1] - self.rect.y, 2)

    def _local(self, rect: Rect) -> Rect:
        return Rect(*self._point(rect[:2]), round(rect.width, 2), round(rect.height, 2))


@lru_cache(maxsize=512)
def _fitted(icon: icons.Icon, width: float) -> icons.Icon:
    unit = width / icons.GRID
    return tuple(tuple((x * unit, y * unit) for x, y in path) for path in icon)


def picture_scale(size: Size) -> float:
    """The scale at which a picture of any size looks like a window of 1280x720."""
    return max(min(size[0] / 1280, size[1] / 720), Ui(size).scale)


def blank_panel(size: Size) -> Panel:
    """A blank panel on which to draw a picture or a texture."""
    return Panel(Ui(size), Rect(0, 0, *size))


def picture_of(size: Size, draw: Callable[..., None], *arguments: object) -> Image.Image:
    """For an `Art`: the picture that `draw(panel, rect, *arguments)` makes."""
    panel = blank_panel(size)
    draw(panel, panel.rect, *arguments)
    return panel.image()


def text_height(text: str, style: Style, width: float) -> int:
    return len(wrap(text, style, width)) * style.leading
