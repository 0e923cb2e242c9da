"""Photo mode's controller. The game stands still, and clicks draw on it instead of playing."""

from rules.core import Picks
from viewer.table.controller import Controller


class PhotoController(Controller):
    """Borrows the table from another mode's controller, and hands it back on `close`."""

    def __init__(self, previous: Controller) -> None:
        super().__init__(previous.host, previous.table, offers_picks=False)
        self.hint = previous.hint
        self._previous = previous
        self._drawings = previous.guides
        self.table.stage.camera.pan_freely(True)
        self.skip_ahead()

    def close(self) -> None:
        super().close()
        self.table.stage.camera.pan_freely(False)
        self._previous.announce_mode()

    @property
    def guides(self) -> tuple[Picks, ...]:
        return self._drawings

    def toggle_drawing(self, route: Picks) -> None:
        others = tuple(each for each in self._drawings if each != route)
        self._drawings = others if route in self._drawings else (*others, route)

    def undo_drawing(self) -> None:
        self._drawings = self._drawings[:-1]

    def clear_drawings(self) -> None:
        self._drawings = ()
