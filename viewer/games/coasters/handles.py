"""The labelled tiles that offer the die's choices: AIM, SWAP and TIP, and WILD's five words."""

import cmath
import math
from collections.abc import Sequence

from rules.core import Pick
from rules.games.coasters.actions import Aim, Swap, Tip
from rules.games.coasters.board import CORNERS, Corner
from rules.games.coasters.picks import FacePick, HandlePick
from rules.games.coasters.pieces import Colour, Face
from rules.games.coasters.state import State
from viewer.games.coasters.layout import SIGNS
from viewer.games.coasters.palette import HUES, LETTERS
from viewer.table.context import SceneContext
from viewer.ui import CENTRE, LEFT, Panel, Rect, theme
from viewer.ui.text import first_fitting, measure

WORDS = tuple(face for face in Face if face is not Face.WILD)

_GISTS = {
    Face.AIM: "turn the board",
    Face.DIG: "take from a hand",
    Face.HOP: "go to a portal",
    Face.SWAP: "trade coasters",
    Face.TIP: "spin the coasters",
}
_TITLE, _DETAIL = theme.Style(16, "Bold", theme.INK), theme.LABEL.tinted(theme.INK)
_LINE = 16
_IDLE = theme.INK.faded(0.16)


def handle_picks(context: SceneContext[State]) -> list[FacePick | HandlePick]:
    """The handles that are on offer now, from left to right."""
    picks = [it for it in context.offered if _is_handle(it, context.state)]
    picks.sort(key=lambda it: WORDS.index(it.face) if isinstance(it, FacePick) else 0)
    return [it for it in picks if isinstance(it, FacePick | HandlePick)]


def _is_handle(pick: Pick, state: State) -> bool:
    return isinstance(pick, HandlePick) or (isinstance(pick, FacePick) and state.face is Face.WILD)


def label(pick: FacePick | HandlePick, colours: Sequence[Colour]) -> tuple[str, str]:
    """A handle's two lines. `colours` are those of the coasters, by corner."""
    if isinstance(pick, FacePick):
        return pick.face.word, _GISTS[pick.face]
    match pick.action:
        case Aim(quarters):
            return "AIM", "clockwise" if quarters > 0 else "counterclockwise"
        case Swap(first, second):
            return "SWAP", f"{colours[first]}, {colours[second]}"
        case Tip(quarters):
            return f"TIP {90 * quarters}°", "clockwise"


def _initials(pick: FacePick | HandlePick, colours: Sequence[Colour]) -> str:
    """The letters that a SWAP's two coasters bear."""
    if not (isinstance(pick, HandlePick) and isinstance(swap := pick.action, Swap)):
        return ""
    return f"{LETTERS[colours[swap.first]]} and {LETTERS[colours[swap.second]]}"


def draw_handle(
    panel: Panel, rect: Rect, pick: FacePick | HandlePick, colours: Sequence[Colour], side: int
) -> None:
    """Draw a handle's sign and words, for a pale ground."""
    room, align = rect.inset(4, 0), CENTRE
    if isinstance(pick, HandlePick):
        is_roomy = rect.width > 128 and rect.height > 2 * _LINE
        sign, room = room.cut_left(32 if is_roomy else 22, 6 if is_roomy else 2)
        _draw_sign(panel, Rect.around(sign.centre, sign.width), pick.action, colours, side)
        align = LEFT
    title, detail = label(pick, colours)
    detail = first_fitting((detail, _initials(pick, colours)), _DETAIL, room.width)
    lines = [(title, _TITLE), (detail, _DETAIL)]
    if rect.height < 2 * _LINE or not detail:
        lines.pop()  # where it is cramped, the sign says the rest
    rows = Rect.around(room.centre, room.width, _LINE * len(lines)).rows(len(lines), 0)
    for row, (words, style) in zip(rows, lines, strict=True):
        if measure(words, style) <= row.width:
            panel.text(row, words, style, align)


def _draw_sign(
    panel: Panel, rect: Rect, action: Aim | Swap | Tip, colours: Sequence[Colour], side: int
) -> None:
    """The board in little, with an arrow that shows what would move."""
    middle, size = complex(*rect.centre), rect.width

    def toward(corner: Corner) -> complex:
        return SIGNS[corner].conjugate() * side * size * 0.255

    def arc(radius: float, start: float, degrees: float) -> list[complex]:
        angles = (math.radians(start + degrees * step / 16 - 90) for step in range(17))
        return [middle + cmath.rect(radius * size, angle) for angle in angles]

    if isinstance(action, Tip):
        panel.box(rect, _IDLE, size * 0.18)
        _draw_arrow(panel, arc(0.28, 0, 90 * action.quarters), size)
        return
    for corner in CORNERS:
        at = middle + toward(corner)
        moves = isinstance(action, Aim) or corner in (action.first, action.second)
        fill = HUES[colours[corner]] if moves else _IDLE
        panel.box(Rect.around((at.real, at.imag), size * 0.47), fill, size * 0.1)
    if isinstance(action, Aim):
        _draw_arrow(panel, arc(0.28, -130 * action.quarters, 250 * action.quarters), size)
    else:
        first, second = middle + toward(action.first), middle + toward(action.second)
        for end, other in (first, second), (second, first):
            _draw_arrow(panel, [(end + other) / 2, end + (other - end) * 0.12], size)


def _draw_arrow(panel: Panel, path: list[complex], size: float) -> None:
    neck = path[-1]
    ahead = (neck - path[-2]) / abs(neck - path[-2]) * size
    head = [neck + ahead * it for it in (0.2, 0.15j, -0.15j)]
    panel.shape([[(it.real, it.imag) for it in path]], theme.INK, size * 0.08)
    panel.shape([[(it.real, it.imag) for it in head]], theme.INK)
