"""Drawing on the sheet: what the pointer and the keyboard's cursor do with the tool in hand."""

from dataclasses import dataclass

from rules.core import Seat
from rules.games.gathering.maps import dungeon
from rules.games.gathering.maps.symmetry import Hub, Symmetry
from rules.games.gathering.tiles import Direction, Tile
from viewer.games.gathering.editor.draft import (
    MIDDLE,
    MapDraft,
    MapHistory,
    is_on_sheet,
    square,
    square_corner,
    trail,
)
from viewer.games.gathering.editor.sheet import Sheet
from viewer.games.gathering.editor.tools import (
    BRUSHES,
    CORRIDOR,
    ERASE,
    HOME,
    PAN,
    ROOM,
    SWAMP,
    WIDTHS,
    MapTool,
)
from viewer.ui import Point, Pointer, Ui, theme

_SHEET_HUB = dungeon.LONGEST_SIDE - 1


@dataclass
class _Stroke:
    """A drag that is under way. It is one step of the history, once it ends."""

    tool: MapTool
    at: Point
    draft: MapDraft


class MapPen:
    def __init__(self, draft: MapDraft) -> None:
        self.sheet = Sheet()
        self.tool = ROOM
        self.width = WIDTHS[0]
        self.seat = 1
        self.symmetry = Symmetry.NONE
        self.cursor: Tile | None = None
        self.begin(draft)

    def begin(self, draft: MapDraft) -> None:
        self.history = MapHistory(draft)
        self._stroke: _Stroke | None = None
        self._centre_on(draft)

    def replace(self, drawing: dungeon.Dungeon) -> None:
        """Put another map on the sheet, as a step that can be undone."""
        self.lift()
        self.history.add(MapDraft(MapDraft.of(drawing).marks, self.draft.opened_at))
        self._centre_on(self.draft)

    def _centre_on(self, draft: MapDraft) -> None:
        # A map with an odd side lies half a tile off the sheet's middle, and so must its axis.
        self._hub = _SHEET_HUB - draft.dungeon.width % 2, _SHEET_HUB - draft.dungeon.height % 2
        self.sheet.fit(draft.floor)

    @property
    def hub(self) -> Hub:
        is_off_grid = self.symmetry is Symmetry.QUARTER_TURN and sum(self._hub) % 2
        return (_SHEET_HUB, _SHEET_HUB) if is_off_grid else self._hub

    @property
    def draft(self) -> MapDraft:
        return self._stroke.draft if self._stroke else self.history.now

    def widen(self, width: int) -> None:
        """Change the brush's width, and switch to a brush if another tool is in hand."""
        self.width, self.tool = width, self.tool if self.tool in BRUSHES else CORRIDOR

    def take(self, tool: MapTool) -> None:
        """Pick up a tool. Asking for the home brush again goes on to the next seat."""
        if tool is HOME and self.tool is HOME:
            self.seat = self.seat % len(dungeon.HOMES) + 1
        self.tool = tool

    def paint_for(self, seat: Seat) -> None:
        self.tool, self.seat = HOME, seat

    def choose_tool(self, tool: MapTool) -> None:
        self.tool = tool

    def choose_symmetry(self, symmetry: Symmetry) -> None:
        self.symmetry = symmetry

    def next_symmetry(self) -> None:
        every = list(Symmetry)
        self.symmetry = every[(every.index(self.symmetry) + 1) % len(every)]

    def draw_cursor(self, ui: Ui) -> None:
        tool = self._stroke.tool if self._stroke else self.tool
        self.sheet.draw_axes(ui, self.symmetry, self.hub)
        if self.cursor and tool is not PAN:
            side, colour = self._side(tool), theme.DANGER if tool is ERASE else theme.ACCENT
            first = square_corner(self.cursor, side)
            ends = (
                self.symmetry.images(it, self.hub) for it in (first, first.towards((side - 1,) * 2))
            )
            for corner in {Tile(*map(min, *pair)) for pair in zip(*ends, strict=True)}:
                self.sheet.draw_brush(ui, corner, side, colour)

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

    def step_history(self, by: int) -> None:
        """Undo or redo. A stroke that is under way is dropped."""
        self._stroke = None
        self.history.step(by)

    def _side(self, tool: MapTool) -> int:
        return dungeon.ROOM_SIDE if tool is ROOM else self.width

    def _used(self, tool: MapTool, draft: MapDraft, start: Tile, end: Tile) -> MapDraft:
        if tool is PAN:
            return draft
        tiles = (tile for at in trail(start, end) for tile in square(at, self._side(tool)))
        mark = {SWAMP: dungeon.SWAMP, HOME: dungeon.HOMES[self.seat - 1]}.get(tool, dungeon.FLOOR)
        marks = self.symmetry.spread(dict.fromkeys(tiles, mark), self.hub)
        if tool is ERASE:
            return draft.erased(marks)
        if tool is not CORRIDOR:  # a room is laid only in rock, and the rest only on floor
            marks = {it: marks[it] for it in marks if (it in draft.marks) != (tool is ROOM)}
        return draft.laid({it: marks[it] for it in filter(is_on_sheet, marks)})
