"""Photo mode's screen: its gestures, and the picture that it saves or describes."""

import os
import shlex
import subprocess
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import rules
from viewer.capture.describe import describe
from viewer.capture.exports import Exports, new_path
from viewer.capture.offscreen import draw_board_alone
from viewer.capture.picture import Picture
from viewer.capture.shot import blank_for, carried_view
from viewer.modes.photo.controller import PhotoController
from viewer.modes.photo.panel import Choices, draw_panel, panel_rect
from viewer.modes.photo.pending_picture import PendingPicture
from viewer.render.memory import release_memory
from viewer.table.camera_keys import camera_keys
from viewer.table.diagram import is_place
from viewer.table.pen import Pen, PenInput
from viewer.table.screen import TableScreen
from viewer.ui import Command, Key, Pointer, Rect, Screen, Ui, clipboard
from viewer.ui.picture_cache import forget_pictures

_CLEARANCE = 20  # round the foot of a piece
_join_words = subprocess.list2cmdline if os.name == "nt" else shlex.join


class PhotoScreen(Screen):
    gestures = (("Click, or drag", "Draw a ring or an arrow"), *TableScreen.gestures[1:])

    def __init__(self, under: TableScreen[Any], exports: Exports, choices: Choices) -> None:
        self.controller = PhotoController(under.controller)
        self._under = under
        self._table = under.table
        self._shell = under.host.shell
        self._exports = exports
        self._pen = Pen(self._table, is_on=True)
        self._input = PenInput(self.controller, self._pen)
        self._choices = choices
        self._feet = self._table.feet()
        self._shows_panel = True
        self._shows_hud = False  # as the table was last told
        self._pending: PendingPicture | None = None
        self._saved: tuple[str, Path] | None = None  # the record for a command, and its file

    def close(self) -> None:
        self._stop()
        self.controller.close()

    def update(self, seconds: float) -> bool:
        if self._pending is None:
            if self._choices.hud != self._shows_hud:
                self._shows_hud = self._choices.hud
                self.controller.announce_mode(offers_picks=self._shows_hud)
            return self.controller.update(seconds)
        self._table.stage.keep_moving()
        self._shell.attempt(self._advance)
        return True

    def keys(self) -> Sequence[Key]:
        if self._pending is not None:
            return [Key(("escape",), "Cancel the picture", self._stop)]
        flip_panel = partial(setattr, self, "_shows_panel", not self._shows_panel)
        panels, context = self._table.panels, self._table.context
        return [
            Key(("enter", "f12", "ctrl+i"), "Save the picture", self._take),
            Key(("ctrl+c",), "Copy as a command", self._copy_command),
            *self._pen.keys(self._shell),
            Key(("ctrl+z",), "", self._pen.undo),
            Key(("tab",), "Hide or show the panel", flip_panel),
            Key(("escape", "f11", "ctrl+shift+i"), "Back to the game", self._shell.pop),
            *panels.keys(context),
            *(tool.key for tool in panels.tools(context)),
            self._under.drawers.flat_tool().key,
            *camera_keys(self._table),
            Key(("?",), "This list", self._under.host.show_keys),
        ]

    # The pointer

    def press(self, pointer: Pointer, button: str) -> None:
        if self._pending is None:
            self.controller.begin_drag()
            is_idle = button == "left" and not (self._pen.is_on or pointer.has_ctrl)
            self._input.press(pointer, "right" if is_idle else button)  # nothing is picked here

    def drag(self, pointer: Pointer) -> None:
        self._input.drag(pointer)

    def release(self, pointer: Pointer) -> None:
        self.controller.end_drag()
        self._input.release(pointer)

    def abort(self) -> None:
        self._input.abort()

    def scroll(self, pointer: Pointer, notches: int) -> None:
        if self._pending is None:
            self._input.scroll(pointer, notches)

    # Drawing

    def draw(self, ui: Ui) -> None:
        panel = self._place_panel(ui.screen)
        is_beside_panel = self._table.is_flat and self._shows_panel
        if self._choices.hud:
            self._under.draw(ui)
        else:
            room = ui.screen.cut_left(panel.right)[1] if is_beside_panel else ui.screen
            draw_board_alone(ui, self._table, room, at_once=False)
        ui.spots[:] = filter(is_place, ui.spots)
        if self._pending is not None:
            self._pending.draw(ui, self._stop)
        elif self._shows_panel:
            leave, commands = self._shell.pop, self._commands()
            draw_panel(ui, panel, self._choices, self._pen, leave, self._take, commands)

    def _place_panel(self, screen: Rect) -> Rect:
        """On the side where it hid fewer pieces as the mode began, so that it stays put."""
        left, right = (panel_rect(screen, on_right) for on_right in (False, True))
        hidden = [sum(map(it.inset(-_CLEARANCE).holds, self._feet)) for it in (left, right)]
        return right if hidden[1] < hidden[0] and not self._table.is_flat else left

    def _commands(self) -> dict[str, Command | None]:
        table, export = self._table, partial(self._exports.start_clip, self._table)
        keep = "Forget this camera" if self.controller.is_camera_kept else "Keep this camera"
        return {
            "Copy as a command": self._copy_command,
            keep: None if table.is_flat else self.controller.keep_camera,
            "GIF of the last turn": partial(export, False) if table.match.step else None,
            "GIF of the game": partial(export, True) if table.session.latest else None,
        }

    # The picture

    def _picture(self) -> Picture:
        choices, eyes = self._choices, self._table.session.eyes
        self.controller.skip_ahead()
        self.controller.snap_view()
        return replace(
            describe(self._table),
            size=choices.size(self._shell.size),
            seat=min(eyes) if len(eyes) == 1 and choices.hud else None,
            hud=choices.hud,
            transparent=choices.transparent,
            quality=choices.quality,
            blurs=choices.blurs,
            theme="light" if self._shell.ui.is_light else None,
        )

    def _copy_command(self) -> None:
        """The command needs the game in a file, so that is saved beside the pictures."""
        flags, match = self._picture().flags(), self._table.match
        record = rules.dumps(match)
        if self._saved is None or self._saved[0] != record:
            rules.save(match, path := new_path(self._table.session.view, ".game"))
            self._saved = record, path
        words = ["oddboard", "shot", str(self._saved[1]), "-o", f"{match.game}.png", *flags]
        clipboard.copy(_join_words(words))
        self._shell.notify(f"The command is copied. Its game is in {self._saved[1]}")

    def _take(self) -> None:
        picture = self._picture()
        ui = blank_for(picture)
        if picture.hud:  # with the screen's own layout, at a higher resolution
            ui = replace(
                ui, fixed_scale=self._shell.ui.scale * picture.size[0] / self._shell.size[0]
            )
            self._under.draw(ui)
        else:
            draw_board_alone(ui, self._table, ui.screen)
        self._input.abort()
        self._pending = PendingPicture(self._table.stage, ui, picture)

    def _advance(self) -> None:
        if self._pending is not None and (image := self._pending.advance()):
            try:
                carried = carried_view(self._table.match, self._pending.picture)
                self._exports.save_picture(image, carried)
            finally:
                del image
                self._stop()

    def _stop(self) -> None:
        if self._pending is not None:
            self._pending.close()
            self._pending = None
            forget_pictures()  # a print leaves hundreds of megabytes, which play has no use for
            release_memory()
