"""The mouse and the keyboard's cursor at the table: clicks, drags, orbiting and hovering."""

import math
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from rules.core import Pick
from viewer.table.controller import Controller
from viewer.table.scene import SceneContext
from viewer.ui import Point, Pointer, Ui

T = TypeVar("T")

SLOP = 6  # how far a click may slip before it is a drag
_ZOOM_STEP = 1.18
_MARK_RADIUS = 16  # at most


@dataclass
class _Gesture:
    button: str
    start: Point
    last: Point
    on_board: bool
    carrying: Pick | None = None
    deselects: bool = False  # whether it began on a chosen pick, which a click deselects
    is_drag: bool = False


class TableInput:
    def __init__(self, controller: Controller) -> None:
        self._controller = controller
        self._table = controller.table
        self._gesture: _Gesture | None = None
        self._picked_at: Point | None = None  # where the chosen piece was clicked
        self._played_at: Point | None = None  # on the board, until the pointer leaves that spot
        self.at: Point | None = None  # the pointer's position; None while the keyboard leads
        self.by_keyboard = False
        self._view_settings: Hashable = None  # as they were when the cursor last moved

    @property
    def carrying(self) -> Pick | None:
        gesture, chosen = self._gesture, self._table.picker.chosen
        return gesture.carrying if gesture and gesture.is_drag and chosen else None

    # The mouse

    def hover(self, pointer: Pointer | None) -> bool:
        at = pointer.at if pointer else None
        if self.by_keyboard and at == self.at:
            return self._refresh_cursor()
        self.at, self.by_keyboard = at, False
        if pointer is None:
            self._gesture = None
        if not (at and self._played_at) or math.dist(at, self._played_at) > SLOP:
            self._played_at = None
        # The reach of a piece that has just moved would look like another move to make.
        is_still = not (self._played_at or self._table.stage.animator.busy)
        return self._table.hover_over(self._under(pointer) if is_still else None, at)

    def press(self, pointer: Pointer, button: str) -> None:
        table = self._table
        self._gesture = _Gesture(button, pointer.at, pointer.at, pointer.spot is None)
        self.by_keyboard = False
        if button != "left" or (pick := self._under(pointer)) is None:
            return
        picker, was_busy = table.picker, table.stage.animator.busy
        self._controller.skip_ahead()
        if was_busy or table.picker is not picker:
            pick = self._under(pointer)
        if pick and table.picker.begins(pick):
            self._gesture.carrying, self._picked_at = pick, pointer.at
            self._gesture.deselects = table.picker.chosen == (pick,)
            table.picker.clear()
            self._controller.choose(pick)

    def drag(self, pointer: Pointer) -> None:
        gesture, camera = self._gesture, self._table.stage.camera
        if gesture is None:
            return
        gesture.is_drag |= math.dist(pointer.at, gesture.start) > SLOP
        if not gesture.is_drag:
            return
        across, down = pointer.at[0] - gesture.last[0], pointer.at[1] - gesture.last[1]
        gesture.last = pointer.at
        if gesture.carrying:
            self.hover(pointer)
        elif gesture.on_board:
            self._table.hover_over(None)
            pans = gesture.button == "middle" or self._table.is_flat
            (camera.pan if pans else camera.turn)(across, down)

    def release(self, pointer: Pointer) -> None:
        table, gesture, self._gesture = self._table, self._gesture, None
        if gesture is None or (gesture.is_drag and not gesture.carrying):
            return
        pick, step = self._under(pointer), table.match.step
        if gesture.button == "right" or (gesture.deselects and not gesture.is_drag):
            self._controller.back()
        elif gesture.carrying:
            is_held = table.picker.chosen[:1] == (gesture.carrying,)  # Escape lets go of it
            if gesture.is_drag and is_held and pick and pick != gesture.carrying:
                self._drop(pick)
        elif gesture.button == "left" and pick:
            self._controller.choose(pick)
        elif gesture.button == "left":
            table.picker.back()
        if table.match.step != step and pointer.spot is None:
            self._played_at = pointer.at

    def abort(self) -> None:
        if self._gesture and self._gesture.carrying:
            self._controller.back()
        self._gesture = None

    def scroll(self, pointer: Pointer, notches: int) -> None:
        self._table.stage.camera.zoom(_ZOOM_STEP**-notches, pointer.at)

    # The keyboard's cursor, which visits only the picks on offer

    def cycle(self, step: int) -> None:
        self._controller.skip_ahead()
        context = self._table.context
        picks = sorted(context.offered, key=partial(self._cursor_order, context))
        if picks:
            hover = self._table.hover
            at = picks.index(hover) + step if hover in picks else min(step, 0)
            self._rest_on(picks[at % len(picks)])

    def nudge(self, ui: Ui, x: int, y: int) -> None:
        """Move the keyboard's cursor to the nearest pick in that direction on screen."""
        table = self._table
        self._controller.skip_ahead()
        places = {p: at for p in table.picker.offered if (at := self.locate(ui, p))}
        here = places.get(table.hover) if table.hover else None
        if here is None:
            self.cycle(1)
            return
        if pick := next_toward(places, here, x, y):
            self._rest_on(pick)

    def confirm(self) -> None:
        table = self._table
        self._controller.skip_ahead()
        if table.hover in table.picker.offered and table.hover:
            self._controller.choose(table.hover)
        if table.hover not in table.picker.offered and not table.stage.animator.busy:
            self.cycle(1)

    def locate(self, ui: Ui, pick: Pick) -> Point | None:
        """Where a pick is on screen: on the board if it is there, or else on a panel."""
        table = self._table
        if (anchor := table.anchor(pick)) is not None:
            return table.stage.camera.project(anchor)
        spots = (spot for spot in reversed(ui.spots) if pick in spot.stands_for)
        return next((spot.rect.centre for spot in spots), None)

    def _cursor_order(self, context: SceneContext[Any], pick: Pick) -> tuple[bool, ...]:
        """The cursor's order: a hinted pick, then the board, then buttons that act at once."""
        table, hint = self._table, self._controller.hint
        is_hinted = hint is not None and pick in hint.route
        is_aside = table.scene.anchor(pick, context) is None
        return not is_hinted, is_aside, is_aside and len(context.offered[pick]) == 1

    def _rest_on(self, pick: Pick) -> None:
        table = self._table
        table.hover_over(pick)
        self.by_keyboard = True
        self._view_settings = table.scene.view_settings()
        if (anchor := table.scene.anchor(pick, table.context)) is not None:
            table.stage.camera.reveal(anchor)

    def _refresh_cursor(self) -> bool:
        """Find the pick under the cursor again, after the view settings have changed."""
        table, before = self._table, self._table.hover
        if before is None or table.scene.view_settings() == self._view_settings:
            return False
        anchor = table.anchor(before)
        hits = () if anchor is None else table.hits(table.stage.camera.project(anchor))
        alike = (hit for hit in hits if type(hit) is type(before) and hit in table.picker.offered)
        self._rest_on(next(alike, before))
        return table.hover != before

    def _drop(self, pick: Pick) -> None:
        """End a drag. A drop continues the action or is refused; it never starts another."""
        if pick in self._table.picker.offered:
            self._controller.choose(pick)
        else:
            self._controller.refuse(pick)

    def _under(self, pointer: Pointer | None) -> Pick | None:
        return None if pointer is None else self._table.picker.prefer(self._hits(pointer))

    def _hits(self, pointer: Pointer) -> Sequence[Pick]:
        if pointer.spot is not None:
            return [it for it in pointer.spot.stands_for if isinstance(it, Pick)]
        hits = self._table.hits(pointer.at)
        # A second click on the spot lets go of a piece, whatever lies behind it.
        has_moved = self._picked_at is None or math.dist(pointer.at, self._picked_at) > SLOP
        if has_moved and (target := self._target_behind(hits, pointer.at)):
            return [target]
        return hits

    def _target_behind(self, hits: Sequence[Pick], at: Point) -> Pick | None:
        """The target whose mark shows through the chosen piece, if the pointer is on that mark."""
        table, project = self._table, self._table.stage.camera.project
        chosen, offered = table.picker.chosen, table.picker.offered
        if not chosen or chosen[-1] not in hits or any(it in offered for it in hits):
            return None
        if (foot := table.anchor(chosen[-1])) is None:
            return None
        marks = {it: project(anchor) for it in offered if (anchor := table.anchor(it)) is not None}
        target = min(marks, key=lambda it: math.dist(marks[it], at), default=None)
        if target is None:
            return None
        radius = min(_MARK_RADIUS, math.dist(marks[target], project(foot)) / 3)
        return target if math.dist(marks[target], at) <= radius else None


def next_toward(places: Mapping[T, Point], here: Point, x: int, y: int) -> T | None:
    """What a cursor goes on to in a direction: the nearest thing that is not far aside."""
    costs = {}
    for thing, (across, down) in places.items():
        ahead = (across - here[0]) * x + (down - here[1]) * y
        if ahead > 1:
            costs[thing] = ahead + 2.5 * abs((across - here[0]) * y - (down - here[1]) * x)
    return min(costs, key=costs.__getitem__, default=None)
