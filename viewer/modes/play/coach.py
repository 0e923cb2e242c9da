"""The coach at a table: a subscriber that keeps its advice up to date, and holds blunders back."""

from functools import cached_property
from typing import NamedTuple

from rules import Acted, Action, Event, Jumped
from rules.coach.remarks import Remark, latest_remark
from rules.core.game import Picks
from rules.core.seats import Seat
from rules.core.view import View
from rules.registry import MANIFESTS
from viewer.render.sound import Sound
from viewer.table.table import Table


class Held(NamedTuple):
    """An action that waits for its player's second thoughts."""

    action: Action
    warning: str


class Advice:
    """On one position, for one seat. Nothing is worked out until it is wanted."""

    def __init__(self, view: View, seat: Seat | None) -> None:
        self.view = view
        self.seat = seat

    @cached_property
    def remark(self) -> Remark | None:
        return latest_remark(self.view)

    @cached_property
    def threatened(self) -> Picks:
        if self.seat is None or self.view.match.outcome:
            return ()
        return MANIFESTS[self.view.game.key].coach().threatened(self.view.state, self.seat)


class Coaching:
    def __init__(self, table: Table) -> None:
        self.is_on = False
        self.held: Held | None = None
        self._table = table
        self._advice: Advice | None = None
        self._overruled: str | None = None  # so that one danger is not raised twice in a turn
        self.close = table.match.bus.subscribe(Event, self._on_event)

    @property
    def advice(self) -> Advice:
        view, seat = self._table.session.view, self._table.session.focus_seat
        if self._advice is None or (self._advice.view, self._advice.seat) != (view, seat):
            self._advice = Advice(view, seat)
        return self._advice

    def update(self, is_on: bool) -> bool:
        """Returns whether a warning has been dropped."""
        self.is_on, table, held = is_on, self._table, self.held
        if held and (not is_on or table.picker.chosen or table.complaint):
            self.let_go()
        return held != self.held

    def go_ahead(self) -> None:
        if held := self.held:
            self._overruled = held.warning
            self._table.play(held.action)

    def let_go(self) -> None:
        if self.held:
            self.held, self._table.pointed_out = None, ()

    def may_play(self, action: Action) -> bool:
        table, seat = self._table, self._table.session.seat
        game, state = table.session.game, table.session.view.state
        if not self.is_on or seat is None or game.objection(state, action):
            return True
        is_on_turn = seat == game.turn(state) == game.actor(state, action)
        warning = (
            MANIFESTS[game.key].coach().warning(state, action, table.match.name)
            if is_on_turn
            else None
        )
        if warning is None or warning == self._overruled:
            return True
        table.refresh()  # the picks so far are dropped, and the action is drawn in their place
        self.held = Held(action, warning)
        table.pointed_out = (game.picks(state, action),)
        table.stage.speaker.play(Sound.REFUSAL)
        return False

    def _on_event(self, event: Event) -> None:
        if not isinstance(event, Acted | Jumped):
            return
        self._advice = None
        self.let_go()
        if isinstance(event, Jumped) or event.actor != self._table.match.to_act:
            self._overruled = None
