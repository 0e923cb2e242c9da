"""The two piles to draw from, and the buttons that stand in for them."""

from rules.games.gathering.actions import End, Keep, Redraw
from rules.games.gathering.cards import Pile
from rules.games.gathering.legal import may_reshuffle
from rules.games.gathering.picks import ButtonPick, PilePick
from rules.games.gathering.state import State
from viewer.games.gathering.holdings import holder
from viewer.games.gathering.panels.cards import back
from viewer.render.disk_cache import kept_art
from viewer.table.scene import SceneContext
from viewer.table.tools import Tool
from viewer.ui import Panel, Rect, Spot, Ui, theme
from viewer.ui.widgets import button, caption, surface

_BACK = 27, 34
_BUTTONS = ButtonPick(Keep()), ButtonPick(Redraw()), ButtonPick(End())


def draw_piles(ui: Ui, rect: Rect, context: SceneContext[State], tally: Tool) -> None:
    """The piles of whoever's hand is shown. An action with nothing to point at takes a place."""
    state, panel = context.state, ui.panel(rect)
    opener, room = rect.inset(5).cut_right(30, 4)
    button(panel, opener, "", tally.key.command, icon=tally.icon, tip=tally.tip, key="tally")
    buttons = [it for it in _BUTTONS if it in context.offered]
    has_twins = state.settings.twin_cards or state.player(holder(context)).twin_pile
    piles = [PilePick(it) for it in Pile if has_twins or it is Pile.DECK]
    shown = [*(it for it in piles if it in context.offered or not buttons), *buttons]
    for pick, cell in zip(shown, room.columns(len(shown), 4), strict=True):
        if isinstance(pick, PilePick):
            _draw_pile(panel, cell, context, pick)
        else:
            is_first = pick is buttons[0]
            spot = Spot(str(pick), cell, stands_for=(pick,))
            surface(panel, spot, theme.ACCENT if is_first else theme.HOVERED)
            caption(panel, cell, str(pick), theme.ON_COLOUR if is_first else theme.TEXT)
        if context.hover == pick and pick in context.offered:
            panel.box(cell, theme.CLEAR, 7, theme.TEXT, 2)


def _draw_pile(panel: Panel, cell: Rect, context: SceneContext[State], pick: PilePick) -> None:
    state, seat, pile = context.state, holder(context), pick.pile
    count = len(state.player(seat).deck) if pile is Pile.DECK else state.player(seat).twin_pile
    is_offered = pick in context.offered
    panel.spot(Spot(("pile", pile), cell, stands_for=(pick,)))
    panel.box(cell, theme.SUNKEN, 7, theme.ACCENT if is_offered else theme.CLEAR, 2)
    slot, words = cell.inset(6, 3).cut_left(_BACK[0] + 2, 5)
    place = Rect.around(slot.centre, *_BACK).moved(1, 0)
    panel.box(place, theme.MUTED if count > 1 else theme.CLEAR, 3, theme.DISABLED)
    if count:
        panel.picture(place.moved(-2, -1), kept_art(back, pile))
    refills = pile is Pile.DECK and seat == state.turn and may_reshuffle(state)
    name, left = words.rows(2, 0)
    style = theme.LABEL.tinted(theme.ACCENT if is_offered else theme.TEXT)
    panel.text(name, pile.label.capitalize(), style)
    panel.text(left, f"{count} left" if count else "Reshuffle" if refills else "Empty", theme.SMALL)
