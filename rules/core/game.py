"""The game protocol: everything that the rest of the program may ask of a game's rules."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar

from rules.core.errors import IllegalAction
from rules.core.events import Event
from rules.core.notation import Words
from rules.core.options import Option, Preset
from rules.core.seats import Actor, Eyes, Outcome, Seat
from rules.core.setup import Setup


@dataclass(frozen=True, slots=True)
class Action:
    """One decision or one chance outcome. `str` gives its canonical spelling."""


@dataclass(frozen=True, slots=True)
class Pick:
    """One thing that a player points at on the way to an action. `str` names it for them."""


Picks: TypeAlias = tuple[Pick, ...]
Events: TypeAlias = tuple[Event, ...]


@dataclass(frozen=True)
class Deadline:
    """An action, such as a timeout, that the table offers only after a turn has run long."""

    action: Action
    seconds: float
    turn: int  # differs from turn to turn, which restarts the table's clock


S = TypeVar("S")
A = TypeVar("A", bound=Action)

Transition: TypeAlias = tuple[S, Events]  # the next state, and what happened on the way to it


class Game(ABC, Generic[S, A]):
    """The rules of one game, as pure functions over its immutable states `S` and actions `A`."""

    key: ClassVar[str]
    title: ClassVar[str]
    pitch: ClassVar[str]
    player_counts: ClassVar[tuple[int, ...]] = (2,)
    default_players: ClassVar[int] = 2
    options: ClassVar[tuple[Option[Any], ...]] = ()
    presets: ClassVar[tuple[Preset, ...]] = ()
    has_secrets: ClassVar[bool] = False

    # Setting up

    @abstractmethod
    def start(self, setup: Setup) -> S:
        """The opening, or `setup.position`. A bad one raises `BadSetup` or `MalformedAction`."""

    @abstractmethod
    def write_position(self, state: S) -> str:
        """The canonical `position` of a state that `start` returned."""

    @abstractmethod
    def seat_count(self, state: S) -> int:
        """How many seats there are by now, counting those who are out."""

    def seat_name(self, seat: Seat) -> str:
        return f"Player {seat}"

    # Who may do what

    @abstractmethod
    def outcome(self, state: S) -> Outcome | None:
        """How the game ended; None while it runs."""

    @abstractmethod
    def turn(self, state: S) -> Seat:
        """Whose turn it is, also while chance acts in it."""

    def is_out(self, state: S, seat: Seat) -> bool:
        """Whether a seat has lost, though the others may play on."""
        return False

    def to_act(self, state: S) -> Actor | None:
        """Who decides next; None once the game is over. A game with chance extends this."""
        return None if self.outcome(state) else self.turn(state)

    @abstractmethod
    def actions(self, state: S) -> Iterable[A]:
        """Each legal action of `to_act` once, in an order that the state alone fixes."""

    def count_actions(self, state: S) -> int:
        return sum(1 for _ in self.actions(state))

    def odds(self, state: S) -> Mapping[A, int]:
        """The weight of each of chance's actions."""
        return dict.fromkeys(self.actions(state), 1)

    def interrupts(self, state: S) -> Iterable[A]:
        """The actions open to anyone other than `to_act`."""
        return ()

    def actor(self, state: S, action: A) -> Actor | None:
        """Who takes a legal action; None if it is open to anyone at the table."""
        return self.to_act(state)

    def deadline(self, state: S) -> Deadline | None:
        return None

    # Acting

    @abstractmethod
    def read_action(self, words: Words) -> A:
        """Read one action from the front of `words`."""

    def parse(self, text: str) -> A:
        """Read an action from its notation. Raises `MalformedAction`."""
        words = Words(text)
        action = self.read_action(words)
        words.finish()
        return action

    @abstractmethod
    def objection(self, state: S, action: A) -> str | None:
        """Why `action` is illegal in a running game, in the game's words; None if it is legal."""

    @abstractmethod
    def apply_unchecked(self, state: S, action: A) -> Transition[S]:
        """The next state and what happened, for an action that is known to be legal."""

    def apply(self, state: S, action: A) -> Transition[S]:
        """The next state and what happened. Raises `IllegalAction`."""
        if outcome := self.outcome(state):
            raise IllegalAction(f"the game is over: {outcome.reason}")
        if objection := self.objection(state, action):
            raise IllegalAction(objection)
        return self.apply_unchecked(state, action)

    # Describing

    @abstractmethod
    def read_place(self, state: S, words: Words) -> str:
        """Read the name of a square that can be drawn on, and return its canonical spelling."""

    @abstractmethod
    def places(self, state: S) -> Mapping[str, Pick]:
        """Every square that `read_place` accepts, by name. The `str` of its pick is that name."""

    @abstractmethod
    def pieces(self, state: S) -> Iterable[Mapping[str, object]]:
        """Each piece on the board for `replay --json`: `kind`, `at`, `seat` and the game's own."""

    def details(self, state: S) -> Mapping[str, object]:
        """What a user's bot must know besides the pieces, as JSON's types. The keys are public."""
        return {"seats": [{} for _ in range(self.seat_count(state))]}

    # Secrets

    def seen_by(self, state: S, eyes: Eyes) -> S:
        """`state` with other seats' secrets blanked. It still lists the actions of `eyes`."""
        return state

    # Pointing

    @abstractmethod
    def picks(self, state: S, action: A) -> Picks:
        """What a player clicks to take a legal action. None is a prefix of another action's."""

    def is_typed_only(self, action: A) -> bool:
        """Whether an action differs from another in nothing that matters, and shares its picks."""
        return False

    @abstractmethod
    def why_not(self, state: S, seat: Seat, picks: Picks) -> str:
        """Why the last of `picks` is refused. The picks before it do begin a legal action."""


AnyGame: TypeAlias = Game[Any, Any]
