"""The people at a match: who has the controls, what they may see, and how far undo goes."""

from dataclasses import replace

from rules.core import HUMAN, Action, Match, View
from rules.core.endings import Flag
from rules.core.events import Acted, Event, Jumped
from rules.core.explorer import go_to_bookmark
from rules.core.seating import amend
from rules.core.seats import CHANCE, PUBLIC, Actor, Eyes, Seat
from viewer.table.clocks import Clocks
from viewer.table.events import SeatChanged, ViewChanged


class Session:
    """Publishes each change of seat or view on the match's bus."""

    names_levels = True  # on the seats' panels
    untaught: frozenset[str] = frozenset()  # in a course, the topics that later lessons bring

    def __init__(self, match: Match, spectator: Eyes | None = None, is_replay: bool = False):
        """With `spectator`, the screen always shows the secrets of just those seats."""
        self.match = match
        self.game = View(match).game
        self.is_replay = is_replay  # nobody plays in a replay
        self.latest = match.step  # the last step played, even while an earlier one is shown
        self.clocks = Clocks(match)
        self.excuse = ""  # why a mode keeps the humans from acting; empty while they may
        self._spectator = spectator
        self._has_undone_a_deal = False
        self._interrupter: Seat | None = None  # a human who has stepped in out of turn
        self._unveiled: Seat | None = None  # the human for whom the curtain was last lifted
        # A player who has been the only human throughout needs no curtain.
        self._sole_human = self.humans[0] if len(self.humans) == 1 else None
        self._announced_eyes = self.eyes
        self.close = match.bus.subscribe(Event, self._on_event)

    @classmethod
    def resume(cls, match: Match) -> "Session":
        """A session for play, at the step where play last stood."""
        go_to_bookmark(match)
        return cls(match)

    # Who is in control

    @property
    def is_looking_back(self) -> bool:
        return self.is_replay or self.match.step < self.latest

    @property
    def shows_variation(self) -> bool:
        """Whether the position is one that a story only supposes, so that nobody has won yet."""
        return False

    @property
    def humans(self) -> list[Seat]:
        return View(self.match).humans

    @property
    def seat(self) -> Seat | None:
        """The human who may act now."""
        return None if self.behind_curtain else self.human_due()

    @property
    def focus_seat(self) -> Seat | None:
        """The human who has the controls or, during a computer's turn, the only human."""
        return self.seat or (self.humans[0] if len(self.humans) == 1 else None)

    @property
    def you(self) -> Seat | None:
        """A spectator is nobody at the table."""
        return View(self.match).lone_human if self._spectator is None else None

    def name(self, seat: Seat) -> str:
        """A seat's name, for the sentences on screen."""
        return View(self.match, you=self.you).name(seat)

    @property
    def is_automatic(self) -> bool:
        """Whether chance or a computer acts next."""
        to_act = self.match.to_act
        return to_act is not None and not self.is_looking_back and self.human_due() is None

    def human_due(self) -> Seat | None:
        to_act = self.match.to_act
        if self.is_looking_back or to_act is None or to_act is CHANCE:
            return None
        if self.game.has_secrets and self._spectator is not None and to_act not in self._spectator:
            return None
        if self._interrupter in self.humans:
            return self._interrupter
        return to_act if self.is_human(to_act) else None

    def is_human(self, actor: Actor | None) -> bool:
        """Whether an actor is human. `None`, for an action open to anyone, counts as human."""
        if actor is None or actor is CHANCE:
            return actor is None
        return View(self.match).player(actor).kind == HUMAN

    def may_step_in(self, seat: Seat) -> bool:
        """Whether a human may take the controls, to act out of turn or to resume their own."""
        if self.is_looking_back or seat == self.human_due() or not self.is_human(seat):
            return False
        if self.match.to_act in (None, CHANCE):
            return False
        return seat == self.match.to_act or self._can_interrupt()

    def step_in(self, seat: Seat | None) -> None:
        self._interrupter = None if seat == self.match.to_act else seat
        self._announce_seat()

    def assign(self, seat: Seat, kind: str) -> None:
        """Give a seat to a human or to a level of computer."""
        amend(self.match, {f"seat{seat}": kind})
        self.lower_curtain()

    @property
    def is_interrupting(self) -> bool:
        return self._interrupter is not None and self._interrupter == self.human_due()

    # What may be seen

    @property
    def eyes(self) -> Eyes:
        """The seats whose secrets the screen may show. This decides all secrecy at the table."""
        if not self.game.has_secrets:
            return PUBLIC
        if self._spectator is not None:
            return self._spectator
        if View(self.match).outcome_at(self.latest):
            return View(self.match).all_eyes
        if self.humans == [self._sole_human]:
            return frozenset(self.humans)
        return frozenset({self._unveiled}) if self._unveiled in self.humans else PUBLIC

    @property
    def view(self) -> View:
        return View(self.match, self.eyes, self.you)

    @property
    def behind_curtain(self) -> Seat | None:
        """The human who must lift the curtain before they can see their secrets and act."""
        due = self.human_due()
        if due is None or not self.game.has_secrets or due in self.eyes:
            return None
        sees_more = View(self.match, frozenset({due})).state != View(self.match).state
        return due if sees_more or self._unveiled else None

    def lower_curtain(self) -> None:
        self._unveiled = None
        if self.humans != [self._sole_human]:
            self._sole_human = None
        self._announce_seat()

    def lift_curtain(self) -> None:
        self._unveiled = self.behind_curtain or self._unveiled
        self._announce_seat()

    # Acting

    def play(self, action: Action) -> None:
        """Play an action. Any undone actions that it replaces stay as a variation."""
        self.match.branch(action, promote=True)

    # The clocks

    @property
    def seconds_left(self) -> float | None:
        """The time left in this turn, if the game has a deadline."""
        return self.clocks.turn_seconds_left

    def count_time(self, seconds: float, is_animating: bool = False) -> None:
        if self.is_looking_back:
            return
        had_time = self.seconds_left
        self.clocks.count_turn(seconds)
        if had_time and not self.seconds_left:
            self._announce_seat()
        seat = self.clocks.running
        if seat and not is_animating and not self.behind_curtain:
            self.clocks.charge(seat, seconds)
            if not self.clocks.time_left[seat - 1]:
                self.play(Flag(seat))

    # Going back

    def undo_target(self) -> int | None:
        """The step before the last decision of a human, if there was one."""
        view, steps = View(self.match), range(self.match.step if self.humans else 0, 0, -1)
        return next((step - 1 for step in steps if self.is_human(view.actor_at(step))), None)

    def should_ask_before_undo(self, step: int) -> bool:
        """Whether going back to `step` is the first time that a card once seen is taken back."""
        return not self._has_undone_a_deal and self._has_seen_secrets_since(step)

    def _has_seen_secrets_since(self, step: int) -> bool:
        view = View(self.match, frozenset(self.humans))
        later = range(step + 1, self.latest + 1)
        return self.game.has_secrets and any(map(view.holds_secret, later))

    def take_back_to(self, step: int) -> None:
        self._has_undone_a_deal |= self.should_ask_before_undo(step)
        self.latest = step
        self.clocks.forgive()
        self.look_at(step)

    def return_to_play(self) -> None:
        """Go to where play stands, which is how a match leaves the table."""
        if self.is_looking_back:
            self.look_at(self.latest)

    def look_at(self, step: int) -> None:
        self._interrupter = self._unveiled = None
        self.match.go_to(min(max(step, 0), self.latest))

    def _on_event(self, event: Event) -> None:
        if isinstance(event, Acted):
            if event.step > self.latest:
                self.latest = event.step
                self.clocks.add_increment()
            if event.actor not in (self._interrupter, CHANCE):
                self._interrupter = None
        if isinstance(event, Acted | Jumped):
            undone_from = self.latest if self.latest < self.match.length else None
            self.match.set_bookmark(replace(self.match.bookmark, step=undone_from))
            self._announce_view()

    def _announce_seat(self) -> None:
        self._announce_view()
        self.match.bus.publish(SeatChanged())

    def _announce_view(self) -> None:
        if (eyes := self.eyes) != self._announced_eyes:
            self._announced_eyes = eyes
            self.match.bus.publish(ViewChanged(eyes))

    def _can_interrupt(self) -> bool:
        return any(True for _ in self.game.interrupts(View(self.match).state))
