"""The controller of a review: nobody plays, and the better action is shown at a turning point."""

from dataclasses import replace

from rules.coach.review import TurningPoint
from rules.coach.showcases import branch, seated
from rules.core import Picks
from viewer.modes.analysis.review import Review
from viewer.table.controller import Controller
from viewer.table.host import Host
from viewer.table.table import Table


class AnalysisController(Controller):
    def __init__(self, host: Host, table: Table) -> None:
        super().__init__(host, table)
        self.review = Review(self.session.view)

    def close(self) -> None:
        self.review.close()
        super().close()

    def tick(self, seconds: float) -> bool:
        return self.review.update()

    @property
    def point(self) -> TurningPoint | None:
        """The turning point that is on the board."""
        return next((it for it in self.review.points if it.step == self.match.step), None)

    @property
    def guides(self) -> tuple[Picks, ...]:
        view, point = self.session.view, self.point
        return (view.game.picks(view.state, point.better),) if point else ()

    def play_from_here(self) -> None:
        """Play on in a copy. If only computers were playing, the user takes the seat on turn."""
        match, session = self.match, self.session
        copy, on_turn = branch(match, match.length), session.game.turn(session.view.state)
        copy.bookmark = replace(copy.bookmark, step=match.step)
        self.host.play(copy if session.humans else seated(copy, on_turn))

    def go_to(self, step: int) -> None:
        if min(max(step, 0), self.session.latest) != self.match.step:
            self.session.look_at(step)

    def step_on(self) -> None:
        self.skip_ahead()
        self.match.redo()

    def go_to_next_point(self, way: int) -> None:
        now, steps = self.match.step, [point.step for point in self.review.points][::way]
        self.go_to(next((step for step in steps if (step - now) * way > 0), (steps or [now])[0]))
