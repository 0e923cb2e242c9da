"""Showing again what the others did since a human's last turn. The match stays where it is."""

from collections.abc import Iterator

from rules.core import Acted, Event, Jumped
from rules.core.briefs import summaries
from viewer.table.last_turns import recap_steps, unanswered_steps
from viewer.table.table import Table

_FIRST_PAUSE = 0.4  # to take in the position that the human left
_PAUSE = 0.7  # after each action that is worth a word


class Recap:
    def __init__(self, table: Table) -> None:
        self.caption = ""  # what the board is showing
        self._table = table
        self._session = table.session
        self._to_come: range | None = None  # None unless it is playing
        self._pause = 0.0
        self.close = table.match.bus.subscribe(Event, self._on_event)

    @property
    def is_playing(self) -> bool:
        return self._to_come is not None

    @property
    def can_play(self) -> bool:
        """Only for a human who has the controls, so never behind the curtain."""
        return self._session.seat is not None and bool(recap_steps(self._session))

    def headlines(self) -> Iterator[str]:
        """Ever shorter ways to tell the weightiest of the others' turns, while they are news."""
        view, steps = self._session.view, unanswered_steps(self._session)
        turns = list(dict.fromkeys(map(view.turn_at, reversed(steps))))
        told = {it: view.briefs(view.steps_of_turn(it.number, steps[-1])) for it in turns}
        if told:
            turn = max(turns, key=lambda it: max((brief.weight for brief in told[it]), default=0))
            when = f"Of the last {len(turns)} turns" if len(turns) > 1 else "Last turn"
            yield from (f"{when}, {view.name(turn.seat)}: {it}" for it in summaries(told[turn]))

    def play(self) -> None:
        if self.can_play:
            self._to_come = recap_steps(self._session)
            self._pause, self.caption = _FIRST_PAUSE, "Since your last turn…"
            self._table.rewind(self._to_come.start - 1)

    def stop(self) -> bool:
        """Return to the present. Returns whether it was playing."""
        was_playing, self._to_come = self.is_playing, None
        if was_playing:
            self._table.rewind(None)
        return was_playing

    def update(self, seconds: float) -> bool:
        """Let time pass. Returns whether there is anything new to draw."""
        if self._to_come is None or self._table.stage.animator.busy:
            return False
        self._pause -= seconds
        if self._pause > 0:
            return False
        if not self._to_come:
            return self.stop()
        view, step = self._session.view, self._to_come[:1]
        self._to_come = self._to_come[1:]
        self._table.act_out_next_step()
        opens_turn = view.turn_at(step.start).first_step == step.start
        if opens_turn or any(brief.weight for brief in view.briefs(step)):
            self._pause, self.caption = _PAUSE, view.log_line_at(step.start)
        return True

    def _on_event(self, event: Event) -> None:
        if isinstance(event, Acted | Jumped):
            self.stop()
