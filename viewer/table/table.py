"""What every mode shows: a scene and panels that follow the bus, and the picks so far."""

import math
from collections.abc import Hashable, Sequence
from dataclasses import replace
from typing import Any

from panda3d.core import LVecBase3f

from rules.coach.danger import Threats
from rules.core import Acted, Ended, Event, Events, Jumped, Pick, Picks, View
from rules.core.annotations import Camera, Drawing
from rules.core.events import Annotated, LineChanged
from rules.core.narrowing import Narrowing
from viewer.render import nodes
from viewer.render.animation import Tween
from viewer.render.orbit import NOTHING, Orbit, Subject
from viewer.render.sound import Sound
from viewer.render.tabletop import Setting
from viewer.table import offers
from viewer.table.annotations import annotate_scene
from viewer.table.diagram import DrawDiagram
from viewer.table.drawings import Drawn, locate
from viewer.table.events import DraftShown, ModeChanged, SeatChanged, ViewChanged
from viewer.table.hits import hits_at
from viewer.table.last_turns import last_events
from viewer.table.panels import Panels
from viewer.table.picker import Picker
from viewer.table.scene import Scene, SceneContext
from viewer.table.session import Session
from viewer.ui import Point


class Table:
    """Shows a session. It decides nothing about the game: the mode's `Controller` does."""

    def __init__(
        self, session: Session, scene: Scene[Any], panels: Panels[Any], diagram: DrawDiagram | None
    ):
        self.stage = stage = scene.stage
        self.session = session
        self.match = session.match
        self.scene = scene
        self.panels = panels
        self.diagram = diagram
        self.is_flat = False  # whether the diagram stands in for the scene
        self.hover: Pick | None = None
        self.pointer: Point | None = None
        self.guides: tuple[Picks, ...] = ()  # the rings and arrows on the board
        self.threats: Threats = ()
        self._centre: Pick | None = None
        self._sketch: Drawing | None = None  # what the pen is in the middle of
        self._drawn: tuple[Drawn, ...] | None = None
        self._offers_picks = True
        self._draft: DraftShown | None = None
        self._picker: Picker | None = None
        self._last_turn: Events | None = None
        self._rewound: range | None = None  # while the past is shown, the steps acted out so far
        self._guides_the_past = False
        self._marked: Hashable = None  # what the marks were drawn for
        self._shown = session.view
        self._is_view_stale = False
        self._unsubscribe = self._shown.subscribe(Event, self._on_event)
        self.scene.build(self._shown.state)
        extent = scene.extent(scene.usual_view)
        stage.furnish(Setting(scene.ground, extent, scene.daylight, scene.aperture, scene.base))
        stage.speaker.use(scene.sounds)
        subject = Subject(self.scene.extent, scene.distance, scene.most_zoom)
        view = scene.seat_views.get(session.humans[0]) if len(session.humans) == 1 else None
        stage.camera.follow(subject, scene.viewpoints[view or next(iter(scene.viewpoints))])
        if line := self.match.annotation.camera:
            self.look_as(line)
            stage.camera.settle()
        self.scene.face_camera(stage.camera.orbit)

    def close(self) -> None:
        self._unsubscribe()
        self.session.close()
        self.stage.animator.cancel()
        self.stage.camera.follow(NOTHING, self.stage.camera.goal)
        self.stage.furnish(None)
        self.scene.close()
        self.stage.world.show()
        self.stage.request_render()

    @property
    def picker(self) -> Picker:
        if self._picker is None:
            narrowing = Narrowing({})
            if self._offers_picks:
                narrowing = self._draft.narrowing if self._draft else offers.narrowing(self.session)
            self._picker = Picker(narrowing)
        return self._picker

    @property
    def context(self) -> SceneContext[Any]:
        session, view = self.session, self.session.view
        if self._last_turn is None:
            self._last_turn = last_events(session)
        if self._drawn is None:
            drawings = (*self.match.annotation.drawings, *filter(None, [self._sketch]))
            self._drawn = locate(drawings, session.game, view.state)
        present = SceneContext(
            state=view.state,
            names=View(self.match, you=session.you).name,
            eyes=view.eyes,
            last=self._last_turn,
            seat=session.seat,
            focus_seat=session.focus_seat,
            chosen=self.picker.chosen,
            offered=self.picker.offered,
            hover=self.hover,
            seconds_left=self.seconds_left,
            is_bare=not self._offers_picks,
            guides=self.guides,
            threats=self.threats,
            pointer=self.pointer,
            drawings=self._drawn,
            is_draft=self._draft is not None,
            untaught=session.untaught,
            flaws=self._draft.flaws if self._draft and self._offers_picks else (),
            centre=self._centre if self.stage.camera.is_held else None,
        )
        if self._rewound is None:
            return present
        last = view.events_in(self._rewound)
        past = replace(present, state=view.state_at(self._step_shown), last=last, seat=None)
        if not self._guides_the_past:
            past = replace(past, guides=(), hover=None)
        return replace(past, chosen=(), offered={}, threats=(), drawings=())

    @property
    def _step_shown(self) -> int:
        return self.match.step if self._rewound is None else self._rewound.stop - 1

    @property
    def seconds_left(self) -> int | None:
        """The clock as shown: whole minutes above an hour, so an idle window need not redraw."""
        left = self.session.seconds_left
        if left is None:
            return None
        unit = 60 if left > 3600 else 1
        return math.ceil(left / unit) * unit

    def hits(self, point: Point) -> Sequence[Pick]:
        """What a point of the screen is on: one piece, or else each place, nearest first."""
        return () if self.is_flat else hits_at(point, self.scene, self.context)

    def anchor(self, pick: Pick) -> LVecBase3f | None:
        """Where a pick is in the scene, if the scene is shown."""
        return None if self.is_flat else self.scene.anchor(pick, self.context)

    def feet(self) -> list[Point]:
        """Where on the screen the scene's pieces stand."""
        project, world = self.stage.camera.project, self.stage.world
        return [project(it.node.get_pos(world)) for it in self.scene.figures(self.context)]

    def name_of(self, pick: Pick) -> str:
        """What the note under the pointer would call a pick."""
        words = self.panels.describe(pick, self.context)
        return words[0] if words else str(pick)

    def show_flat(self, is_flat: bool) -> bool:
        """Show the diagram, or the scene. Returns whether that is a change."""
        if is_flat == self.is_flat:
            return False
        self.is_flat = is_flat
        nodes.show_if(self.stage.world, not is_flat)
        self.stage.request_render()
        return True

    def hover_over(self, pick: Pick | None, pointer: Point | None = None) -> bool:
        """Set the hovered pick, and where the pointer is. Returns whether the pick has changed."""
        before, self.hover, self.pointer = self.hover, pick, pointer
        return before != pick

    def sketch(self, drawing: Drawing | None) -> None:
        """Show a drawing that is not yet the position's."""
        if drawing != self._sketch:
            self._sketch, self._drawn, self._marked = drawing, None, None

    def look_as(self, line: Camera, lens: float = 1) -> None:
        """Go to a record's camera, and stay until the position changes or someone moves it."""
        orbit = Orbit(self.scene.usual_view.yaw + line.yaw, line.pitch, lens)
        self.stage.camera.hold(orbit, line.zoom)
        places = self.session.game.places(self.session.view.state) if line.place else {}
        self._centre, self._marked = places.get(line.place or ""), None
        self._keep_centred()

    def settle_camera(self) -> None:
        """Take the camera to its goal at once."""
        self.stage.camera.settle()
        self.scene.face_camera(self.stage.camera.orbit)

    def _keep_centred(self) -> None:
        context = self.context
        if context.centre and (anchor := self.scene.anchor(context.centre, context)) is not None:
            self.stage.camera.hold_on(anchor)

    def rewind(self, step: int | None, keeps_guides: bool = False) -> None:
        """Show an earlier step, though the match stays where it is. None shows the present."""
        self._guides_the_past = keeps_guides
        self._rewound = None if step is None else range(step + 1, step + 1)
        self._rebuild()

    def act_out_next_step(self) -> None:
        """Go one step on from where `rewind` went."""
        assert self._rewound is not None
        self._rewound, self._marked = range(self._rewound.start, self._rewound.stop + 1), None
        for event in self._shown.events_at(self._step_shown):
            self._act_out(event)

    def animate(self, seconds: float, speed: float) -> bool:
        """Move the pieces and the camera. Returns whether anything moved."""
        animator, camera, is_instant = self.stage.animator, self.stage.camera, speed == math.inf
        was_busy = animator.busy
        animator.advance(math.inf if is_instant else seconds * speed)
        moved = camera.update(math.inf if is_instant else seconds) or was_busy
        if self.scene.ease(math.inf if is_instant else seconds):
            moved, self._marked = True, None
        moved |= self.panels.ease(math.inf if is_instant else seconds)
        if self._is_view_stale and not animator.busy:
            self._rebuild()
        if moved:
            self.scene.face_camera(camera.orbit)
            self.stage.request_render()
        return moved

    def mark(self, guides: tuple[Picks, ...], threats: Threats = ()) -> bool:
        """Bring the marks up to date; an animation has none. Returns whether they changed."""
        self.guides, self.threats, busy = guides, threats, self.stage.animator.busy
        pointing = self.picker.chosen, self.hover
        wanted = busy or (pointing, self.scene.view_settings(), guides, threats)
        if wanted == self._marked:
            return False
        self._marked = wanted
        self.scene.marks.empty()
        if not busy:
            self.scene.face_camera(self.stage.camera.orbit)  # a skipped animation may add pieces
            self.scene.mark(self.context)
            annotate_scene(self.scene, self.context)
            self._keep_centred()  # its square may have moved, as a level or a board does
        self.stage.request_render()
        return True

    def _on_event(self, event: Event) -> None:
        match event:
            case ModeChanged(offers_picks):
                self._offers_picks = offers_picks
            case DraftShown():
                self._draft = event
            case ViewChanged(eyes):
                # The animations finish first, as when the game's end reveals every hand.
                self._is_view_stale = eyes != self._shown.eyes
            case SeatChanged():
                if self._is_view_stale:
                    self._rebuild()
            case Annotated():
                self._drawn = self._marked = None
                return
            case LineChanged():
                return
            case Jumped():
                self._rewound = None  # the new line may not even have that step
                self._rebuild()
            case _:
                self._act_out(event)
        if isinstance(event, Ended):
            self.stage.animator.queue(iter([Tween(0.15, sound=Sound.ENDING)]))
        if isinstance(event, Acted | Jumped):
            self.hover, self.threats, self._sketch = None, (), None
            self.stage.camera.let_go()
        self._picker = self._last_turn = self._drawn = self._marked = None

    def _act_out(self, event: Event) -> None:
        self.stage.animator.queue(self.scene.animate(event))
        self.stage.animator.queue(self.panels.animate(event))

    def _rebuild(self) -> None:
        if self.session.view != self._shown:
            self._unsubscribe()
            self._shown = self.session.view
            self._unsubscribe = self._shown.subscribe(Event, self._on_event)
        self._is_view_stale, self._marked = False, None
        self.stage.animator.cancel()
        self.scene.build(self._shown.state_at(self._step_shown))
        self.panels.reset()
        self.scene.face_camera(self.stage.camera.orbit)
        self.stage.request_render()
