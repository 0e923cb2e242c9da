"""The lesson writer's controller: an action goes on with the solution, or else begins a try."""

from rules.core import Action, IllegalAction
from rules.lessons.writing.draft import LessonDraft, Role
from rules.lessons.writing.turns import Worth
from viewer.modes.analysis.rolls import Rolls
from viewer.modes.analysis.session import AnalysisSession
from viewer.table.controller import Controller
from viewer.table.host import Host
from viewer.table.table import Table
from viewer.ui import key_label

WORDS = "words"  # the card's field


class WriterController(Controller):
    session: AnalysisSession

    def __init__(self, host: Host, table: Table, draft: LessonDraft) -> None:
        super().__init__(host, table)
        self.draft = draft
        self.tree = self.session.tree
        draft.follow(self.tree)
        self.rolls = Rolls(self.session)

    def submit(self, action: Action) -> None:
        """The author also acts for chance."""
        session = self.session
        if not self.match.outcome and (why := session.game.objection(session.view.state, action)):
            raise IllegalAction(why)
        self.play(action)

    def play(self, action: Action) -> None:
        is_new = action not in self.match.continuations()
        self.tree.play([action])
        turn, tried = self.draft.turn_here, self.draft.try_here
        if is_new and tried and tried.step == self.match.step and self.draft.role(turn) is Role.ASK:
            self.draft.set_worth(tried, Worth.WRONG)
        if self.awaits_answer:  # or else each letter of it would be taken for a command
            self.host.shell.focus(WORDS)

    @property
    def awaits_answer(self) -> bool:
        """Whether the board is in a wrong try that has no words yet."""
        tried, is_asked = self.draft.try_here, self.draft.role(self.draft.turn_here) is Role.ASK
        if not (tried and is_asked and tried.worth is Worth.WRONG):
            return False
        return not any(it.annotation.note for it in tried.nodes)

    def roll(self) -> None:
        self.tree.play(self.rolls.next())

    def go_by(self, way: int) -> None:
        """To the next position that may have words, or the one before."""
        self.skip_ahead()
        step = self.draft.next_stop(way)
        if step is None:
            return
        if not self.tree.is_in_variation:
            self.tree.select_main_line()
        if way < 0:
            self.tree.go_along(step)
        while self.match.step < step:
            self.tree.step_on()

    def leave_try(self) -> None:
        self.tree.go_to_game(self.tree.departure)

    def promote(self) -> None:
        if tried := self.draft.try_here:
            self.draft.set_worth(tried, Worth.UNUSED)
        self.tree.promote()

    def delete(self) -> None:
        """The whole try, or else this turn and all after it."""
        if tried := self.draft.try_here:
            self.tree.go_along(tried.step)
        self.tree.delete()
        self.host.shell.notify(f"It is deleted. {key_label('ctrl+y')} brings it back.")
