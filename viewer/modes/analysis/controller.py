"""The controller of the analysis board: any seat may be played, and that makes a variation."""

from collections.abc import Hashable, Iterable
from itertools import chain

from rules.core import CHANCE, Acted, Action, IllegalAction, Jumped, Picks
from viewer.modes.analysis.adviser import ANSWER, BETTER, Adviser
from viewer.modes.analysis.findings import Findings
from viewer.modes.analysis.rolls import Rolls
from viewer.modes.analysis.session import AnalysisSession
from viewer.table.controller import Controller
from viewer.table.events import SeatChanged
from viewer.table.host import Host
from viewer.table.table import Table


class AnalysisController(Controller):
    session: AnalysisSession

    def __init__(self, host: Host, table: Table, findings: Findings | None, advises: bool) -> None:
        super().__init__(host, table)
        self.tree = self.session.tree
        self.rolls = Rolls(self.session)
        self.findings = findings
        self.adviser = Adviser(table, self.session, lambda: self.findings, is_on=advises)
        table.stage.camera.pull_out()  # a verdict may concern any part of a large map
        if findings is None and self.tree.game_length:
            self.review()

    def close(self) -> None:
        self.adviser.close()
        self._drop_findings()
        super().close()

    def tick(self, seconds: float) -> bool:
        has_news = self.findings is not None and self.findings.review.update()
        return self.adviser.update(may_deepen=not self.is_reviewing) or has_news

    @property
    def guides(self) -> tuple[Picks, ...]:
        return self.adviser.guides

    def ask_for_hint(self) -> None:
        self.table.picker.clear()
        self.adviser.point_at_next()

    def skip_ahead(self) -> None:
        super().skip_ahead()
        self.adviser.point_at(None)

    def on_change(self, event: Acted | Jumped | SeatChanged) -> None:
        super().on_change(event)
        self.adviser.point_at(None)
        if self.findings and self.tree.is_study and not self.findings.holds_for(self.tree):
            self._drop_findings()

    # Playing

    def submit(self, action: Action) -> None:
        """It is judged on what may be seen, so that trying a card never tells who holds it."""
        session, game = self.session, self.session.game
        state = session.view.state
        if not self.match.outcome and self.match.to_act is CHANCE and not self.rolls.choices:
            raise IllegalAction("this deal is secret, so it cannot be chosen")
        if not self.match.outcome and (objection := game.objection(state, action)):
            is_blind = session.is_blind_to(game.actor(state, action))
            raise IllegalAction(objection + ", as far as you can see" * is_blind)
        self.play(action)

    def play(self, action: Action) -> None:
        self._play([action])

    def roll(self) -> None:
        self.tree.play(self.rolls.next())

    def follow(self, key: Hashable) -> None:
        """Play one of the adviser's suggestions."""
        _, step, actions = self.adviser.suggestions[key]
        if key in (BETTER, ANSWER):
            self.go_to_game(step)
        self._play(actions)

    def _play(self, actions: Iterable[Action]) -> None:
        self.tree.play(chain(actions, self.rolls.automatic()))

    # Going about

    def go_to(self, step: int) -> None:
        if min(max(step, 0), self.match.length) != self.match.step:
            self.tree.go_along(step)

    def go_to_game(self, step: int) -> None:
        if self.tree.is_in_variation or step != self.match.step:
            self.tree.go_to_game(step)

    def back_to_game(self) -> None:
        self.tree.go_to_game(self.tree.departure)

    def step_on(self) -> None:
        self.skip_ahead()
        self.tree.step_on()

    def go_to_finding(self, step: int) -> None:
        """At a mistake, show the position before it, with the better turn drawn."""
        self.go_to_game(step)
        if self.adviser.mistake and self.adviser.mistake.step == step:
            self.adviser.point_at(BETTER)

    def go_to_next_mistake(self, way: int) -> None:
        found = self.findings.review.mistakes if self.findings else ()
        now, steps = self.tree.departure, sorted(it.step for it in found)[::way]
        if steps:
            self.go_to_finding(next((it for it in steps if (it - now) * way > 0), steps[0]))

    # The review

    def review(self) -> None:
        self._drop_findings()
        self.findings = Findings(self.tree, self.session.eyes, self.session.you)

    @property
    def is_reviewing(self) -> bool:
        return self.findings is not None and self.findings.review.is_busy

    def _drop_findings(self) -> None:
        if self.findings:
            self.findings.review.close()
        self.findings = None
