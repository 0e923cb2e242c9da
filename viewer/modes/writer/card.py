"""The writer's card: the words of the position on the board, and what becomes of its turn."""

from functools import partial

from rules.core import View
from rules.core.briefs import summaries
from rules.core.tree import Node
from rules.lessons.writing.draft import Role, Use
from rules.lessons.writing.turns import PlayedTurn, Try, Worth
from viewer.modes.writer.answers import AnswersDialog
from viewer.modes.writer.controller import WORDS, WriterController
from viewer.table.pen import Pen, draw_pen
from viewer.ui import CENTRE, Panel, Rect, Spot, Ui, icons, key_label, theme
from viewer.ui.text import first_fitting
from viewer.ui.text_area import TextArea
from viewer.ui.widgets import button, switch

HEIGHT = 312
_PITCH = 16  # of the turns' pips
_ROLE_TIPS = {
    Role.ASK: "Ask\nThe learner must find this turn.",
    Role.SHOW: "Show\nIt is played for the learner.",
    Role.SKIP: "Skip\nIt is left out of the lesson.",
}
_WORTH_TIPS = {
    Worth.WRONG: "Wrong\nIt gets these words, and the rest of this line is played out.",
    Worth.RIGHT: "Right\nIt passes, as the solution does.",
    Worth.UNUSED: "Unused\nIt is left out of the lesson.",
}
_PROMPTS = {
    Use.OPENING: "Say what the lesson is about.",
    Use.QUESTION: "Say what the learner should look for.",
    Use.PRAISE: "Say why it is right.",
    Use.STORY: "Words here make a step of their own.",
    Use.NONE: "",
}


class WriterCard:
    def __init__(self, writer: WriterController, pen: Pen) -> None:
        self._writer, self._draft, self._pen = writer, writer.draft, pen
        self._area = TextArea(most=5000)
        self._about: Node | None = None  # the position whose note is in the field
        self._kept = ""

    def keep_words(self) -> None:
        """Put what was typed into its position's note, and then follow the board."""
        position = self._writer.tree.position
        if self._about and self._area.text != self._kept:
            self._draft.set_note(self._about, self._area.text)
        if self._about is not position:
            self._about = position
            self._area.set(position.annotation.note)
        self._kept = self._area.text

    def open_answers(self) -> None:
        shell, turn = self._writer.host.shell, self._draft.turn_here
        if turn and self._draft.role(turn) is Role.ASK:
            shell.push(AnswersDialog(shell, self._draft, turn), AnswersDialog.FOCUS)

    def draw(self, ui: Ui, rect: Rect) -> None:
        self.keep_words()
        panel, draft = ui.panel(rect), self._draft
        head, room = rect.inset(10).cut_top(28, 6)
        label, room = room.cut_top(20, 2)
        foot, room = room.cut_bottom(94)
        pen, words = room.cut_bottom(theme.CONTROL, 6)
        self._draw_head(panel, head)
        title, prompt = self._use()
        panel.text(label, title, theme.LABEL.tinted(theme.GUIDE if prompt else theme.MUTED))
        self._area.draw(panel, words, WORDS, prompt)
        draw_pen(panel, pen, self._pen)
        if self._writer.tree.is_in_variation:
            self._draw_try(panel, foot, draft.try_here)
        elif turn := draft.turn_here:
            self._draw_turn(panel, foot, turn)
        else:
            words_here = "Then play the solution on the board. Each of its turns can have words."
            panel.paragraph(foot.moved(0, 4), words_here, theme.SMALL)

    def _use(self) -> tuple[str, str]:
        draft = self._draft
        if not self._writer.tree.is_in_variation:
            use = draft.use_at(self._writer.match.step)
            return use, _PROMPTS[use]
        tried, is_asked = draft.try_here, draft.role(draft.turn_here) is Role.ASK
        if tried and is_asked and tried.worth is Worth.WRONG:
            return "The answer to this try", "Say why it fails. Play on to show how."
        return Use.NONE, ""

    def _draw_head(self, panel: Panel, row: Rect) -> None:
        writer, draft = self._writer, self._draft
        back, row = row.cut_left(28, 4)
        on, row = row.cut_right(28, 4)
        for cell, way, icon, tip in (
            (back, -1, icons.LEFT, "Back (Page Up)"),
            (on, 1, icons.RIGHT, "On (Page Down)"),
        ):
            go = None if draft.next_stop(way) is None else partial(writer.go_by, way)
            button(panel, cell, "", go, icon=icon, tip=tip, key=("go", way))
        turns, here, room = draft.turns, draft.turn_here, int(row.width // _PITCH)
        if here is None:
            panel.text(row, "A new lesson", theme.LABEL, CENTRE)
            return
        first = max(0, min(turns.index(here) - room // 2, len(turns) - room))
        shown = turns[first : first + room]
        cells = Rect.around(row.centre, len(shown) * _PITCH, row.height).columns(len(shown), 0)
        for number, (turn, cell) in enumerate(zip(shown, cells, strict=True), first + 1):
            role, go = draft.plan(turn).role, partial(writer.tree.go_to_game, turn.first - 1)
            tip = f"Turn {number}: {role.lower()}"
            panel.spot(Spot(("turn", number), cell, go, tip=tip, is_tab_stop=False))
            _draw_pip(panel, cell, role, turn == here)

    def _draw_turn(self, panel: Panel, rect: Rect, turn: PlayedTurn) -> None:
        draft, match = self._draft, self._writer.match
        words, choices, row = _three_rows(rect)
        role, nodes = draft.plan(turn).role, draft.nodes[turn.first : turn.last + 1]
        name = View(match).name
        briefs = (brief for it in nodes for event in it.events if (brief := event.brief(name)))
        when = "Next" if match.step < turn.first else "Played"
        wordings = [f"{when}: {it}" for it in summaries(briefs)]
        panel.text(words, first_fitting(wordings, theme.LABEL, words.width) or when, theme.LABEL)
        roles = {it: str(it) for it in Role}
        switch(panel, choices, "role", roles, role, partial(draft.set_role, turn), _ROLE_TIPS)
        count = sum(it.worth is not Worth.UNUSED for it in draft.tries(turn))
        count += sum(bool(it.strip()) for it in draft.plan(turn).hints.splitlines())
        label = "Hints and answers" + f" ({count})" * bool(count)
        open_answers = self.open_answers if role is Role.ASK else None
        button(panel, row, label, open_answers, tip=key_label("ctrl+h"), key="Answers")

    def _draw_try(self, panel: Panel, rect: Rect, tried: Try | None) -> None:
        writer, draft = self._writer, self._draft
        words, choices, row = _three_rows(rect)
        if tried and draft.role(draft.turn_here) is Role.ASK:
            panel.text(words, "A try in place of the solution", theme.LABEL)
            worths, choose = {it: str(it) for it in Worth}, partial(draft.set_worth, tried)
            switch(panel, choices, "worth", worths, tried.worth, choose, _WORTH_TIPS)
        else:
            both = words._replace(height=choices.bottom - words.y)
            text = "This variation leaves no turn that is asked for, so the lesson does not use it."
            panel.paragraph(both, text, theme.SMALL)
        delete, row = row.cut_right(theme.CONTROL, 4)
        promote, back = row.cut_right(theme.CONTROL, 4)
        button(panel, back, "Back to the lesson", writer.leave_try, tip="Esc")
        tip = "Make it the main line"
        button(panel, promote, "", writer.promote, icon=icons.UP, tip=tip, key="Promote")
        button(panel, delete, "", writer.delete, icon=icons.BIN, tip="Delete it", key="Delete it")


def _three_rows(rect: Rect) -> tuple[Rect, Rect, Rect]:
    words, rect = rect.cut_top(20, 4)
    return words, *rect.cut_top(theme.CONTROL, 6)


def _draw_pip(panel: Panel, cell: Rect, role: Role, is_here: bool) -> None:
    if role is Role.SKIP:
        panel.box(Rect.around(cell.centre, 7, 2), theme.DISABLED, 1)
    else:
        size, colour = (11, theme.ACCENT) if role is Role.ASK else (6, theme.MUTED)
        panel.disc(Rect.around(cell.centre, size), colour)
    if is_here:
        panel.box(Rect.around(cell.centre, _PITCH, 22), theme.CLEAR, 5, theme.TEXT, 1.5)
