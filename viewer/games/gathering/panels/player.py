"""The panels round the dungeon: the seats' figures, the turn's steps, the piles and the buttons."""

from rules.core import Seat
from rules.games.gathering.actions import End, Keep, Redraw
from rules.games.gathering.cards import Pile
from rules.games.gathering.legal import castable_cards, may_reshuffle
from rules.games.gathering.picks import ButtonPick, PiecePick, PilePick
from rules.games.gathering.queries import TurnStep, current_step, steps
from rules.games.gathering.state import MANA_CAP, State
from rules.games.gathering.turns import income
from viewer.games.gathering.palette import GOLD, MANA, draw_gem
from viewer.games.gathering.panels.cards import back, back_of
from viewer.games.gathering.panels.hand import holder
from viewer.games.gathering.panels.illustrations import illustration
from viewer.games.gathering.panels.wording import count_hand
from viewer.table.scene import SceneContext
from viewer.table.seat_style import draw_emblem
from viewer.ui import CENTRE, RIGHT, Art, Panel, Rect, Spot, Ui, icons, theme
from viewer.ui.text import measure
from viewer.ui.widgets import caption, surface

STEPS_HEIGHT = 48
PILES_HEIGHT = 206

_PILE = (78, 99)


def draw_seat(panel: Panel, body: Rect, seat: Seat, context: SceneContext[State]) -> None:
    player = context.state.player(seat)
    top, bottom = body.rows(2, 0)
    if player.out:
        panel.text(top, "Out", theme.LABEL.tinted(theme.DANGER))
    else:
        gem, words = top.cut_left(14, 4)
        draw_gem(panel, Rect.around(gem.centre, 14))
        panel.text(words, f"{player.mana} mana", theme.LABEL.tinted(MANA))
    _draw_held(panel, top.cut_left(76, 0)[1], context, seat)
    held, twins = count_hand(player)
    panel.text(bottom, held, theme.SMALL)
    rest = bottom.cut_left(measure(held, theme.SMALL), 0)[1]
    style = theme.SMALL.tinted(GOLD) if player.twin_cards_held else theme.SMALL
    panel.text(rest, twins, style)


def _draw_held(panel: Panel, room: Rect, context: SceneContext[State], seat: Seat) -> None:
    """A hand in miniature: its backs, or its faces once every hand is open."""
    hand = context.state.player(seat).hand
    step = min(16, (room.width - 15) / max(1, len(hand) - 1))
    for index, card in enumerate(hand):
        rect = Rect(room.right - 15 - step * (len(hand) - 1 - index), room.centre[1] - 9, 15, 19)
        is_open = card and len(context.eyes) > 1
        art = Art(illustration, (card,)) if is_open else Art(back, (back_of(card),))
        panel.picture(rect, art, radius=2)


def draw_steps(ui: Ui, rect: Rect, context: SceneContext[State]) -> None:
    """The turn's four steps: those that are done are ticked, and the present one is lit."""
    state, panel = context.state, ui.panel(rect)
    order, now = steps(state), _step_due(context)
    for index, (step, cell) in enumerate(zip(order, rect.inset(4).columns(4, 2), strict=True)):
        is_done = now is not None and index < order.index(now)
        # Casting is ended by the next step, so that one is open as well.
        is_open = now is TurnStep.CAST and index == order.index(now) + 1
        colour = theme.INK if step is now else theme.ACCENT if is_open else theme.MUTED
        panel.box(cell, theme.ACCENT if step is now else theme.SUNKEN, 7)
        sign, name = cell.inset(0, 2).rows(2, 0)
        if is_done:
            panel.icon(Rect.around(sign.centre, 18), icons.TICK, colour)
        else:
            panel.text(sign, str(index + 1), theme.SMALL.tinted(colour), CENTRE)
        panel.text(name, step.capitalize(), theme.LABEL.tinted(colour), CENTRE)


def _step_due(context: SceneContext[State]) -> TurnStep | None:
    """The step to light. For a player who can cast nothing, it is the one after casting."""
    now, offered = current_step(context.state), context.offered
    if now is not TurnStep.CAST or not offered or castable_cards(context.state):
        return now
    return TurnStep.MOVE if any(isinstance(pick, PiecePick) for pick in offered) else TurnStep.DRAW


def draw_piles(ui: Ui, rect: Rect, context: SceneContext[State]) -> None:
    """The mana and the piles of whoever's hand is shown."""
    state, seat, panel = context.state, holder(context), ui.panel(rect)
    head, body = rect.inset(theme.PAD, theme.GAP).cut_top(22, 2)
    draw_emblem(panel, head.cut_left(18)[0], seat)
    gain = f"+{income(state, seat)} mana a turn"
    note, name = head.cut_left(18, 6)[1].cut_right(measure(gain, theme.SMALL) + 1)
    panel.text(name, context.names(seat), theme.LABEL)
    panel.text(note, gain, theme.SMALL, RIGHT)
    gems, body = body.cut_top(20, 4)
    for index, cell in enumerate(gems.columns(MANA_CAP, 0)):
        draw_gem(
            panel,
            Rect.around(cell.centre, 20),
            MANA if index < state.player(seat).mana else theme.RAISED,
        )

    piles = (
        [Pile.DECK, Pile.TWIN]
        if state.settings.twin_cards or state.player(seat).twin_pile
        else [Pile.DECK]
    )
    for pile, cell in zip(piles, body.columns(len(piles)), strict=True):
        _draw_pile(ui.layer(cell), context, seat, pile)


def _draw_pile(panel: Panel, context: SceneContext[State], seat: Seat, pile: Pile) -> None:
    player, pick = context.state.player(seat), PilePick(pile)
    count = len(player.deck) if pile is Pile.DECK else player.twin_pile
    is_offered = pick in context.offered
    panel.spot(Spot(("pile", pile), panel.rect, stands_for=(pick,)))
    label, room = panel.rect.cut_bottom(22, 0)
    place = Rect.around(room.centre, *_PILE).moved(0, 5)
    panel.box(place, theme.SUNKEN, 6, theme.EDGE)
    if count:
        for _ in range(min(count - 1, 3)):  # the edges of the cards underneath
            panel.box(place, theme.MUTED, 6, theme.SUNKEN)
            place = place.moved(0, -2)
        place = place.moved(0, -2 * (is_offered and context.hover == pick))
        panel.picture(place, Art(back, (pile,)))
    else:
        refills = pile is Pile.DECK and seat == context.state.turn and may_reshuffle(context.state)
        panel.text(place, "Reshuffle" if refills else "Empty", theme.SMALL, CENTRE)
    if is_offered:
        colour = theme.WHITE if context.hover == pick else theme.ACCENT
        panel.box(place.inset(-2), theme.CLEAR, 7, colour, 2)
    style = theme.LABEL.tinted(theme.ACCENT if is_offered else theme.MUTED)
    panel.text(label, f"{pile.label.capitalize()} · {count}", style, CENTRE)


def draw_owner(ui: Ui, row: Rect, context: SceneContext[State]) -> None:
    """Say whose hand is shown, if it could be more than one player's."""
    words = f"{context.names(holder(context))}’s hand"
    ui.layer(row).text(row, words, theme.LABEL, CENTRE)


def draw_buttons(ui: Ui, row: Rect, context: SceneContext[State]) -> None:
    """The actions that have nothing on the table to point at."""
    picks = [ButtonPick(action) for action in (Keep(), Redraw(), End())]
    offered = [pick for pick in picks if pick in context.offered]
    cells = Rect.around(row.centre, 132 * len(offered), row.height).columns(len(offered))
    for index, (pick, cell) in enumerate(zip(offered, cells, strict=True)):
        panel = ui.layer(cell)
        surface(
            panel,
            Spot(str(pick), cell, stands_for=(pick,)),
            theme.HOVERED if index else theme.ACCENT,
        )
        if context.hover == pick:
            panel.box(cell, theme.CLEAR, 7, theme.WHITE, 2)
        caption(panel, cell, str(pick), theme.TEXT if index else theme.INK)
