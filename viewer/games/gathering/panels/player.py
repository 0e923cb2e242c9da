"""What is told of the players: each seat's figures, and the steps of the turn."""

from rules.core import Seat
from rules.games.gathering.legal import castable_cards
from rules.games.gathering.picks import PiecePick
from rules.games.gathering.queries import TurnStep, current_step, steps
from rules.games.gathering.state import MANA_CAP, State
from rules.games.gathering.turns import income
from viewer.games.gathering.holdings import holder
from viewer.games.gathering.palette import GOLD_TEXT, MANA_TEXT, draw_gem
from viewer.games.gathering.panels.cards import back, back_of
from viewer.games.gathering.panels.illustrations import illustration
from viewer.games.gathering.panels.wording import count_hand
from viewer.render.disk_cache import kept_art
from viewer.table.scene import SceneContext
from viewer.ui import CENTRE, Panel, Rect, Spot, Ui, icons, theme
from viewer.ui.text import measure


def draw_seat(panel: Panel, body: Rect, seat: Seat, context: SceneContext[State]) -> None:
    player = context.state.player(seat)
    top, bottom = body.rows(2, 0)
    if player.out:
        panel.text(top, "Out", theme.LABEL.tinted(theme.DANGER))
    else:
        gem, words = top.cut_left(14, 4)
        draw_gem(panel, Rect.around(gem.centre, 14))
        panel.text(words, f"{player.mana} mana", theme.LABEL.tinted(MANA_TEXT))
    _draw_held(panel, top.cut_left(76, 0)[1], context, seat)
    held, twins = count_hand(player)
    panel.text(bottom, held, theme.SMALL)
    rest = bottom.cut_left(measure(held, theme.SMALL), 0)[1]
    style = theme.SMALL.tinted(GOLD_TEXT) if player.twin_cards_held else theme.SMALL
    panel.text(rest, twins, style)


def _draw_held(panel: Panel, room: Rect, context: SceneContext[State], seat: Seat) -> None:
    """A hand in miniature: its backs, or its faces once every hand is open."""
    hand = context.state.player(seat).hand
    step = min(16, (room.width - 15) / max(1, len(hand) - 1))
    for index, card in enumerate(hand):
        rect = Rect(room.right - 15 - step * (len(hand) - 1 - index), room.centre[1] - 9, 15, 17)
        is_open = card and len(context.eyes) > 1
        art = kept_art(illustration, card) if is_open else kept_art(back, back_of(card))
        panel.picture(rect, art, radius=2)


def draw_steps(ui: Ui, rect: Rect, context: SceneContext[State]) -> None:
    """The turn's four steps: those that are done are ticked, and the present one is lit."""
    state, panel = context.state, ui.panel(rect)
    order, now = steps(state), _step_due(context)
    for index, (step, cell) in enumerate(zip(order, rect.inset(5).columns(4, 2), strict=True)):
        is_done = now is not None and index < order.index(now)
        # Casting is ended by the next step, so that one is open as well.
        is_open = now is TurnStep.CAST and index == order.index(now) + 1
        colour = theme.ON_COLOUR if step is now else theme.ACCENT if is_open else theme.MUTED
        panel.box(cell, theme.ACCENT if step is now else theme.SUNKEN, 7)
        sign, name = cell.inset(0, 2).rows(2, 0)
        if step is TurnStep.MANA:
            _draw_mana(panel, cell, sign, context)
        elif is_done:
            panel.icon(Rect.around(sign.centre, 18), icons.TICK, colour)
        else:
            panel.disc(Rect.around(sign.centre, 10), theme.CLEAR, colour, 2)
        panel.text(name, step.capitalize(), theme.LABEL.tinted(colour), CENTRE)


def _step_due(context: SceneContext[State]) -> TurnStep | None:
    """The step to light. For a player who can cast nothing, it is the one after casting."""
    now, offered = current_step(context.state), context.offered
    if now is not TurnStep.CAST or not offered or castable_cards(context.state):
        return now
    return TurnStep.MOVE if any(isinstance(pick, PiecePick) for pick in offered) else TurnStep.DRAW


def _draw_mana(panel: Panel, cell: Rect, sign: Rect, context: SceneContext[State]) -> None:
    """The mana that goes with the hand on the table."""
    state, seat = context.state, holder(context)
    mana, style = str(state.player(seat).mana), theme.STRONG.tinted(MANA_TEXT)
    gem, figure = Rect.around(sign.centre, 18 + measure(mana, style), 14).cut_left(14, 3)
    draw_gem(panel, gem)
    panel.text(figure, mana, style)
    tip = f"{income(state, seat)} more each turn, up to {MANA_CAP}"
    panel.spot(Spot("mana", cell, tip=tip, is_tab_stop=False))


def draw_owner(ui: Ui, row: Rect, context: SceneContext[State]) -> None:
    """Say whose hand is shown, if it could be more than one player's."""
    ui.panel(row).text(row, f"{context.names(holder(context))}’s hand", theme.LABEL, CENTRE)
