"""The review's card: how far it has come, where the game was decided, and what went wrong."""

from functools import partial
from typing import TypeAlias

from rules.analysis.review import Luck, Mistake
from rules.analysis.turning_point import TurningPoint
from rules.core.text import counted
from viewer.modes.analysis import signs
from viewer.modes.analysis.controller import AnalysisController
from viewer.modes.analysis.findings import Findings
from viewer.modes.analysis.signs import EMBLEM, ROW, WORDS
from viewer.table.layout import Layout
from viewer.table.tools import Tool
from viewer.ui import RIGHT, Panel, Rect, Spot, Ui, icons, text_height, theme
from viewer.ui.scroll import Scroll
from viewer.ui.widgets import button, progress_bar, surface

_Found: TypeAlias = TurningPoint | Mistake | Luck

_HEAD, _BORDER = 26, 5
_FOOT = theme.CONTROL + 6
_MOST_ROWS = 6
_DANGER, _LEGEND = 104, 280  # about as high as those drawers are


class ReviewCard:
    def __init__(self, board: AnalysisController) -> None:
        self._board = board
        self._scroll = Scroll()
        self._revealed: Mistake | None = None

    def draw(self, ui: Ui, layout: Layout, findings: Findings, retry: Tool, keep: Tool) -> None:
        """If the seats leave no room, the timeline and the menu have all that this has."""
        review = findings.review
        found: list[_Found] = [*filter(None, [findings.turning_point])]
        found += [*review.mistakes, *review.luck]
        status = self._status(findings)
        told = text_height(status, theme.SMALL, layout.left.width - 2 * theme.PAD) + 6 * bool(
            status
        )
        fixed = 2 * _BORDER + _HEAD + told + _FOOT * bool(findings.to_retry)
        shown = self._board.host.preferences  # the drawers that the user has opened come first
        room = layout.left.height - _DANGER * shown.danger - _LEGEND * shown.legend
        count = min(len(found), _MOST_ROWS, int((room - fixed) // ROW))
        if count < bool(found):
            return
        panel = ui.panel(layout.top_left(fixed + count * ROW))
        head, body = panel.rect.inset(theme.PAD, _BORDER).cut_top(_HEAD, 0)
        self._draw_head(panel, head, findings, keep)
        if findings.to_retry:
            cell, body = body.cut_bottom(_FOOT - 6, 6)
            command, tip = retry.key.command, retry.tip
            button(panel, cell.inset(-7, 0), retry.label, command, primary=True, tip=tip)
        words, body = body.cut_bottom(told, 0)
        panel.paragraph(words, status, theme.SMALL)
        if (here := self._board.adviser.mistake) and here != self._revealed:
            self._scroll.reveal(found.index(here), count)
        self._revealed = here
        self._scroll.bar(panel, body._replace(width=body.width + 11), "mistakes", count, len(found))
        for each, row in zip(found[self._scroll.first_row :], body.rows(count, 0), strict=False):
            self._draw_row(panel, row, findings, each)

    def _status(self, findings: Findings) -> str:
        review = findings.review
        if review.is_busy:
            return ""
        if review.has_failed:
            return "The review broke off, so some may be missing."
        if self._board.session.keeps_secrets:
            if not self._board.session.eyes:
                return "Turns are judged once the hands are open."
            return "Only your turns are judged while the game runs."
        return "" if review.mistakes else "No turn was clearly worse than the best one found."

    def _draw_head(self, panel: Panel, head: Rect, findings: Findings, keep: Tool) -> None:
        review = findings.review
        if review.is_busy:
            title, rest = head.cut_left(70)
            track = Rect.around(rest.centre, rest.width, 4)
            panel.text(title, "Reviewing", theme.LABEL)
            progress_bar(panel, track, review.progress)
            return
        count, own = len(review.mistakes), len(findings.to_retry)
        words = counted(count, "mistake") if count else "No mistakes"
        panel.text(head, f"{words}, {own} to retry" if 0 < own < count else words, theme.LABEL)
        if keep.key.command:
            signs.draw_tool(panel, head.cut_right(_HEAD)[0].moved(6, 0), keep)

    def _draw_row(self, panel: Panel, row: Rect, findings: Findings, found: _Found) -> None:
        board, turn = self._board, findings.view.turn_at(found.step)
        is_here = not board.tree.is_in_variation and board.tree.position.turn == turn
        key = type(found).__name__.lower(), found.step
        spot = Spot(key, row.inset(-6, 0), partial(board.go_to_finding, found.step))
        surface(panel, spot, theme.RAISED if is_here else theme.CLEAR)
        chip, row = row.cut_left(signs.MARK_SIZE[0], 6)
        emblem, row = row.cut_left(EMBLEM, 6)
        seat = turn.seat if isinstance(found, TurningPoint) else found.seat  # not the winner
        board.table.panels.draw_emblem(panel, Rect.around(emblem.centre, EMBLEM), seat)
        panel.text(row, f"Turn {turn.number:,}", WORDS)
        if isinstance(found, Mistake):
            signs.draw_mark(panel, chip, found.mark)
            panel.text(row, f"−{found.better_share - found.share:.0%}", theme.SMALL, RIGHT)
        elif isinstance(found, Luck):
            panel.icon(Rect.around(chip.centre, 18), signs.DIE, theme.MUTED, 1.4)
            panel.text(row, "bad luck", theme.SMALL, RIGHT)
        else:
            panel.icon(Rect.around(chip.centre, 18), icons.FLAG, theme.ACCENT, 1.4)
            panel.text(row, "decided", theme.SMALL.tinted(theme.ACCENT), RIGHT)
