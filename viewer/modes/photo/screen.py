"""Photo mode's screen: its panel, its gestures, and the picture that it saves."""

import math
from collections.abc import Sequence
from functools import partial
from typing import Any

from rules.core import Pick
from viewer.capture.exports import Exports
from viewer.capture.limits import LARGEST
from viewer.capture.offscreen import draw_board_alone
from viewer.modes.photo.controller import PhotoController
from viewer.modes.photo.exposure import Exposure
from viewer.render.memory import release_memory
from viewer.render.quality import Quality
from viewer.table.camera_keys import camera_keys
from viewer.table.diagram import is_place
from viewer.table.screen import TableScreen
from viewer.ui import Key, Panel, Point, Pointer, Rect, Screen, Size, Ui, icons, theme
from viewer.ui.picture_cache import forget_pictures
from viewer.ui.widgets import button, switch

_PANEL = Rect(theme.PAD, theme.PAD, 228, 532)
_FACTORS = (1, 2, 3, 6)
_HUDS = {False: "Board alone", True: "With panels"}
_GROUNDS = {False: "Table", True: "Transparent"}
_QUALITIES = {quality: quality.value.capitalize() for quality in Quality}
_FOCUSES = {False: "All sharp", True: "Soft focus"}
_HELP = (
    "Click a square to mark it. Drag from one to another for an arrow. "
    "Right-drag orbits, middle-drag pans. Tab hides this panel."
)


class PhotoScreen(Screen):
    def __init__(self, under: TableScreen[Any], exports: Exports) -> None:
        self.controller = PhotoController(under.controller)
        self._under = under
        self._table = under.table
        self._shell = under.host.shell
        self._exports = exports
        self._shows_hud = False
        self._shows_panel = True
        self._transparent = False
        self._factor = 1
        has_opengl = self._table.stage.engine.output.get_gsg().is_hardware()
        self._quality = Quality.PHOTO if has_opengl else Quality.DRAFT
        self._blurs = False
        self._exposure: Exposure | None = None
        self._held: tuple[str, Point, Pick | None] | None = None  # a button, where, and on what

    def close(self) -> None:
        self._stop()
        self.controller.close()

    def update(self, seconds: float) -> bool:
        if self._exposure is None:
            return self.controller.update(seconds)
        self._table.stage.keep_moving()
        self._shell.attempt(self._develop)
        return True

    def keys(self) -> Sequence[Key]:
        if self._exposure is not None:
            return [Key(("escape",), "Cancel the picture", self._stop)]
        flip_panel = partial(setattr, self, "_shows_panel", not self._shows_panel)
        return [
            Key(("enter", "f12"), "Save the picture", self._take),
            Key(("ctrl+z",), "Take the last drawing off", self.controller.undo_drawing),
            Key(("tab",), "Hide or show the panel", flip_panel),
            Key(("escape", "f11"), "Back to the game", self._shell.pop),
            *self._table.panels.keys(self._table.context),
            *camera_keys(self._table),
            Key(("?",), "This list", self._under.host.show_keys),
        ]

    # The pointer

    def press(self, pointer: Pointer, button: str) -> None:
        if self._exposure is None:
            self._held = button, pointer.at, self._thing_at(pointer) if button == "left" else None

    def drag(self, pointer: Pointer) -> None:
        if self._held and self._held[2] is None and not self._table.is_flat:
            (button, (x, y), _), camera = self._held, self._table.stage.camera
            (camera.pan if button == "middle" else camera.turn)(
                pointer.at[0] - x, pointer.at[1] - y
            )
            self._held = button, pointer.at, None

    def release(self, pointer: Pointer) -> None:
        start, end, self._held = self._held and self._held[2], self._thing_at(pointer), None
        if start and end:
            self.controller.toggle_drawing((start,) if start == end else (start, end))

    def scroll(self, pointer: Pointer, notches: int) -> None:
        if self._exposure is None:
            self._under.scroll(pointer, notches)

    def _thing_at(self, pointer: Pointer) -> Pick | None:
        if pointer.spot:
            return next((it for it in pointer.spot.stands_for if isinstance(it, Pick)), None)
        hits = self._table.hits(pointer.at)
        return next((it for it in hits if self._table.anchor(it) is not None), None)

    # Drawing

    def draw(self, ui: Ui) -> None:
        self._compose(ui)
        ui.spots[:] = filter(is_place, ui.spots)
        if self._exposure is not None:
            self._exposure.draw(ui, self._stop)
        elif self._shows_panel:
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
        clear = self.controller.clear_drawings if self.controller.guides else None
        button(panel, next(rows), "Clear the drawing", clear)
        switch(panel, next(rows), "hud", _HUDS, self._shows_hud, self._show_hud)
        set_ground, set_factor = (partial(setattr, self, it) for it in ("_transparent", "_factor"))
        switch(panel, next(rows), "ground", _GROUNDS, self._transparent, set_ground)
        switch(panel, next(rows), "size", {n: f"{n}×" for n in sizes}, self._factor, set_factor)
        switch(panel, next(rows), "quality", _QUALITIES, self._quality, self._set_quality)
        switch(panel, next(rows), "focus", _FOCUSES, self._blurs, self._set_blurs)
        save = "Save at {} × {}".format(*sizes.get(self._factor, sizes[1]))
        button(panel, next(rows), save, self._take, primary=True, key="Save")
        panel.text(next(rows).moved(0, 6), "As an animated GIF", theme.LABEL)
        for label, is_whole in ("Export the last turn", False), ("Export the game", True):
            export = partial(self._exports.start_clip, self._table, is_whole)
            button(panel, next(rows), label, export if self._table.match.step else None)

    def _show_hud(self, shows_hud: bool) -> None:
        self._shows_hud = shows_hud
        self.controller.announce_mode(offers_picks=shows_hud)

    def _set_quality(self, quality: Quality) -> None:
        self._quality, self._blurs = quality, self._blurs and quality is Quality.PHOTO

    def _set_blurs(self, blurs: bool) -> None:
        self._quality, self._blurs = Quality.PHOTO if blurs else self._quality, blurs

    def _sizes(self) -> dict[int, Size]:
        width, height = self._shell.size
        most = max(1, min(LARGEST[0] // width, LARGEST[1] // height))
        return {n: (n * width, n * height) for n in _FACTORS if n <= most}

    # The picture

    def _take(self) -> None:
        """Start on a picture with the screen's layout, at a higher resolution."""
        factor = self._factor if self._factor in self._sizes() else 1
        scale = Ui(self._shell.size).scale * factor
        ui = Ui(self._sizes()[factor], is_cut_out=self._transparent, fixed_scale=scale)
        self._compose(ui)
        self._held = None
        self._exposure = Exposure(self._table.stage, ui, self._quality, self._blurs)

    def _develop(self) -> None:
        if self._exposure is not None and (picture := self._exposure.advance()):
            try:
                self._exports.save_picture(self._table, picture)
            finally:
                del picture
                self._stop()

    def _stop(self) -> None:
        if self._exposure is not None:
            self._exposure.close()
            self._exposure = None
            forget_pictures()  # a print leaves hundreds of megabytes, which play has no use for
            release_memory()
