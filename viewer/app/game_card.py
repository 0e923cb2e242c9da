"""A game's card on the menu, with its own Continue, and the player's record in a game."""

from collections import Counter
from collections.abc import Hashable
from typing import NamedTuple

from rules.ai.levels import LEVELS
from rules.core import AnyGame
from rules.core.headers import describe_players
from viewer.app.poster import poster
from viewer.storage.library.summary import SCORES
from viewer.ui import CENTRE, Command, Panel, Point, Rect, Spot, Ui, theme
from viewer.ui.text import first_fitting
from viewer.ui.widgets import button, card_outline, surface

_BORDER, _WORDS = 4, 54
_PICTURE_SHAPE = 5 / 3
_LEAST_FOR_TITLES = 200  # narrower cards have the games' short names
_SCORE = theme.LABEL.tinted(theme.ACCENT)
_SCORE_WIDTH, _RECORD_HEIGHT = 78, 48


class Resumable(NamedTuple):
    key: Hashable
    command: Command
    tip: str
    is_latest: bool


def card_height(width: float) -> int:
    return round((width - 2 * _BORDER) / _PICTURE_SHAPE) + _WORDS + 2 * _BORDER


def draw_card(
    panel: Panel, game: AnyGame, choose: Command, is_chosen: bool, resumable: Resumable | None
) -> None:
    rect = panel.rect
    spot = Spot(("game", game.key), rect, choose)
    surface(panel, spot, theme.PANEL, theme.RADIUS)
    words, picture = rect.inset(_BORDER).cut_bottom(_WORDS, 0)
    panel.picture(picture, poster(game.key), radius=theme.RADIUS - _BORDER)
    card_outline(panel, spot, is_chosen, theme.RADIUS)

    title, foot = words.cut_top(28, 0)
    name = game.title if rect.width >= _LEAST_FOR_TITLES else game.key.capitalize()
    style = theme.Style(15, "Semibold", theme.ACCENT if is_chosen else theme.TEXT)
    panel.text(title, name, style, CENTRE)
    if resumable:
        key, command, tip, is_latest = resumable
        button(panel, foot, "Continue", command, primary=is_latest, tip=tip, key=key)
    else:
        panel.text(foot.moved(0, -5), f"{describe_players(game)} players", theme.SMALL, CENTRE)


def draw_record(ui: Ui, foot: Point, game: str, scores: Counter[tuple[str, str, str]]) -> None:
    """Games won, lost and drawn against each level played, standing on the point `foot`."""
    record = {level: [scores[game, level, score] for score in SCORES] for level in LEVELS}
    record = {level: counts for level, counts in record.items() if any(counts)}
    if not record:
        return
    rect = Rect.around(foot, len(record) * _SCORE_WIDTH, _RECORD_HEIGHT)
    panel = ui.panel(rect.moved(0, -_RECORD_HEIGHT / 2))
    cells = panel.rect.inset(0, 6).columns(len(record), 0)
    for (level, (won, lost, drawn)), cell in zip(record.items(), cells, strict=True):
        tip = f"Your record against {level}\n{won:,} won, {lost:,} lost, {drawn:,} drawn."
        panel.spot(Spot(("record", game, level), cell, tip=tip))
        name, score = cell.rows(2, 0)
        panel.text(name, f"v {level.capitalize()}", theme.SMALL, CENTRE)
        share = won / (won + lost + drawn)
        wordings = [f"{won}–{lost}" + f"–{drawn}" * bool(drawn), f"{share:.0%}"]
        panel.text(score, first_fitting(wordings, _SCORE, cell.width), _SCORE, CENTRE)
