"""A game's rulebook, beside a list of its sections."""

from collections.abc import Mapping, Sequence
from functools import partial

from rules.core import AnyGame
from rules.registry import MANIFESTS
from viewer.printing.figures import figure
from viewer.ui import Key, Panel, Rect, Shell, Spot, theme
from viewer.ui.dialog import Dialog
from viewer.ui.scroll import Scroll
from viewer.ui.widgets import surface


class RulesPage(Dialog):
    def __init__(self, shell: Shell, game: AnyGame) -> None:
        super().__init__(shell, game.title, 880, 900)
        self._markdown = MANIFESTS[game.key].rulebook.read_text("utf-8")
        self._scroll = Scroll(step=64)
        self._clicked: str | None = None  # the section that is lit until the page is scrolled

    def keys(self) -> Sequence[Key]:
        notches = {"up": -1, "down": 1, "page_up": -7, "page_down": 7, "home": -9999, "end": 9999}
        return [
            *super().keys(),
            Key(("f1",), "", self.shell.pop),
            *Key.family(notches, "", self._scroll.by),
        ]

    def fill(self, panel: Panel, rect: Rect) -> None:
        from viewer.ui.document import typeset  # the Markdown parser would slow every start

        contents, rect = rect.cut_left(184, 24)
        document = typeset(self._markdown, rect.width - 24, figure)
        page = panel.ui.layer(rect)
        self._scroll.bar(page, rect, "rules", rect.height, document.height)
        document.draw(page, self._scroll.at)

        sections = document.sections
        lit = self._lit(sections, end=max(0, document.height - rect.height))
        for title, y in sections.items():
            row, contents = contents.cut_top(min(30, rect.height // len(sections)), 0)
            spot = Spot(("section", title), row, partial(self._go_to, title, y))
            surface(panel, spot, theme.RAISED if title == lit else theme.CLEAR)
            colour = theme.ACCENT if title == lit else theme.MUTED
            panel.text(row.inset(10, 0), title, theme.BODY.tinted(colour))

    def _go_to(self, title: str, y: float) -> None:
        self._clicked = title
        self._scroll.go_to(y)

    def _lit(self, sections: Mapping[str, float], end: float) -> str | None:
        """The section at the top of the page. The last ones cannot get there, as it `end`s."""
        at = self._scroll.at
        if self._clicked and at == min(sections[self._clicked], end):
            return self._clicked
        self._clicked = None
        begun = [title for title, y in sections.items() if y <= at + self._scroll.step or at == end]
        return begun[-1] if begun else None
