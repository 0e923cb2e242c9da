"""The presenter's controller. Each click goes to the next thing worth saying, and waits there."""

from collections.abc import Collection

from rules.coach.danger import Danger
from viewer.modes.demo.narrator import Narrator
from viewer.table.controller import Controller
from viewer.table.host import Host
from viewer.table.table import Table


class PresenterController(Controller):
    def __init__(self, host: Host, table: Table) -> None:
        super().__init__(host, table)
        self.narrator = Narrator(table)
        self.narrator.go_to(self.narrator.index)  # the position that was open may not be told
        self.shows_danger = False  # whatever the user's own setting, since it would give answers

    def close(self) -> None:
        self.narrator.close()
        super().close()

    @property
    def speed(self) -> float:
        return super().speed * self.narrator.haste

    @property
    def dangers(self) -> Collection[Danger]:
        return list(Danger) if self.shows_danger else ()

    def flip_danger(self) -> None:
        self.shows_danger = not self.shows_danger

    def tick(self, seconds: float) -> bool:
        narrator = self.narrator
        is_due = narrator.is_passing and narrator.read_for(seconds)
        return is_due and not self.table.stage.animator.busy and narrator.go_on(hurries=True)

    def skip_ahead(self) -> None:
        while self.narrator.is_passing:
            self.narrator.go_on(hurries=True)
        super().skip_ahead()

    def go_on(self, hurries: bool = True) -> None:
        self.skip_ahead()
        self.narrator.go_on(hurries)
