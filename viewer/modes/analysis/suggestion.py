"""Actions that the computer suggests: in words, and as arrows on the board."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from rules.analysis.analyst import Actions
from rules.core import CHANCE, Action, Ended, Event, Events, Picks, Seat, View
from rules.core.briefs import summaries
from viewer.table.table import Table


class _Played(NamedTuple):
    before: Any
    action: Action
    events: Events


class Suggestion(NamedTuple):
    view: View
    step: int  # from which the actions are played
    actions: Actions

    def wordings(self) -> list[str]:
        """Ever shorter ways to tell it on one line."""
        briefs = [brief for it in self._events() if (brief := it.brief(self.view.name))]
        return [*summaries(briefs, or_count=False)] or [", ".join(map(str, self.actions))]

    def story(self) -> str:
        return " ".join(filter(None, (it.tell(self.view.name) for it in self._events())))

    def as_far_as_the_answer(self, seat: Seat) -> "Suggestion":
        """Cut it at the end of the first turn that is not the seat's."""
        other = None
        for count, played in enumerate(self._play()):
            on_turn = self.view.game.turn(played.before)
            if other not in (None, on_turn):
                return self._replace(actions=self.actions[:count])
            other = None if on_turn == seat else on_turn
        return self

    def routes(self, table: Table, is_on_board: bool = True) -> tuple[Picks, ...]:
        """What to draw. Unless its own position `is_on_board`, that is only the squares."""
        game, scene, now, found = self.view.game, table.scene, table.context, []
        start = replace(now, state=self.view.state_at(self.step))
        for state, action, _ in self._play():
            if game.to_act(state) is CHANCE:
                continue
            picks = game.picks(state, action)
            squares = tuple(scene.square_of(it, replace(now, state=state)) for it in picks)
            if squares != tuple(scene.square_of(it, start) for it in picks):
                break  # the line has moved this piece or its square, so an arrow would mislead
            if not is_on_board:
                places = game.places(now.state)
                picks = tuple(it for it in squares if places.get(str(it)) == it)
            found.append(picks)
        return tuple(filter(None, found))

    def _events(self) -> Iterator[Event]:
        return (event for played in self._play() for event in played.events)

    def _play(self) -> Iterator[_Played]:
        state = self.view.state_at(self.step)
        for action in self.actions:
            after, events = self.view.game.apply_unchecked(state, action)
            if outcome := self.view.game.outcome(after):
                events = (*events, Ended(outcome))
            yield _Played(state, action, events)
            state = after
