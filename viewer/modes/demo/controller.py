"""The demo's controller: it tells a record, or lets computers play, at reading pace."""

import math

from rules.coach.remarks import remark_on
from rules.coach.showcases import branch, seated
from rules.core import Acted, Jumped, Picks, Seat
from viewer.modes.demo.camera import FollowCamera
from viewer.modes.demo.narrator import Narrator
from viewer.render.memory import release_memory
from viewer.table.autoplay import Autoplay
from viewer.table.controller import Controller
from viewer.table.events import SeatChanged
from viewer.table.host import Host
from viewer.table.table import Table
from viewer.ui import Command

RATES = {0.5: "½×", 1.0: "1×", 2.0: "2×", 4.0: "4×"}
_LONGEST_GAME = 240  # actions of a game between computers
_TIDY_EVERY = 20  # actions


class DemoController(Controller):
    def __init__(self, host: Host, table: Table, rate: float, next_game: Command | None) -> None:
        super().__init__(host, table)
        self.rate = rate
        self.next_game = next_game
        self.is_paused = False
        self.autoplay = Autoplay(host, table)
        self.narrator = Narrator(table)
        self._camera = FollowCamera(table)
        self._places: Picks = ()  # where the last action was
        self._humans = set(self.session.humans)
        self._wants_a_step = self._may_autoplay = False

    def close(self) -> None:
        self.autoplay.close()
        self.narrator.close()
        super().close()

    @property
    def speed(self) -> float:
        return super().speed * self.narrator.haste

    @property
    def is_at_end(self) -> bool:
        is_over = self.match.outcome or self.match.step >= _LONGEST_GAME
        return self.narrator.is_at_end and bool(self.session.is_replay or is_over)

    def update(self, seconds: float) -> bool:
        if newcomers := set(self.session.humans) - self._humans:  # chosen on the seat's panel
            self.take_over(min(newcomers))
            return True
        seconds, narrator = seconds * self.rate, self.narrator
        is_read = not self.is_paused and narrator.read_for(seconds)
        is_due = (is_read or self._wants_a_step) and not self.table.stage.animator.busy
        if is_due and self.is_at_end:
            self.is_paused, self._wants_a_step = True, False
            if self.next_game:
                self.next_game()
            return True
        has_gone_on = is_due and narrator.go_on(hurries=narrator.story.is_annotated)
        self._may_autoplay = is_due and not has_gone_on
        self._move_camera(seconds)
        return super().update(seconds) or has_gone_on

    def tick(self, seconds: float) -> bool:
        if self._may_autoplay:
            self.autoplay.update(seconds, self.speed)
        return False

    def skip_ahead(self) -> None:
        self.autoplay.skip_chance()

    def on_change(self, event: Acted | Jumped | SeatChanged) -> None:
        super().on_change(event)
        self._wants_a_step, step = False, self.match.step
        self._places = remark_on(self.session.view, step).places if step else ()
        if isinstance(event, Acted) and event.step % _TIDY_EVERY == 0:
            release_memory()  # before the animation begins, so that nothing stutters

    def _move_camera(self, seconds: float) -> None:
        if self.narrator.cameras.is_leading:
            self._camera.give_way()
            return
        if self.is_at_end or not self.match.step:
            self._camera.stand_back()
        else:
            self._camera.attend_to(self._places)
        if self.speed != math.inf:
            self._camera.update(seconds)

    # Commands

    def toggle_pause(self) -> None:
        if self.is_paused and self.is_at_end and not self.next_game:
            self.restart()
        else:
            self.is_paused = not self.is_paused

    def restart(self) -> None:
        self.go_to(0)
        self.is_paused = False

    def go_to(self, beat: int) -> None:
        self._wants_a_step = False
        if beat != self.narrator.index:
            self.narrator.go_to(beat)

    def step_back(self) -> None:
        self.is_paused, self._wants_a_step = True, False
        self.narrator.go_back()

    def step_on(self) -> None:
        self.is_paused = True
        self.table.stage.animator.finish()
        self._wants_a_step = not self.is_at_end and not self.narrator.go_on()

    def set_rate(self, rate: float) -> None:
        self.rate = rate if rate in RATES else self.rate

    def take_over(self, seat: Seat) -> None:
        match = seated(branch(self.match, self.match.step), seat)
        match.annotate(camera="", drawings=())  # a close-up would leave the reserves out of reach
        self.host.play(match)
