"""The controller of ordinary play: humans and computers take turns, and a coach may step in."""

from collections.abc import Collection
from concurrent.futures import wait
from dataclasses import replace
from functools import partial

from rules.coach.danger import Danger
from rules.core import Acted, Action, Jumped, OddboardError, Picks, Seat
from viewer.modes.play.coaching import Advice, HeldAction, Judge
from viewer.modes.play.conceding import Conceding
from viewer.render.sound import Sound
from viewer.table.autoplay import Autoplay
from viewer.table.controller import Controller
from viewer.table.events import SeatChanged
from viewer.table.host import Host
from viewer.table.notes import edit_note
from viewer.table.recap import Recap
from viewer.table.seat_panels import ask_who_plays
from viewer.table.table import Table
from viewer.ui.dialog import Question

_COMPLAINT_SECONDS = 6
# In seconds: how long a frame may wait for the coach's verdict, how long early input may, and
# when the screen says that it is still to come.
_AT_ONCE, _BEFORE_INPUT, _NOTICEABLE = 0.02, 0.2, 0.4


class PlayController(Controller):
    def __init__(self, host: Host, table: Table) -> None:
        super().__init__(host, table)
        self.autoplay = Autoplay(host, table)
        self.recap: Recap = Recap(table)
        self.conceding = Conceding(host.shell, self.session, self.autoplay.computers)
        self.advice = Advice(self.session.view, self.session.focus_seat)
        self.held: HeldAction | None = None
        self._judge = Judge()
        self._overruled: str | None = None  # so that one danger is not raised twice in a turn
        self._newcomer: Seat | None = None  # a seat that has just joined the game
        self._complaint_left = 0.0

    def close(self) -> None:
        self.autoplay.close()
        self.recap.close()
        self._judge.close()
        super().close()

    @property
    def speed(self) -> float:
        return super().speed * (1 if self.recap.is_playing else self.autoplay.haste)

    # An action goes through a confirmation, if it needs one, then the coach, then the match

    def play(self, action: Action) -> None:
        shell, game = self.host.shell, self.session.game
        if game.objection(self.session.view.state, action):
            self.session.play(action)  # which raises, with the reason
        elif caution := self.table.panels.caution(action, self.table.context):
            go_on = partial(self._play_or_warn, action)
            shell.push(Question(shell, "Are you sure?", caution, {"Go ahead": go_on}))
        else:
            self._play_or_warn(action)

    def _play_or_warn(self, action: Action) -> None:
        is_hinted = self.hint is not None and self.hint.action == action  # the hint has told all
        if is_hinted or not (self.host.preferences.coach and self.advice.covers(action)):
            self.session.play(action)
            return
        self.held = self._judge.hold(self.advice.view, action)
        self.hint, self.wants_hint, self.complaint = None, False, ""
        self.table.picker.clear()  # the action is drawn as a guide instead
        self._take_verdict(_AT_ONCE)

    def _take_verdict(self, patience: float = 0) -> None:
        held = self.held
        if held is None or held.warning or not wait([held.verdict], patience).done:
            return
        warning = None if held.verdict.exception() else held.verdict.result()
        if warning is None or warning == self._overruled:
            self.session.play(held.action)
        else:
            self.held = replace(held, warning=warning)
            self.table.stage.speaker.play(Sound.REFUSAL)

    @property
    def shows_held(self) -> bool:
        """A verdict that comes quickly, and is no warning, leaves no trace on the screen."""
        return self.held is not None and bool(self.held.warning or self.held.waited > _NOTICEABLE)

    def play_held(self) -> None:
        if held := self.held:
            self._overruled = held.warning
            self.session.play(held.action)

    def drop_held(self) -> None:
        self.held = None

    @property
    def guides(self) -> tuple[Picks, ...]:
        game, held = self.session.game, self.held if self.shows_held else None
        return (game.picks(self.session.view.state, held.action),) if held else ()

    @property
    def dangers(self) -> Collection[Danger]:
        is_coached = self.host.preferences.coach and self.advice.seat and not self.match.outcome
        return super().dangers or ((Danger.CAPTURE,) if is_coached else ())

    def complain(self, text: str) -> None:
        super().complain(text)
        self._complaint_left = _COMPLAINT_SECONDS

    # Commands

    def ask_for_hint(self) -> None:
        self.complaint = ""
        self.skip_ahead()
        self.table.picker.clear()  # the hint may be about another piece
        self.table.hover_over(None)  # so that the keyboard's cursor starts on the hint
        self.wants_hint = self.session.seat is not None and self.session.seat == self.match.to_act

    def replay_others(self) -> None:
        self.skip_ahead()
        self.recap.play()

    def open_review(self) -> None:
        from viewer.modes.analysis.launch import analyse_game  # `play` starts without it

        analyse_game(self.host, self.match, self.match.step, partial(self.host.play, self.match))

    def edit_note(self) -> None:
        host = self.host  # only the log shows a note, so writing one opens it
        edit_note(host.shell, self.match, lambda: host.prefer(replace(host.preferences, log=True)))

    # Time

    def skip_ahead(self) -> None:
        self._take_verdict(_BEFORE_INPUT)
        self.autoplay.skip_chance()

    def tick(self, seconds: float) -> bool:
        if self.recap.is_playing:
            return self.recap.update(seconds)  # the clocks and the computers wait
        complaint, table = self.complaint, self.table
        has_news = self._coach(seconds)
        self._complaint_left -= seconds
        if self._complaint_left <= 0:
            self.complaint = ""
        if self._newcomer and not table.stage.animator.busy:
            seat, self._newcomer = self._newcomer, None
            ask_who_plays(self.host.shell, self.session, seat)
        else:
            self.autoplay.update(seconds, self.speed)
        if self.conceding.offered_to:
            return self.conceding.update()
        if self.wants_hint and self.session.seat is not None:
            self._fetch_hint(self.session.seat)
        return has_news or complaint != self.complaint

    def _coach(self, seconds: float) -> bool:
        """Returns whether what is shown of a held action has changed."""
        before = self.shows_held, self.held and self.held.warning
        if self.host.preferences.coach:
            self._judge.warm_up()
        if self.complaint or self.table.picker.chosen or not self.host.preferences.coach:
            self.drop_held()
        if self.held:
            self.held = replace(self.held, waited=self.held.waited + seconds)
            self._take_verdict()
        return before != (self.shows_held, self.held and self.held.warning)

    def on_change(self, event: Acted | Jumped | SeatChanged) -> None:
        super().on_change(event)
        match, view = self.match, self.session.view
        self.conceding.withdraw_offer()
        self.advice, self.held = Advice(view, self.session.focus_seat), None
        if isinstance(event, Jumped):
            self._overruled = self._newcomer = None
        elif isinstance(event, Acted):
            if event.actor != match.to_act:
                self._overruled = None
            # Stepping through a game again also adds seats, but those are not newcomers.
            is_latest, before = match.step == match.length, view.state_at(match.step - 1)
            if is_latest and len(view.seats) > view.game.seat_count(before):
                self._newcomer = view.seats[-1]

    def _fetch_hint(self, seat: Seat) -> None:
        try:
            self.hint = self.autoplay.computers.hint(seat)
            self.wants_hint = self.hint is None
        except OddboardError as error:
            self.wants_hint = False
            self.complain(str(error))
