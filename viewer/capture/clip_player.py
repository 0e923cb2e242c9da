"""What happens in a clip, frame by frame: the actions, the camera and the captions."""

from collections.abc import Iterator

from rules.coach.captions import Caption, note_captions, played, reading_seconds
from rules.core import CHANCE
from viewer.capture.circling import circle_steps, frame_for_circling
from viewer.capture.offscreen import come_to_rest, draw_board_alone, pose
from viewer.capture.picture import Picture
from viewer.table.camera_line import RecordCamera
from viewer.table.caption import draw_caption
from viewer.table.controller import Controller
from viewer.ui import Colour, Rect, Ui, theme

# In seconds: before the first action, after each decision, after a roll or a deal, and at the end.
_OPENING, _PAUSE, _CHANCE_PAUSE, _REST = 0.6, 0.7, 0.25, 2.0
_DRAWINGS_PAUSE = 2.0
_LAYOUT = (960, 540)  # a clip is laid out this small and scaled up, so its captions stay legible
_TYPE, _STRIP, _NOTE_STRIP = 21, 44, 76  # the size of a caption, and the height of its room


class ClipPlayer:
    """Plays a match from its present step. Each run of `ticks` is the same."""

    def __init__(
        self, controller: Controller, picture: Picture, last: int, fps: int, circle: float
    ) -> None:
        self._controller, self._table, self._match = controller, controller.table, controller.match
        self._picture, self._fps, self._circle = picture, fps, circle
        self._steps = range(self._match.step, last + 1)
        self._caption = Caption("")
        view = controller.session.view
        self._notes = {step: note_captions(view, step) for step in self._steps if picture.hud}
        self._strip = _NOTE_STRIP if any(self._notes.values()) else _STRIP * picture.hud

    @property
    def step(self) -> int:
        return self._match.step

    @property
    def inks(self) -> set[Colour]:
        """The colours of the drawings in this frame."""
        table = self._table
        return set() if table.stage.animator.busy else {it.colour for it in table.context.drawings}

    def ticks(self) -> Iterator[bool]:
        """Go on a frame at a time. Yields whether the frame differs from the last."""
        self._begin()
        for step in self._steps:
            captions = self._captions()
            self._caption = captions[0]
            while self._table.stage.animator.busy:
                self._controller.update(1 / self._fps)
                yield True
            if self._circle and step == self._steps[-1]:
                yield from self._go_round(captions)
                return
            for self._caption in captions:
                yield from self._hold(self._pause())
            if step < self._steps[-1]:
                self._match.redo()
                self._direct()
        yield from self._hold(_REST)

    def lay_out(self) -> Ui:
        (width, height), is_light = self._picture.size, self._picture.theme == "light"
        scale = min(width / _LAYOUT[0], height / _LAYOUT[1])
        ui = Ui(self._picture.size, fixed_scale=scale, is_light=is_light)
        strip, room = ui.screen.cut_bottom(self._strip, 0)
        draw_board_alone(ui, self._table, room, at_once=False)
        if self._strip:
            panel = ui.layer(strip)
            panel.box(strip, theme.PANEL, radius=0)
            panel.box(Rect(*strip[:3], 1), theme.EDGE, radius=0)
            draw_caption(panel, strip.inset(theme.MARGIN, 3), self._caption, _TYPE)
        return ui

    def _begin(self) -> None:
        table = self._table
        self._match.go_to(self._steps[0])
        table.stage.camera.look(table.scene.usual_view)
        table.stage.camera.close_in(None)
        self._cameras = RecordCamera(table)
        self.lay_out()  # which frames the camera
        self._picture.write_on(self._match)
        pose(self._controller, self._picture)
        self._direct()
        if self._circle and len(self._steps) == 1:
            frame_for_circling(table)
        come_to_rest(self._controller)

    def _direct(self) -> None:
        self._match.annotate(drawings=self._picture.drawings or None)
        if not self._picture.has_own_camera:
            self._cameras.follow()

    def _captions(self) -> list[Caption]:
        view = self._controller.session.view
        return self._notes.get(self.step) or [Caption(played(view, self.step))]

    def _pause(self) -> float:
        view = self._controller.session.view
        if self._caption.heading:
            return reading_seconds(self._caption.text)
        if self._match.annotation.drawings and not self._picture.drawings:
            return _DRAWINGS_PAUSE
        if self.step == self._steps[0]:
            return _OPENING
        return _CHANCE_PAUSE if view.actor_at(self.step) is CHANCE else _PAUSE

    def _hold(self, seconds: float) -> Iterator[bool]:
        for frame in range(max(1, round(seconds * self._fps))):
            yield self._controller.update(1 / self._fps) or frame == 0

    def _go_round(self, captions: list[Caption]) -> Iterator[bool]:
        """Whatever of the note the circle has no time for is read before it starts."""
        if len(self._steps) > 1:
            frame_for_circling(self._table)
            yield from self._hold(_PAUSE)
        for self._caption in captions[:-1]:
            yield from self._hold(self._pause())
        self._caption = captions[-1]
        if self._pause() > self._circle:
            yield from self._hold(self._pause() - self._circle)
        for _ in circle_steps(self._table, max(1, round(self._circle * self._fps))):
            self._controller.update(0)
            yield True
