"""The computer's suggestions for the position on the board, and the one that is pointed at."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import replace

from rules.analysis.assessment import Line
from rules.analysis.review import Mistake
from rules.core import Picks
from viewer.modes.analysis.assessor import Assessor, Opinion
from viewer.modes.analysis.findings import Findings
from viewer.modes.analysis.session import AnalysisSession
from viewer.modes.analysis.suggestion import Suggestion
from viewer.table.table import Table

BEST = "line", 1  # and so on, for the computer's other lines
BETTER, ANSWER = "Better", "Reply"  # to a mistake
_ONE_CAPTURE = 3  # pieces that differ: the captor where it was and where it is, and its captive


class Adviser:
    def __init__(
        self,
        table: Table,
        session: AnalysisSession,
        findings: Callable[[], Findings | None],
        is_on: bool,
    ) -> None:
        self.is_on = is_on  # whether the computer looks at each position
        self.pointed: Hashable = None
        self.previewed: int | None = None  # that suggestion's step, while the board shows it
        self._table = table
        self._session = session
        self._match = session.match
        self._findings = findings
        self._assessor = Assessor()
        self._guides: tuple[object, tuple[Picks, ...]] | None = None  # and what they are for

    def close(self) -> None:
        self._assessor.close()

    def flip(self) -> None:
        self.is_on = not self.is_on
        self._assessor.stop()

    def update(self, may_deepen: bool) -> bool:
        if not self.is_on or self._match.outcome:
            self._assessor.stop()
            return False
        return self._assessor.update(self._session.tree.position, self._session.view, may_deepen)

    @property
    def opinion(self) -> Opinion:
        return self._assessor.opinion(self._session.tree.position if self.is_on else None)

    @property
    def lines(self) -> Mapping[Hashable, Line]:
        assessment = self.opinion.assessment
        lines = (it for it in assessment.lines if it.actions) if assessment else ()
        return {("line", number): line for number, line in enumerate(lines, 1)}

    @property
    def mistake(self) -> Mistake | None:
        """The mistake that has been made in the turn on the board."""
        findings, tree = self._findings(), self._session.tree
        if findings is None or tree.is_in_variation:
            return None
        return findings.mistake_in(range(tree.position.turn.first_step, self._match.step + 1))

    @property
    def is_before_mistake(self) -> bool:
        """Whether the board has gone back, to show the better turn."""
        return self.previewed is not None and self.pointed == BETTER

    @property
    def suggestions(self) -> Mapping[Hashable, Suggestion]:
        view, step = self._session.view, self._match.step
        found = {key: Suggestion(view, step, line.actions) for key, line in self.lines.items()}
        if (findings := self._findings()) and (mistake := self.mistake):
            game = replace(view, match=findings.view.match)
            answer = Suggestion(game, mistake.end, mistake.punishment)
            found[BETTER] = Suggestion(game, mistake.step - 1, mistake.better)
            found[ANSWER] = answer.as_far_as_the_answer(mistake.seat)
        return {key: it for key, it in found.items() if it.actions}

    def point_at(self, key: Hashable) -> None:
        """Draw a suggestion, on the position from which it starts."""
        self.pointed, suggestion = key, self.suggestions.get(key) if key else None
        step = suggestion.step if suggestion and suggestion.step != self._match.step else None
        self._guides = None
        if step != self.previewed:
            if step is not None:
                self._session.tree.select_main_line()
            self.previewed = step
            self._table.rewind(step, keeps_guides=True)

    def point_at_next(self) -> None:
        self.is_on = True
        keys: list[Hashable] = [*self.suggestions] or [BEST]
        following = keys.index(self.pointed) + 1 if self.pointed in keys else 0
        self.point_at(keys[following % len(keys)])

    @property
    def guides(self) -> tuple[Picks, ...]:
        """What is pointed at or else, just after a mistake, what would have been better."""
        if self._table.picker.chosen:
            return ()
        basis = self.pointed, self.opinion, self.mistake
        if self._guides is None or self._guides[0] != basis:
            self._guides = basis, self._find_guides()
        return self._guides[1]

    def _find_guides(self) -> tuple[Picks, ...]:
        key = self.pointed or (BETTER if self._may_draw_better else None)
        if not key or not (suggestion := self.suggestions.get(key)):
            return ()
        return suggestion.routes(self._table, suggestion.step in (self._match.step, self.previewed))

    @property
    def _may_draw_better(self) -> bool:
        """Not if the mistake has rearranged the board, so that the squares hold other things."""
        view, step, mistake = self._session.view, self._match.step, self.mistake
        if mistake is None or mistake.step != step:
            return False
        pieces = [{*map(str, view.game.pieces(view.state_at(it)))} for it in (step - 1, step)]
        return len(pieces[0] ^ pieces[1]) <= _ONE_CAPTURE
