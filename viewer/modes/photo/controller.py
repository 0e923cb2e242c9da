"""Photo mode's controller. The game stands still, and the view is one that a record can name."""

from collections.abc import Collection

from rules.coach.danger import Danger
from viewer.capture.offscreen import come_to_rest
from viewer.table.camera_line import read_camera
from viewer.table.controller import Controller

_REST = 0.6  # seconds for which the user leaves the camera alone, before it snaps


class PhotoController(Controller):
    """Borrows the table from another mode's controller, and hands it back on `close`."""

    def __init__(self, previous: Controller) -> None:
        super().__init__(previous.host, previous.table, offers_picks=False)
        self._is_dragging = False
        self._previous = previous
        self._camera = self.table.stage.camera
        self._camera.pan_freely(True)
        self._target, self._rested = self._camera.target, _REST
        self.table.picker.clear()
        self.skip_ahead()

    def close(self) -> None:
        super().close()
        self._camera.pan_freely(False)
        self._camera.let_go()
        self._previous.announce_mode()

    @property
    def dangers(self) -> Collection[Danger]:
        return ()

    @property
    def is_camera_kept(self) -> bool:
        return self._camera.is_held and self.match.annotation.camera == read_camera(self.table)

    def begin_drag(self) -> None:
        """The camera does not snap until the drag ends."""
        self._is_dragging = True

    def end_drag(self) -> None:
        self._is_dragging = False

    def keep_camera(self) -> None:
        """Write the camera to the record or, if it is there already, take it out."""
        self.snap_camera()
        self.match.annotate(camera="" if self.is_camera_kept else read_camera(self.table))

    def snap_camera(self) -> None:
        """Centre on the nearest square, since that is all that a `camera` line can say."""
        self.table.look_as(read_camera(self.table), self._camera.goal.lens)

    def snap_view(self) -> None:
        """Make the table exactly as its description would, down to the boards that lie hidden."""
        table, line, lens = self.table, read_camera(self.table), self._camera.goal.lens
        if arrangement := table.scene.arrangement:
            table.scene.arrange(arrangement, table.context)
        table.look_as(line, lens)
        come_to_rest(self)

    def tick(self, seconds: float) -> bool:
        if self._camera.is_held or self.table.stage.animator.busy:
            return False
        if self._is_dragging or self._camera.target != self._target:
            self._target, self._rested = self._camera.target, 0
        self._rested += seconds
        if self._rested >= _REST:
            self.snap_camera()
        return self._camera.is_held
