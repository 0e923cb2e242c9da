"""The editor's controller: what is in hand, and what a click does to the draft with it."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from rules.coach.danger import Danger
from rules.core import Action, BadSetup, Pick, Seat
from rules.core.narrowing import Narrowing
from rules.setup.draft import Draft
from rules.setup.drafting import HandPick
from rules.setup.preview import Preview
from viewer.modes.setup.history import History
from viewer.registry import MANIFESTS
from viewer.render.sound import Sound
from viewer.table.controller import Controller
from viewer.table.editing import Aim, Editing
from viewer.table.events import DraftShown
from viewer.table.fields import Field
from viewer.table.host import Host
from viewer.table.table import Table


class InHand(NamedTuple):
    thing: Any
    origin: Pick | None = None  # None for one from the palette, which is never used up


class SetupController(Controller):
    match: Preview

    def __init__(self, host: Host, table: Table, history: History) -> None:
        super().__init__(host, table)
        self.history = history
        self.editing: Editing[Any, Any] = MANIFESTS[self.match.game].editing()(table.panels)
        self.is_erasing = False
        self._latest = self.editing.pieces(self.draft.state, None)[0][0]  # from the palette
        self.hold(None)

    @property
    def draft(self) -> Draft[Any]:
        return self.history.now

    @property
    def dangers(self) -> Collection[Danger]:
        return ()

    # What is in hand

    def hold(self, held: InHand | None) -> None:
        self.in_hand, self.is_erasing, self.complaint = held, False, ""
        if held and not held.origin and self.is_piece(held.thing):
            self._latest = held.thing
        self.aim: Aim | None = held and self.editing.aim(self._without(held), held.thing)
        chosen, targets, _ = self.aim or Aim((held.origin,) if held and held.origin else (), (), "")
        routes = {(*chosen, target): Action() for target in targets}
        self.match.bus.publish(DraftShown(Narrowing(routes, chosen), self.draft.verdict.places))

    def hold_next(self, held: InHand | None) -> None:
        """Take a thing in hand after a drop, whose complaint stays on show."""
        complaint = self.complaint
        self.hold(held)
        self.complaint = complaint

    def take(self, thing: Any) -> None:
        """Take a thing from the palette, or put it back."""
        self.hold(None if self.in_hand == InHand(thing) else InHand(thing))

    def take_eraser(self) -> None:
        was_erasing = self.is_erasing
        self.hold(None)
        self.is_erasing = not was_erasing

    def back(self) -> None:
        self.hold(None)

    def is_piece(self, thing: Any) -> bool:
        return thing not in self.editing.terrain

    def name(self, thing: Any) -> str:
        noun, owner = self.editing.label(thing)
        return f"{self.draft.name(owner)}’s {noun}" if owner else f"the {noun}"

    def palette(self) -> Sequence[Sequence[Any]]:
        """The piece that was last taken from it keeps the looks that it was given."""
        latest, rows = self._latest, self.editing.pieces(self.draft.state, self._latest)
        return [[latest if self._is_like(it, latest) else it for it in row] for row in rows]

    @property
    def styled(self) -> InHand:
        """The piece whose looks are being chosen: the one in hand, or else the palette's last."""
        return (
            self.in_hand
            if self.in_hand and self.is_piece(self.in_hand.thing)
            else InHand(self._latest)
        )

    def looks(self, held: InHand) -> Sequence[Field[Any]]:
        return self.editing.looks(self.draft.state, held.thing)

    def restyle(self, make: Callable[[], Any]) -> None:
        draft, thing, origin = self.draft, make(), self.styled.origin
        if origin:
            state, pick = draft.drafting.changed(draft.state, origin, thing)
            self._add(draft.edited(state))
            self.hold(InHand(thing, pick))
        elif self.in_hand and self.is_piece(self.in_hand.thing):
            self.hold(InHand(thing))
        else:
            self._latest = thing

    # The board. `hits` is what the pointer is on, nearest first.

    def at(self, hits: Sequence[Pick]) -> InHand | None:
        thing = self.draft.drafting.thing_at(self.draft.state, hits[0]) if hits else None
        return InHand(thing, hits[0]) if thing else None

    def target(self, hits: Sequence[Pick]) -> Pick | None:
        """Where the thing in hand would go."""
        places = self.table.picker.offered if self.aim else self.draft.floor
        return next((it for it in hits if it in places or isinstance(it, HandPick)), None)

    def click(self, hits: Sequence[Pick]) -> None:
        held, there = self.in_hand, self.at(hits)
        is_brush = held is not None and held.origin is None
        is_there = held and there and there.thing == held.thing
        if not hits:
            self.hold(held if is_brush else None)
        elif self.is_erasing or (is_brush and is_there and not isinstance(hits[-1], HandPick)):
            self.remove(hits[0])
        elif not is_brush and there and self.is_piece(there.thing):
            self.hold(None if there == held else there)
            self.table.stage.speaker.play(Sound.PICK)
        elif held and (target := self.target(hits)):
            self.put(held, target)
        elif held:
            self.complain(f"{self.name(held.thing)} cannot go there")

    def put(self, held: InHand, target: Pick) -> Pick | None:
        """Returns the pick of the thing where it now is, unless it was refused."""
        try:
            state, pick = self.draft.drafting.put(self._without(held), held.thing, target)
        except BadSetup as error:
            self.complain(str(error))
            return None
        self._add(self.draft.edited(state), Sound.PLACE)
        return pick

    def remove(self, pick: Pick) -> None:
        try:
            state = self.draft.drafting.without(self.draft.state, pick)
        except BadSetup as error:
            self.complain(str(error))
        else:
            self._add(self.draft.edited(state), Sound.CAPTURE)

    # The rest of the position

    def edit(self, make: Callable[[], Any]) -> None:
        self._add(self.draft.edited(make()))

    def give_turn(self, seat: Seat) -> None:
        self._add(self.draft.edited(self.draft.drafting.with_turn(self.draft.state, seat)))

    def clear(self) -> None:
        self._add(self.draft.emptied())

    def restart(self) -> None:
        self._add(self.draft.opening())

    def start_from(self, other: Draft[Any]) -> None:
        self._add(replace(self.draft, state=other.state))

    def step_history(self, by: int) -> None:
        self.history.step(by)
        self._show()

    def _add(self, draft: Draft[Any], sound: Sound | None = None) -> None:
        before = self.draft
        self.history.add(draft)
        if sound and self.draft is not before:
            self.table.stage.speaker.play(sound)
        self._show()

    def _show(self) -> None:
        """The palette's tool stays in hand, but a piece of the board is let go."""
        held, is_erasing = self.in_hand, self.is_erasing
        self.match.show(self.draft)
        self.hold(None if held and held.origin else held)
        self.is_erasing = is_erasing

    def _is_like(self, thing: Any, other: Any) -> bool:
        return self.editing.label(thing) == self.editing.label(other)

    def _without(self, held: InHand) -> Any:
        state = self.draft.state
        return self.draft.drafting.without(state, held.origin) if held.origin else state
