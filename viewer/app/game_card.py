"""A game's card on the menu: its picture, the player's record in it, and its own Continue."""

from collections import Counter
from collections.abc import Hashable
from typing import NamedTuple

from rules.ai.levels import LEVELS
from rules.core import AnyGame
from rules.core.headers import describe_players
from viewer.app.poster import poster
from viewer.storage.library.summary import SCORES
from viewer.ui import Command, Panel, Rect, Spot, text_height, theme
from viewer.ui.text import first_fitting
from viewer.ui.widgets import button, surface

_LEVEL = theme.Style(12, colour=theme.MUTED)
_TIGHT = theme.Style(13, colour=theme.MUTED)
_SCORE = theme.LABEL.tinted(theme.ACCENT)


class Resumable(NamedTuple):
    key: Hashable
    command: Command
    tip: str
    is_latest: bool


def draw_card(
    panel: Panel,
    game: AnyGame,
    choose: Command,
    is_chosen: bool,
    resumable: Resumable | None,
    scores: Counter[tuple[str, str, str]],
) -> None:
    rect, fill = panel.rect, theme.PANEL.mixed(theme.ACCENT, 0.09 * is_chosen)
    surface(panel, Spot(("game", game.key), rect, choose), fill, theme.RADIUS)
    panel.box(rect, theme.CLEAR, edge=theme.ACCENT if is_chosen else theme.EDGE)
    picture, words = rect.inset(theme.GAP).cut_left(round(rect.width * 0.34), theme.PAD)
    if resumable:
        cell, picture = picture.cut_bottom(28, 4)
        key, command, tip, is_latest = resumable
        button(panel, cell, "Continue", command, primary=is_latest, tip=tip, key=key)
    panel.picture(picture, poster(game.key), radius=6)

    record = {level: [scores[game.key, level, score] for score in SCORES] for level in LEVELS}
    record = {level: counts for level, counts in record.items() if any(counts)}
    title, words = words.inset(0, 2).cut_top(24, 2)
    panel.text(title, game.title, theme.Style(18, "Semibold"))
    foot, words = words.cut_bottom(32 if record else 20, 0)
    fits = text_height(game.pitch, theme.SMALL, words.width) <= words.height
    panel.paragraph(words, game.pitch, theme.SMALL if fits else _TIGHT)
    if not record:
        panel.text(foot, f"{describe_players(game)} players", _SCORE)
    for (level, counts), cell in zip(record.items(), foot.columns(len(LEVELS), 4), strict=False):
        _draw_score(panel, cell, (game.key, level), counts, choose)


def _draw_score(
    panel: Panel, rect: Rect, key: tuple[str, str], counts: list[int], choose: Command
) -> None:
    (won, lost, drawn), level = counts, key[1]
    tip = f"Against {level}\n{won:,} won, {lost:,} lost, {drawn:,} drawn."
    panel.spot(Spot(("record", *key), rect, choose, tip=tip, is_tab_stop=False))
    name, score = rect.cut_top(14, 0)
    panel.text(name, f"v {level.capitalize()}", _LEVEL)
    wordings = [f"{won}–{lost}" + f"–{drawn}" * bool(drawn), f"{won / sum(counts):.0%}"]
    panel.text(score, first_fitting(wordings, _SCORE, rect.width), _SCORE)
