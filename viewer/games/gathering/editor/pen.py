"""Drawing on the sheet: the tools, and what the pointer and the keyboard's cursor do with them."""

from dataclasses import dataclass
from typing import NamedTuple

from rules.games.gathering.maps.dungeon import ROOM_SIDE
from rules.games.gathering.tiles import Direction, Tile
from viewer.games.gathering.editor.draft import (
    MIDDLE,
    Draft,
    History,
    is_on_sheet,
    square,
    square_corner,
    trail,
)
from viewer.games.gathering.editor.sheet import Sheet
from viewer.ui import Icon, Point, Pointer, Ui, theme


class Tool(NamedTuple):
    label: str
    key: str
    prompt: str
    icon: Icon


# fmt: off
ROOM = Tool("Room", "r", f"Click to stamp a room of {ROOM_SIDE}×{ROOM_SIDE} tiles.", (
    ((9, 21), (3, 21), (3, 3), (21, 3), (21, 21), (15, 21)),
))
CORRIDOR = Tool("Corridor", "c", "Drag to lay floor. A drag with the right button erases.", (
    ((2, 4), (16, 4), (16, 14), (22, 14)), ((2, 10), (10, 10), (10, 20), (22, 20)),
))
ERASE = Tool("Erase", "e", "Drag to turn floor back into rock.", (
    ((21, 20), (8, 20), (3, 15), (14, 4), (21, 11), (12, 20)), ((8, 10), (15, 17)),
))
PAN = Tool("Pan", "p", "Drag to move the sheet. The wheel zooms.", (
    ((12, 2), (12, 22)), ((2, 12), (22, 12)), ((9, 5), (12, 2), (15, 5)),
    ((9, 19), (12, 22), (15, 19)), ((5, 9), (2, 12), (5, 15)), ((19, 9), (22, 12), (19, 15)),
))
# fmt: on
TOOLS = (ROOM, CORRIDOR, ERASE, PAN)
WIDTHS = (1, 2, 4, ROOM_SIDE)


@dataclass
class _Stroke:
    """A drag that is under way. It is one step of the history, once it ends."""

    tool: Tool
    at: Point
    draft: Draft


class Pen:
    def __init__(self, draft: Draft) -> None:
        self.sheet = Sheet()
        self.tool = ROOM
        self.width = WIDTHS[0]
        self.cursor: Tile | None = None
        self.begin(draft)

    def begin(self, draft: Draft) -> None:
        self.history = History(draft)
        self._stroke: _Stroke | None = None
        self.sheet.fit(draft.floor)

    @property
    def draft(self) -> Draft:
        return self._stroke.draft if self._stroke else self.history.now

    def widen(self, width: int) -> None:
        """Change the brush's width, and switch to a brush if another tool is in hand."""
        self.width, self.tool = width, ERASE if self.tool is ERASE else CORRIDOR

    def draw_cursor(self, ui: Ui) -> None:
        tool = self._stroke.tool if self._stroke else self.tool
        if self.cursor and tool is not PAN:
            side, colour = self._side(tool), theme.DANGER if tool is ERASE else theme.ACCENT
            self.sheet.draw_brush(ui, square_corner(self.cursor, side), side, colour)

    # The pointer

    def hover(self, pointer: Pointer | None) -> bool:
        """Move the cursor to the pointer. Returns whether it has moved."""
        tile = self.sheet.tile_at(pointer.at) if pointer and not pointer.spot else None
        before, self.cursor = self.cursor, tile if tile and is_on_sheet(tile) else None
        return self.cursor != before

    def press(self, pointer: Pointer, button: str) -> None:
        tool = {"right": ERASE, "middle": PAN}.get(button, self.tool)
        self._stroke = _Stroke(tool, pointer.at, self.history.now)
        self.cursor = None
        self.drag(pointer)

    def drag(self, pointer: Pointer) -> None:
        if (stroke := self._stroke) is None:
            return
        if stroke.tool is PAN:
            self.sheet.pan((pointer.at[0] - stroke.at[0], pointer.at[1] - stroke.at[1]))
        before = self.cursor
        if self.hover(pointer) and self.cursor:
            if stroke.tool is ROOM:  # it follows the pointer until it is let go
                stroke.draft = self._used(ROOM, self.history.now, self.cursor, self.cursor)
            else:
                start = before or self.cursor
                stroke.draft = self._used(stroke.tool, stroke.draft, start, self.cursor)
        stroke.at = pointer.at

    def lift(self) -> None:
        self.history.add(self.draft)
        self._stroke = None

    # The keyboard

    def step(self, direction: Direction) -> None:
        tile = self.cursor.towards(direction) if self.cursor else MIDDLE
        if is_on_sheet(tile):
            self.cursor = tile
            self.sheet.reveal(tile)

    def dab(self) -> None:
        if self.cursor:
            self.lift()
            self.history.add(self._used(self.tool, self.draft, self.cursor, self.cursor))

    def slide(self, direction: Direction) -> None:
        self.lift()
        self.history.add(self.draft.slid(direction))

    def retrace(self, by: int) -> None:
        """Undo or redo. A stroke that is under way is dropped."""
        self._stroke = None
        self.history.step(by)

    def _side(self, tool: Tool) -> int:
        return ROOM_SIDE if tool is ROOM else self.width

    def _used(self, tool: Tool, draft: Draft, start: Tile, end: Tile) -> Draft:
        if tool is PAN:
            return draft
        tiles = (tile for at in trail(start, end) for tile in square(at, self._side(tool)))
        return draft.erased(tiles) if tool is ERASE else draft.laid(tiles)
