"""Photo mode: frame the table, draw on it, and save what is on screen at any size."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from PIL import Image

from rules.core.game import Pick, Picks
from viewer.capture.limits import LARGEST
from viewer.capture.offscreen import draw_board_alone
from viewer.render.image import render_image
from viewer.render.memory import release_memory
from viewer.table.camera_keys import camera_keys
from viewer.table.screen import TableScreen
from viewer.ui import icons, theme
from viewer.ui.frame import Command, Panel, Ui
from viewer.ui.geometry import Point, Rect, Size
from viewer.ui.picture_cache import forget_pictures
from viewer.ui.screen import Key, Pointer, Screen
from viewer.ui.widgets import button, switch

_PANEL = Rect(theme.PAD, theme.PAD, 228, 456)
_FACTORS = (1, 2, 3, 6)
_HELP = (
    "Click a square to mark it. Drag from one to another for an arrow. "
    "Right-drag orbits, middle-drag pans. Tab hides this panel."
)


class PhotoMode(Screen):
    def __init__(
        self, under: TableScreen, save: Callable[[Image.Image], object], exports: dict[str, Command]
    ) -> None:
        self._under = under
        self._table = table = under.table
        self._shell = under.host.shell
        self._save = save
        self._exports = exports
        self._before = table.paused, table.pointed_out
        self._shows_hud = False
        self._shows_panel = True
        self._transparent = False
        self._factor = 1
        self._held: tuple[str, Point, Pick | None] | None = None  # a button, where, and on what
        table.paused = table.stage.camera.is_free = True
        table.stage.animator.finish()
        table.offer(False)

    def close(self) -> None:
        table = self._table
        table.paused, table.pointed_out = self._before
        table.offer(True)
        table.stage.camera.is_free = False
        table.stage.camera.pan(0, 0)  # back within the usual bounds

    def picture(self) -> Image.Image:
        """The screen's own layout, only with more pixels."""
        factor = self._factor if self._factor in self._sizes() else 1
        ui = Ui(self._sizes()[factor], fixed_scale=Ui(self._shell.size).scale * factor)
        ui.is_cut_out = self._transparent
        self._compose(ui)
        return render_image(self._table.stage, ui)

    def update(self, seconds: float) -> bool:
        return self._table.update(seconds)

    def keys(self) -> Sequence[Key]:
        return [
            Key(("enter", "f12"), "Save the picture", self._take),
            Key(("ctrl+z",), "Take the last drawing off", partial(self._keep, -1)),
            Key(
                ("tab",),
                "Hide or show the panel",
                partial(setattr, self, "_shows_panel", not self._shows_panel),
            ),
            Key(("escape", "f11"), "Back to the game", self._shell.pop),
            *self._table.scene.keys(),
            *camera_keys(self._table),
            Key(("?",), "This list", self._under.host.show_keys),
        ]

    # The pointer

    def press(self, pointer: Pointer, button: str) -> None:
        self._held = button, pointer.at, self._thing_at(pointer.at) if button == "left" else None

    def drag(self, pointer: Pointer) -> None:
        if self._held and self._held[2] is None:
            (button, (x, y), _), camera = self._held, self._table.stage.camera
            (camera.pan if button == "middle" else camera.turn)(
                pointer.at[0] - x, pointer.at[1] - y
            )
            self._held = button, pointer.at, None

    def release(self, pointer: Pointer) -> None:
        start, end, self._held = self._held and self._held[2], self._thing_at(pointer.at), None
        if start and end:
            self._toggle((start,) if start == end else (start, end))

    def scroll(self, pointer: Pointer, notches: int) -> None:
        self._under.scroll(pointer, notches)

    def _thing_at(self, point: Point) -> Pick | None:
        table = self._table
        return next(
            (p for p in table.hits(point) if table.scene.anchor(p, table.context) is not None), None
        )

    def _toggle(self, route: Picks) -> None:
        drawn = self._table.pointed_out
        others = tuple(each for each in drawn if each != route)
        self._table.pointed_out = others if route in drawn else (*drawn, route)

    def _keep(self, count: int) -> None:
        self._table.pointed_out = self._table.pointed_out[:count]

    # Drawing

    def draw(self, ui: Ui) -> None:
        self._compose(ui)
        ui.spots.clear()
        if self._shows_panel:
            self._draw_panel(ui.panel(_PANEL, theme.ACCENT), _PANEL.inset(theme.PAD))

    def _compose(self, ui: Ui) -> None:
        if self._shows_hud:
            self._under.draw(ui)
        else:
            draw_board_alone(ui, self._table, ui.screen, at_once=False)

    def _draw_panel(self, panel: Panel, room: Rect) -> None:
        head, room = room.cut_top(theme.CONTROL)
        cross, head = head.cut_right(theme.CONTROL)
        panel.text(head, "Photo mode", theme.HEADING)
        button(panel, cross, "", self._shell.pop, icon=icons.CLOSE, tip="Back to the game (Esc)")
        room = panel.paragraph(room, _HELP, theme.SMALL).cut_top(0)[1]

        sizes = self._sizes()
        rows = iter(room.rows(math.floor((room.height + 6) / (theme.CONTROL + 6)), 6))
        button(
            panel,
            next(rows),
            "Clear the drawing",
            partial(self._keep, 0) if self._table.pointed_out else None,
        )
        switch(
            panel,
            next(rows),
            "hud",
            {False: "Board alone", True: "With panels"},
            self._shows_hud,
            self._show_hud,
        )
        switch(
            panel,
            next(rows),
            "ground",
            {False: "Backdrop", True: "Transparent"},
            self._transparent,
            partial(setattr, self, "_transparent"),
        )
        switch(
            panel,
            next(rows),
            "size",
            {n: f"{n}×" for n in sizes},
            self._factor,
            partial(setattr, self, "_factor"),
        )
        width, height = sizes.get(self._factor, sizes[1])
        button(
            panel, next(rows), f"Save at {width} × {height}", self._take, primary=True, key="Save"
        )
        panel.text(next(rows).moved(0, 6), "As an animated GIF", theme.LABEL)
        for label, export in self._exports.items():
            button(panel, next(rows), label, export if self._table.match.step else None)

    def _show_hud(self, shows_hud: bool) -> None:
        self._shows_hud = shows_hud
        self._table.offer(shows_hud)

    def _sizes(self) -> dict[int, Size]:
        width, height = self._shell.size
        most = max(1, min(LARGEST[0] // width, LARGEST[1] // height))
        return {n: (n * width, n * height) for n in _FACTORS if n <= most}

    def _take(self) -> None:
        try:
            self._save(self.picture())
        finally:  # a print leaves hundreds of megabytes behind, which play has no use for
            forget_pictures()
            release_memory()
