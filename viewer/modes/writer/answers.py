"""The dialog for the rest of a question: its hints, its tries, and what counts as right."""

from collections.abc import Sequence
from functools import partial

from rules.core import OddboardError, View
from rules.core.text import as_sentence, tidy
from rules.lessons.conditions import read_condition
from rules.lessons.writing.draft import LessonDraft, Plan
from rules.lessons.writing.goals import notes_of, written
from rules.lessons.writing.turns import PlayedTurn, Try, Worth
from rules.registry import MANIFESTS
from viewer.ui import RIGHT, Command, Key, Panel, Rect, Shell, Spot, key_label, theme
from viewer.ui.dialog import Dialog
from viewer.ui.scroll import Scroll
from viewer.ui.text_area import TextArea
from viewer.ui.text_field import TextField
from viewer.ui.widgets import button, surface, switch, text_field

WORTH_COLOURS = {Worth.WRONG: theme.DANGER, Worth.RIGHT: theme.ACCENT, Worth.UNUSED: theme.MUTED}
_ROW, _ROWS = 30, 3
_NO_TRIES = "None yet. To add one, go to the question and play something else on the board."
_AFTER = {False: "From the solution’s position", True: "From the learner’s own, if it can"}


class AnswersDialog(Dialog):
    """Like a note's editor it has no Cancel: what is typed is kept, however it closes."""

    FOCUS = "hints"

    def __init__(self, shell: Shell, draft: LessonDraft, turn: PlayedTurn) -> None:
        super().__init__(shell, "Hints and answers", 620, 476)
        plan = draft.plan(turn)
        self._draft, self._turn = draft, turn
        self._hints = TextArea(plan.hints, 5000)
        self._miss, self._goal = TextField(plan.miss), TextField(plan.goal)
        self._carries_on = plan.carries_on
        self._scroll = Scroll()

    def keys(self) -> Sequence[Key]:
        return [*super().keys(), Key(("ctrl+enter",), "", self.dismiss)]

    def fill(self, panel: Panel, rect: Rect) -> None:
        def section(title: str, height: float) -> Rect:
            nonlocal rect
            words, rect = rect.cut_top(20, 2)
            body, rect = rect.cut_top(height, theme.PAD)
            panel.text(words, title, theme.LABEL)
            return body

        foot, rect = rect.cut_bottom(36, 0)
        hint = "One a line, from a nudge to something plainer."
        self._hints.draw(panel, section("Hints", 58), self.FOCUS, hint)
        self._draw_tries(panel, section("Tries with an answer of their own", _ROWS * _ROW + 8))
        hint = "That is legal, but it is not what this step asks for."
        text_field(panel, section("The answer to any other try", 34), "miss", self._miss, hint)
        hint = "The turn that you played, or a try marked Right. A condition here replaces that."
        text_field(panel, section("What passes", 34), "goal", self._goal, hint)
        row = section("If the question before was passed another way, ask this one", 32)
        switch(panel, row, "carry", _AFTER, self._carries_on, partial(setattr, self, "_carries_on"))
        done, foot = foot.cut_right(96)
        panel.paragraph(foot, self._fault(), theme.SMALL.tinted(theme.DANGER))
        tip = f"Keep and close ({key_label('ctrl+enter')})"
        button(panel, done, "Done", self.dismiss, primary=True, tip=tip)

    def leave(self, go_on: Command) -> None:
        self.close()  # so that the writer sees what is unsaved
        go_on()

    def close(self) -> None:
        role, typed = self._draft.plan(self._turn).role, (self._hints, self._miss, self._goal)
        hints, miss, goal = (field.text for field in typed)
        self._draft.set_plan(self._turn, Plan(role, hints, miss, goal, self._carries_on))

    def _fault(self) -> str:
        game = View(self._draft.tree.match).game
        try:
            if self._goal.text.strip():
                read_condition(self._goal.text, game, MANIFESTS[game.key].syllabus())
        except OddboardError as error:
            return as_sentence(error)
        return ""

    def _draw_tries(self, panel: Panel, rect: Rect) -> None:
        panel.box(rect, theme.SUNKEN)
        if not (tries := self._draft.tries(self._turn)):
            panel.text(rect.inset(10, 0), _NO_TRIES, theme.BODY.tinted(theme.MUTED))
        self._scroll.bar(panel, rect.inset(2, 6), "tries", _ROWS, len(tries))
        first, rows = self._scroll.first_row, rect.inset(4).cut_right(8, 0)[1].rows(_ROWS, 0)
        for at, (tried, row) in enumerate(zip(tries[first:], rows, strict=False), first):
            surface(panel, Spot(("try", at), row, partial(self._visit, tried)), theme.SUNKEN)
            worth, row = row.inset(6, 0).cut_right(56)
            actions, words = row.cut_left(220)
            panel.text(actions, written(tried.own), theme.LABEL)
            panel.text(words, tidy(notes_of(tried.nodes)), theme.SMALL)
            panel.text(worth, tried.worth, theme.LABEL.tinted(WORTH_COLOURS[tried.worth]), RIGHT)

    def _visit(self, tried: Try) -> None:
        self.dismiss()
        self._draft.go_to_try(tried)
