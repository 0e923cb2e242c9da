"""The controller of the analysis board: any seat may be played, and that makes a variation."""

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import replace
from itertools import chain

from rules.analysis.review import Mistake
from rules.core import CHANCE, Acted, Action, IllegalAction, Jumped, Picks
from viewer.modes.analysis.assessor import Assessor, Opinion
from viewer.modes.analysis.findings import Findings
from viewer.modes.analysis.rolls import Rolls
from viewer.modes.analysis.session import AnalysisSession
from viewer.modes.analysis.suggestion import Suggestion
from viewer.table.controller import Controller
from viewer.table.events import SeatChanged
from viewer.table.host import Host
from viewer.table.table import Table

BETTER, ANSWER = "Better", "Answer"  # a mistake's two suggestions. The computer's are ("line", n).


class AnalysisController(Controller):
    session: AnalysisSession

    def __init__(self, host: Host, table: Table, findings: Findings | None) -> None:
        super().__init__(host, table)
        self.tree = self.session.tree
        self.rolls = Rolls(self.session)
        self.findings = findings
        self.is_computer_on = True
        self.pointed: Hashable = None  # the key of the suggestion that is drawn on the board
        self._assessor = Assessor()
        self._routes: dict[Suggestion, tuple[Picks, ...]] = {}  # for the position on the board
        if findings is None and self.tree.game_length:
            self.review()

    def close(self) -> None:
        self._assessor.close()
        self._drop_findings()
        super().close()

    def tick(self, seconds: float) -> bool:
        has_news = self.findings is not None and self.findings.review.update()
        if self.is_computer_on and not self.match.outcome:
            position, view = self.tree.position, self.session.view
            has_news |= self._assessor.update(position, view, may_deepen=not self.is_reviewing)
        return has_news

    def on_change(self, event: Acted | Jumped | SeatChanged) -> None:
        super().on_change(event)
        self.pointed, self._routes = None, {}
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
        """Play one of the `suggestions`."""
        _, step, actions = self.suggestions[key]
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

    def go_to_next_mistake(self, way: int) -> None:
        found = self.findings.review.mistakes if self.findings else ()
        now, steps = self.tree.departure, sorted(it.step for it in found)[::way]
        if steps:
            self.go_to_game(next((step for step in steps if (step - now) * way > 0), steps[0]))

    # The review

    def review(self) -> None:
        self._drop_findings()
        self.findings = Findings(self.tree, self.session.eyes)

    @property
    def is_reviewing(self) -> bool:
        return self.findings is not None and self.findings.review.is_busy

    @property
    def mistake(self) -> Mistake | None:
        """The mistake that has been made in the turn on the board."""
        if self.findings is None or self.tree.is_in_variation:
            return None
        step = self.match.step
        return self.findings.mistake_in(range(self.tree.position.turn.first_step, step + 1))

    def _drop_findings(self) -> None:
        if self.findings:
            self.findings.review.close()
        self.findings = None

    # The computer's suggestions

    @property
    def opinion(self) -> Opinion:
        return self._assessor.opinion(self.tree.position if self.is_computer_on else None)

    def flip_computer(self) -> None:
        self.is_computer_on = not self.is_computer_on
        self._assessor.close()

    @property
    def suggestions(self) -> Mapping[Hashable, Suggestion]:
        assessment, view, step = self.opinion.assessment, self.session.view, self.match.step
        lines = enumerate(assessment.lines if assessment else (), 1)
        found: dict[Hashable, Suggestion] = {
            ("line", number): Suggestion(view, step, line.actions) for number, line in lines
        }
        if mistake := self.mistake:
            assert self.findings
            game = replace(view, match=self.findings.view.match)
            answer = Suggestion(game, mistake.end, mistake.punishment)
            found[BETTER] = Suggestion(game, mistake.step - 1, mistake.better)
            found[ANSWER] = answer.as_far_as_the_answer(mistake.seat)
        return {key: it for key, it in found.items() if it.actions}

    def ask_for_hint(self) -> None:
        """Draw the next of the suggestions."""
        self.is_computer_on = True
        self.table.picker.clear()
        keys: list[Hashable] = [*self.suggestions] or [("line", 1)]
        self.pointed = keys[
            (keys.index(self.pointed) + 1) % len(keys) if self.pointed in keys else 0
        ]

    @property
    def guides(self) -> tuple[Picks, ...]:
        mistake = self.mistake
        key = self.pointed or (mistake and mistake.step == self.match.step and BETTER)
        suggestion = self.suggestions.get(key) if key and not self.table.picker.chosen else None
        if suggestion is None:
            return ()
        if suggestion not in self._routes:
            self._routes[suggestion] = suggestion.routes(self.table)
        return self._routes[suggestion]
