"""The campaign's page: every scenario as a picture, and the briefing of the chosen one."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from pathlib import Path

from PIL import Image, ImageOps

from rules.core import View
from rules.core.text import series
from rules.lessons.scenario import Scenario
from viewer.registry import MANIFESTS
from viewer.ui import CENTRE, RIGHT, Art, Key, Panel, Rect, Shell, Size, Spot, theme
from viewer.ui.dialog import Dialog
from viewer.ui.widgets import button, card_outline, done_badge, surface

_WIDTH, _COLUMNS = 1000, 4
_TILE, _CAPTION, _BORDER = 178, 32, 4
_FOOT, _PLAY_WIDTH = 112, 200


def picture_file(scenario: Scenario) -> Path:
    """Beside the game's poster. `scripts/docs` makes it."""
    return MANIFESTS[scenario.game.key].poster.with_name("campaign") / f"{scenario.key}.webp"


class CampaignPage(Dialog):
    def __init__(
        self,
        shell: Shell,
        scenarios: Sequence[Scenario],
        won: Collection[Scenario],
        start: Callable[[Scenario], object],
    ) -> None:
        self._rows = -(-len(scenarios) // _COLUMNS)
        height = self._rows * (_TILE + theme.GAP) + theme.GAP + _FOOT
        super().__init__(shell, f"The campaign of {scenarios[0].game.title}", _WIDTH, height)
        self._scenarios = scenarios
        self._won = won
        self._start = start
        self._rivals = {it: _rivals(it) for it in scenarios}
        self._chosen = next((it for it in scenarios if it not in won), scenarios[-1])

    def keys(self) -> Sequence[Key]:
        numbered = {str(number): it for number, it in enumerate(self._scenarios, 1)}
        return [
            *super().keys(),
            *Key.family(numbered, "", self._choose),
            Key(("enter",), "", partial(self._start, self._chosen)),
        ]

    def fill(self, panel: Panel, rect: Rect) -> None:
        foot, rect = rect.cut_bottom(_FOOT, theme.MARGIN)
        cells = rect.grid(self._rows, _COLUMNS)
        for number, (scenario, cell) in enumerate(zip(self._scenarios, cells, strict=False), 1):
            self._draw_tile(panel.ui.layer(cell), number, scenario)
        self._draw_briefing(panel, foot, self._chosen)

    def _draw_tile(self, panel: Panel, number: int, scenario: Scenario) -> None:
        rect, is_chosen = panel.rect, scenario is self._chosen
        spot = Spot(("scenario", scenario.key), rect, partial(self._choose, scenario))
        surface(panel, spot, theme.SUNKEN, theme.RADIUS)
        caption, picture = rect.inset(_BORDER).cut_bottom(_CAPTION, 2)
        art = Art(_cropped, (picture_file(scenario),))
        panel.picture(picture, art, radius=theme.RADIUS - _BORDER)
        card_outline(panel, spot, is_chosen, theme.RADIUS)
        badge, words = caption.inset(6, 0).cut_left(22)
        badge = Rect.around(badge.centre, 22)
        if scenario in self._won:
            done_badge(panel, badge)
        else:
            panel.disc(badge, theme.RAISED)
            panel.text(badge.inset(-4), str(number), theme.LABEL, CENTRE)
        style = theme.Style(15, "Semibold", theme.ACCENT if is_chosen else theme.TEXT)
        panel.text(words, scenario.title, style)

    def _draw_briefing(self, panel: Panel, rect: Rect, scenario: Scenario) -> None:
        side, rect = rect.cut_right(_PLAY_WIDTH, 2 * theme.MARGIN)
        title, rect = rect.cut_top(26, 0)
        rivals, rect = rect.cut_top(20, 4)
        panel.text(title, scenario.title, theme.Style(19, "Semibold"))
        panel.text(rivals, f"Against {self._rivals[scenario]}", theme.LABEL.tinted(theme.GUIDE))
        panel.paragraph(rect, scenario.text)

        words, side = side.cut_top(26, 2)
        won, count = len(self._won), len(self._scenarios)
        panel.text(words, "Won", theme.LABEL)
        panel.text(words, f"{won} of {count}", theme.SMALL, RIGHT)
        for at, bar in enumerate(side._replace(height=4).columns(count, 3)):
            panel.disc(bar, theme.ACCENT if self._scenarios[at] in self._won else theme.HOVERED)
        label = "Play again" if scenario in self._won else "Play"
        start = partial(self._start, scenario)
        button(panel, side.cut_bottom(44)[0], label, start, primary=True, key="Start")

    def _choose(self, scenario: Scenario) -> None:
        self._chosen = scenario


def _rivals(scenario: Scenario) -> str:
    view = View(scenario.new_match())
    others = (seat for seat in view.seats if seat != scenario.seat)
    return series(f"{view.name(seat)} ({view.player(seat).kind})" for seat in others)


def _cropped(size: Size, path: Path) -> Image.Image:
    with Image.open(path) as image:
        return ImageOps.fit(image.convert("RGB"), size, Image.Resampling.LANCZOS)
