"""A match on the stage: its events drive the scene, and picks become its actions."""

import math
from collections.abc import Callable, Hashable, Sequence
from typing import Any

from rules import CHANCE, Acted, Ended, Event, IllegalAction, Jumped, Match
from rules.ai.worker import WorkerLost
from rules.core.game import Action, Events, Pick, Picks
from rules.core.narrowing import Narrowing
from rules.core.seats import Seat
from rules.core.view import View
from viewer.render import nodes
from viewer.render.animation import Animation, Tween
from viewer.render.camera import Subject
from viewer.render.sound import Sound
from viewer.render.stage import Stage
from viewer.table.annotations import mark_guide
from viewer.table.computers import Computers, Hint
from viewer.table.picker import Picker
from viewer.table.scene import Scene, SceneContext
from viewer.table.session import Session
from viewer.ui.geometry import Point

_THINKING_PAUSE = 0.35  # so that a computer's actions can be told apart
_CHANCE_PAUSE = 0.05
_HAND_OVER_PAUSE = 0.9  # time to read the card just drawn before the curtain falls
_COMPLAINT_SECONDS = 6


class Table:
    def __init__(
        self, stage: Stage, scene: type[Scene[Any]], match: Match, warn: Callable[[str], object]
    ) -> None:
        self.stage = stage
        self.match = match
        self.session = Session(match)
        self.scene = scene(stage)
        self.speed = 1.0  # of animations; infinite when they are off
        self.paused = False  # whether chance, the computers and the clock wait
        self.thinking = Computers(match, warn)
        self.hover: Pick | None = None
        self.hint: Hint | None = None
        self.wants_hint = False
        self.pointed_out: tuple[Picks, ...] = ()  # routes to draw, as a lesson or a coach would
        self.may_play: Callable[[Action], bool] = lambda _: True  # a coach may hold one back
        self.complaint = ""
        self._complaint_left = 0.0
        self._waited = 0.0
        self._picker: Picker | None = None
        self._last: tuple[View, Events] | None = None
        self._offers = True
        self._marked: Hashable = None
        self._shown = self.session.view
        self._unsubscribe = self._shown.subscribe(Event, self._on_event)
        self.scene.build(self._shown.state)
        subject = Subject(self.scene.extent, scene.distance, scene.most_zoom)
        stage.camera.follow(subject, next(iter(scene.viewpoints.values())))
        self.scene.face(stage.camera.orbit)

    def close(self) -> None:
        self._unsubscribe()
        self.session.close()
        self.thinking.close()
        self.stage.animator.cancel()
        self.scene.close()
        self.stage.changed = True

    # What there is to see

    @property
    def picker(self) -> Picker:
        if self._picker is None:
            self._picker = Picker(self.session.narrowing() if self._offers else Narrowing({}))
        return self._picker

    @property
    def context(self) -> SceneContext[Any]:
        session, picker = self.session, self.picker
        view = session.view
        if self._last is None or self._last[0] != view:
            self._last = view, session.last_events()
        return SceneContext(
            state=view.state,
            names=self.match.name,
            eyes=view.eyes,
            last=self._last[1],
            seat=session.seat,
            focus_seat=session.focus_seat,
            chosen=picker.chosen,
            offered=picker.offered,
            hover=self.hover,
            seconds_left=self._seconds_left(),
            is_bare=not self._offers,
        )

    @property
    def guides(self) -> tuple[Picks, ...]:
        if self.hint is None:
            return self.pointed_out
        return *self.pointed_out, self.session.game.picks(self._shown.state, self.hint.action)

    def hits(self, point: Point) -> Sequence[Pick]:
        """What is on the board under a point of the screen, nearest first."""
        found = self.scene.hits(self.stage.camera.ray(point), self.context)
        return [pick for _, pick in sorted(found, key=lambda hit: hit[0])]

    # Acting

    def choose(self, pick: Pick) -> None:
        """Take a pick, or say why it is wrong."""
        self.complaint = ""
        if not self.picker.accepts(pick):
            self.refuse(pick)
        elif action := self.picker.choose(pick):
            self.play(action)
        else:
            self.stage.speaker.play(Sound.PICK)

    def play(self, action: Action) -> None:
        try:
            self.session.check(action)
            if self.may_play(action):
                self.match.play(action)
                self.thinking.cancel()
        except IllegalAction as error:
            self.complain(str(error))

    def back(self) -> None:
        self.complaint = ""
        if self.picker.chosen:
            self.picker.back()
        elif self.session.is_interrupting:
            self.session.step_in(None)
            self.refresh()

    def refuse(self, pick: Pick) -> None:
        self.complain(self._why_not(pick))

    def complain(self, text: str) -> None:
        self.complaint, self._complaint_left = text, _COMPLAINT_SECONDS
        self.stage.speaker.play(Sound.REFUSAL)

    def ask_for_hint(self) -> None:
        self.complaint = ""
        self.skip_ahead()
        self.wants_hint = self.session.seat is not None and self.session.seat == self.match.to_act

    def skip_ahead(self) -> None:
        """Skip the animations, rolls and deals, so that input given early is not lost."""
        self.stage.animator.finish()
        while self.session.is_automatic and self.match.to_act is CHANCE:
            self.match.play_chance()
            self.stage.animator.finish()

    def offer(self, offers: bool) -> None:
        """With nothing on offer, the board shows its position and no handles or targets."""
        self._offers, self._picker, self._marked = offers, None, None

    def refresh(self) -> None:
        """Call when the controls have changed hands, or the seats have changed."""
        self._picker, self._marked, self.complaint = None, None, ""
        self.hint, self.wants_hint = None, False
        self.thinking.cancel()
        if self.session.view != self._shown:
            self._rebuild()

    # Time

    def update(self, seconds: float) -> bool:
        """Returns whether anything has changed on screen."""
        stage, before = self.stage, self._outline()
        was_busy = stage.animator.busy
        stage.animator.advance(math.inf if self.speed == math.inf else seconds * self.speed)
        turned = stage.camera.update(math.inf if self.speed == math.inf else seconds)
        if turned or was_busy:
            self.scene.face(stage.camera.orbit)
        if not self.paused:
            self._count_time(seconds)
            self._move_on(seconds)
        self._fetch_hint()
        moved = turned or was_busy or stage.animator.busy
        stage.moving |= moved
        stage.changed |= self._mark() or moved
        return moved or before != self._outline()

    def _move_on(self, seconds: float) -> None:
        session, to_act, is_still = self.session, self.match.to_act, not self.stage.animator.busy
        self._waited += seconds * min(self.speed, 4) * is_still
        if session.is_automatic and to_act is CHANCE:
            if self._waited >= _CHANCE_PAUSE:
                self.match.play_chance()
        elif session.is_automatic and isinstance(to_act, int):
            self._let_computer_act(to_act, is_ready=self._waited >= _THINKING_PAUSE)
        elif session.awaited and session.eyes and self._waited >= _HAND_OVER_PAUSE:
            session.lower_curtain()
        if session.view != self._shown and not self.stage.animator.busy:
            self.refresh()

    def _let_computer_act(self, seat: Seat, is_ready: bool) -> None:
        """It thinks during the animations, and acts after them. After a redo, it acts as before."""
        if self.match.step < self.match.length:
            if is_ready:
                self.match.redo()
        elif (action := self.thinking.action(seat)) and is_ready:
            self.match.play(action)
            self.thinking.played(action)

    def _fetch_hint(self) -> None:
        if self.wants_hint and self.session.seat is not None:
            try:
                self.hint = self.thinking.hint(self.session.seat)
                self.wants_hint = self.hint is None
            except WorkerLost:
                self.wants_hint = False
                self.complain("no hint could be worked out")

    def _count_time(self, seconds: float) -> None:
        had_time = self.session.seconds_left
        self.session.count_time(seconds)
        if had_time and not self.session.seconds_left:
            self.refresh()
        self._complaint_left -= seconds
        if self._complaint_left <= 0:
            self.complaint = ""

    def _outline(self) -> Hashable:
        return self.match.step, self._shown, self.complaint, self._seconds_left(), self.guides

    def _seconds_left(self) -> int | None:
        """Rounded up to a minute while over an hour is left, so that an idle table can rest."""
        left = self.session.seconds_left
        if left is None:
            return None
        grain = 60 if left > 3600 else 1
        return math.ceil(left / grain) * grain

    # Following the match

    def _on_event(self, event: Event) -> None:
        self._last = None
        if isinstance(event, Jumped):
            self.thinking.cancel()
            self._rebuild()
        else:
            self.stage.animator.queue(self.scene.animate(event))
        if isinstance(event, Ended):
            self.stage.animator.queue(_fanfare())
        if isinstance(event, Acted | Jumped):
            self._picker, self._marked, self.hover = None, None, None
            self._waited, self.complaint = 0.0, ""
            self.hint, self.wants_hint = None, False

    def _rebuild(self) -> None:
        if self.session.view != self._shown:
            self._unsubscribe()
            self._shown = self.session.view
            self._unsubscribe = self._shown.subscribe(Event, self._on_event)
        self.stage.animator.cancel()
        self.scene.build(self._shown.state)
        self.scene.face(self.stage.camera.orbit)
        self.stage.changed = True

    def _mark(self) -> bool:
        busy = self.stage.animator.busy
        wanted = (
            "none"
            if busy
            else (self.picker.chosen, self.hover, self.scene.view_settings(), self.guides)
        )
        if wanted == self._marked:
            return False
        self._marked = wanted
        nodes.clear(self.scene.marks)
        if not busy:
            self.scene.mark(self.context)
            for route in self.guides:
                mark_guide(self.scene, self.context, route)
        return True

    def _why_not(self, pick: Pick) -> str:
        session, to_act = self.session, self.match.to_act
        if session.seat is not None:
            picks = (*self.picker.chosen, pick)
            early = Narrowing.begin(session.game, session.view.state, session.seat).routes
            if picks in early:
                return "the turn’s time has not run out yet"
            return session.game.why_not(session.view.state, session.seat, picks)
        if session.reviewing:
            return "this is a review: go back to the game, or play on from here"
        if to_act is None:
            return "the game is over"
        return f"wait for {'the table' if to_act is CHANCE else self.match.name(to_act)}"


def _fanfare() -> Animation:
    yield Tween(0.15, sound=Sound.ENDING)
