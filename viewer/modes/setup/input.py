"""The mouse and the keyboard's cursor in the editor. The camera moves as at any table."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from rules.core import Pick, Picks
from viewer.modes.setup.controller import InHand, SetupController
from viewer.table.diagram import is_place, places_in
from viewer.table.input import SLOP, TableInput, next_toward
from viewer.ui import Point, Pointer, Ui


@dataclass(frozen=True)
class Swatch:
    """What a spot of the palette stands for."""

    thing: Any


@dataclass
class _Press:
    button: str
    start: Point
    grabbed: InHand | None
    before: InHand | None  # what was in hand, which comes back after a drag
    is_drag: bool = False


class SetupInput(TableInput):
    _controller: SetupController

    def __init__(self, controller: SetupController) -> None:
        super().__init__(controller)
        self._press: _Press | None = None
        self._cursor: Picks = ()  # what the keyboard is on: any piece, and then its place
        self.is_over_board = False  # and not over a panel

    @property
    def is_carrying(self) -> bool:
        return bool(self._press and self._press.is_drag and self._press.grabbed)

    # The mouse

    def hover(self, pointer: Pointer | None) -> bool:
        at, controller = pointer.at if pointer else None, self._controller
        if self.by_keyboard and at == self.at:
            return False
        if pointer is None:
            self.abort()
        has_moved, self.at, self.by_keyboard = at != self.at, at, False
        self.is_over_board = pointer is not None and (not pointer.spot or is_place(pointer.spot))
        pick = self._meant(self._hits(pointer) if pointer else ())
        has_tool = controller.is_erasing or controller.in_hand is not None
        return self._table.hover_over(pick, at) or (has_moved and has_tool)

    def press(self, pointer: Pointer, button: str) -> None:
        controller, grabbed = self._controller, None
        controller.skip_ahead()
        self.by_keyboard = False
        if button == "left" and (swatch := _swatch_under(pointer)):
            grabbed = InHand(swatch.thing)
        elif button == "left" and not controller.is_erasing:
            grabbed = controller.at(self._hits(pointer))
        self._press = _Press(button, pointer.at, grabbed, controller.in_hand)
        if not grabbed:
            super().press(pointer, "right" if button == "left" else button)  # it may only orbit

    def drag(self, pointer: Pointer) -> None:
        if (press := self._press) is None:
            return
        if not press.is_drag and math.dist(pointer.at, press.start) > SLOP:
            press.is_drag = True
            if press.grabbed:
                self._controller.hold(press.grabbed)
        if self.is_carrying:
            self.hover(pointer)
        elif not press.grabbed:
            super().drag(pointer)

    def release(self, pointer: Pointer) -> None:
        press, self._press, controller = self._press, None, self._controller
        super().abort()
        if press is None:
            return
        if press.is_drag:
            if (
                press.grabbed and controller.in_hand == press.grabbed
            ):  # Escape or undo lets go of it
                self._let_go(press.grabbed, self._hits(pointer), press.before)
        elif press.button == "left" and (swatch := _swatch_under(pointer)):
            controller.take(swatch.thing)
        elif press.button == "left":
            controller.click(self._hits(pointer))
        elif press.button == "right" and controller.at(hits := self._hits(pointer)):
            controller.remove(hits[0])
        elif press.button == "right":
            controller.back()
        self.hover(pointer)

    def abort(self) -> None:
        if self.is_carrying:
            self._controller.back()
        self._press = None
        super().abort()

    def _let_go(self, held: InHand, hits: Sequence[Pick], before: InHand | None) -> None:
        """A piece that is let go off the board is removed. One that lands stays chosen."""
        controller, landed = self._controller, None
        if target := controller.target(hits):
            landed = controller.put(held, target)
        elif held.origin and not hits:
            controller.remove(held.origin)
        elif hits:
            controller.complain(f"{controller.name(held.thing)} cannot go there")
        there = controller.at([landed] if landed else ())
        if before and not before.origin:
            controller.hold_next(before)
        else:
            has_looks = there and controller.is_piece(there.thing) and controller.looks(there)
            controller.hold_next(there if has_looks else None)

    def _hits(self, pointer: Pointer) -> Sequence[Pick]:
        """With a thing in hand, also what lies under the piece that is pointed at: its tray."""
        table, hits = self._table, super()._hits(pointer)
        if not (hits and self._controller.in_hand) or self._controller.target(hits):
            return hits
        if pointer.spot:
            spots = self._controller.host.shell.ui.spots_at(pointer.at)
            return [it for spot in spots for it in spot.stands_for if isinstance(it, Pick)]
        under = table.scene.hits(table.stage.camera.ray(pointer.at), table.context)
        return [*hits, *(pick for _, pick in under)]

    def _meant(self, hits: Sequence[Pick]) -> Pick | None:
        controller = self._controller
        is_placing = controller.in_hand and (self.is_carrying or not controller.in_hand.origin)
        if is_placing or (controller.in_hand and not controller.at(hits)):
            return controller.target(hits)
        return hits[0] if hits else None

    # The keyboard's cursor

    def nudge(self, ui: Ui, x: int, y: int) -> None:
        self._controller.skip_ahead()
        self._controller.host.shell.focus(None)  # so that Enter comes to the board
        points = self._stops(ui)
        if not points:
            return
        if here := self._find(points):
            self._rest(next_toward(points, points[here], x, y) or here)
        else:
            middle = self._table.stage.camera.area.centre
            self._rest(min(points, key=lambda it: math.dist(points[it], middle)))

    def confirm(self) -> None:
        if hits := self._find(self._stops(self._controller.host.shell.ui)):
            self._controller.click(hits)
            self._rest(hits)

    def delete(self) -> None:
        """Remove the piece that is chosen, or else what the pointer or the cursor is on."""
        held = self._controller.in_hand
        here = self._find(self._stops(self._controller.host.shell.ui)) if self.by_keyboard else ()
        if pick := (held and held.origin) or (here[0] if here else self._table.hover):
            self._controller.remove(pick)

    def _stops(self, ui: Ui) -> dict[Picks, Point]:
        """Each piece and each empty place, with where it is on the screen."""
        table, context, aim = self._table, self._table.context, self._controller.aim
        pieces = [] if aim else [it.picks for it in table.scene.figures(context)]
        taken = {it[-1] for it in pieces}
        places = aim.targets if aim else self._controller.draft.floor
        stops = [*pieces, *((it,) for it in places if it not in taken)]
        if table.is_flat:
            rects = places_in(ui.spots)
            return {it: rects[it[0]].centre for it in stops if it[0] in rects}
        anchors = ((it, table.scene.anchor(it[0], context)) for it in stops)
        return {it: table.stage.camera.project(at) for it, at in anchors if at is not None}

    def _find(self, stops: dict[Picks, Point]) -> Picks:
        """The cursor's stop, though a piece may have come or gone there."""
        same_place = (it for it in stops if it[-1:] == self._cursor[-1:])
        return self._cursor if self._cursor in stops else next(same_place, ())

    def _rest(self, stop: Picks) -> None:
        self._cursor = stop
        self._rest_on(self._meant(stop) or stop[0])


def _swatch_under(pointer: Pointer) -> Swatch | None:
    things = pointer.spot.stands_for if pointer.spot else ()
    return next((it for it in things if isinstance(it, Swatch)), None)
