"""A camera that orbits a board and keeps it framed in a part of the screen."""

import math
from collections.abc import Hashable, Sequence
from dataclasses import replace

import numpy as np
from panda3d.core import Camera as CameraNode
from panda3d.core import LVecBase3f, PerspectiveLens, Point3, Vec3

from models.geometry.mesh import Floats
from viewer.render import layers
from viewer.render.nodes import Node
from viewer.render.orbit import NOTHING, Orbit, Subject
from viewer.render.pose import Pose, centre_of, fit
from viewer.render.ray import Ray
from viewer.ui import Point, Rect

_PITCHES = (6.0, 89.0)
_HELD_ZOOMS = (0.25, 30.0)
_DEGREES_PER_PIXEL = 0.35
_EASE_RATE = 14  # how fast it eases toward its goal, per second
_TRAVEL_RATE = 7  # slower from one part of a subject to another, so that the eye can follow
_CLOSEST = 4  # however large a subject is, it can be zoomed until this radius fills the view
_NEAREST = 0.1  # what is behind the camera counts as this far ahead, so is far off the screen
_RIM = 24  # what is nearer than this to the edge of the area is not properly in view


class Camera:
    """Frames its subject, or a part of it, by changing the focal length and shifting the film."""

    def __init__(self, rig: Node) -> None:
        self._lens = PerspectiveLens()
        camera = CameraNode("camera", self._lens)
        camera.set_camera_mask(layers.DRAFT)
        self.node = rig.attach_new_node(camera)
        self._subject = NOTHING
        self.part: Floats | None = None  # the points that are framed instead of the whole
        self.is_pulled_out = False  # whether the user has asked to see the whole
        self.is_held = False  # whether it is where an author wants it, so that no scene leads it
        self._centre: Floats | None = None  # the point that an author wants in the very middle
        self._rate = _EASE_RATE
        self._areas: Sequence[Rect] = [Rect(0, 0, 1, 1)]
        self._middle: float | None = None
        self.area = self._areas[0]  # the one in use
        self._goal = Orbit(0, 45)
        self._zoom = 1.0
        self._pans_freely = False
        self._pan = np.zeros(3)
        self._pose = self._fitted()
        self._axes = self._goal.axes()

    @property
    def orbit(self) -> Orbit:
        return Orbit(self._pose.yaw, self._pose.pitch)

    @property
    def pose(self) -> Hashable:
        """It changes whenever the picture would."""
        return self._pose

    @property
    def distance(self) -> float:
        return self._pose.distance

    @property
    def goal(self) -> Orbit:
        return self._goal

    @property
    def square_size(self) -> float:
        """How long a unit is on screen, in the middle of the view."""
        return self._pose.focal / self._pose.distance

    @property
    def target(self) -> Point3:
        """What is in the middle of the view, once the camera has come to rest."""
        return Point3(*self._fitted()[2:5])

    @property
    def middle(self) -> Floats:
        """The middle of the whole subject."""
        return centre_of(self._subject.points(self._goal))

    @property
    def magnification(self) -> float:
        """How much larger things are than with the whole subject framed, once it is at rest."""
        now, (whole, _) = self._fitted(), self._fit(self._subject.points(self._goal))
        return now.focal / now.distance * whole.distance / whole.focal

    @property
    def has_arrived(self) -> bool:
        return self._pose == self._fitted()

    @property
    def is_close(self) -> bool:
        """Whether it is zoomed in, so that some of the subject may be out of view."""
        return self._zoom > 1.001 or self.part is not None

    def follow(self, subject: Subject, orbit: Orbit) -> None:
        self._subject, self.part, self.is_pulled_out = subject, None, False
        self.look(orbit)
        self.settle()

    def frame(self, *areas: Rect, middle: float | None = None) -> None:
        """Use the area that shows the subject largest, and keep as near to `middle` as it lets."""
        self._areas, self._middle = areas, middle

    def look(self, orbit: Orbit) -> None:
        """Glide to a named view, the short way round."""
        turns = round((self._pose.yaw - orbit.yaw) / 360)
        self._pose = self._pose._replace(yaw=self._pose.yaw - 360 * turns)
        self._goal, self._zoom, self._pan = orbit, 1.0, np.zeros(3)
        self.is_held, self._centre = False, None

    def hold(self, orbit: Orbit, zoom: float) -> None:
        """Travel to a view of the whole subject, magnified."""
        self.look(replace(orbit, pitch=min(max(orbit.pitch, _PITCHES[0]), _PITCHES[1])))
        self.pull_out()
        self._zoom, self.is_held = min(max(zoom, _HELD_ZOOMS[0]), _HELD_ZOOMS[1]), True

    def hold_on(self, point: LVecBase3f) -> None:
        self._centre = np.array(point, dtype=float)
        self._pan = self._centre - self.middle

    def swing_to(self, orbit: Orbit) -> None:
        """Change the angle alone."""
        self._goal = orbit

    def let_go(self) -> None:
        """Stay as it is, but let a scene lead it again."""
        self.is_held = False

    def close_in(self, part: Floats | None) -> None:
        """Travel to frame some points, (n, 3). With None, the part is the whole subject."""
        self.part, self.is_pulled_out, self._rate = part, False, _TRAVEL_RATE
        self._zoom, self._pan = 1.0, np.zeros(3)
        self.is_held, self._centre = False, None

    def fit_to(self, part: Floats) -> None:
        """Frame some points, (n, 3), and keep the zoom and the centre that have been set."""
        self.part = part

    def pull_out(self) -> None:
        self.close_in(None)
        self.is_pulled_out = True

    def scale_of(self, points: Floats) -> float:
        """How long a unit would be on screen at the farthest of these points, were they framed."""
        pose, _ = self._fit(points)
        depth = ((points - pose[2:5]) @ self._goal.axes()[2]).max()
        return float(pose.focal / (pose.distance + depth))

    def turn(self, across: float, down: float) -> None:
        pitch = min(max(self._goal.pitch + down * _DEGREES_PER_PIXEL, _PITCHES[0]), _PITCHES[1])
        self._goal = replace(
            self._goal, yaw=self._goal.yaw - across * _DEGREES_PER_PIXEL, pitch=pitch
        )

    def zoom(self, factor: float, toward: Point | None = None) -> None:
        before = self._fitted()
        zoom = min(max(self._zoom * factor, 0.7 * (self.part is None)), self._most_zoom())
        if self.part is not None and factor < 1:
            whole = self.scale_of(self._subject.points(self._goal))
            if zoom * self.scale_of(self.part) < whole:
                self.pull_out()
                return
        factor, self._zoom = zoom / self._zoom, zoom
        x, y = toward or (before.across, before.down)
        self.pan((before.across - x) * (factor - 1), (before.down - y) * (factor - 1))

    def pan(self, across: float, down: float) -> None:
        pose, (right, up, forward) = self._fitted(), self._goal.axes()
        pan = self._pan + (up * down - right * across) * pose.distance / pose.focal
        # Slide along the line of sight to stay within the subject, as over a flat map.
        weight = 1 / self._extent() ** 2
        self._set_pan(pan - forward * (pan * forward @ weight) / (forward * forward @ weight))

    def pan_freely(self, is_allowed: bool) -> None:
        """Allow panning over the whole subject, and not only as far as the zoom calls for."""
        self._pans_freely = is_allowed
        if not self.is_held:
            self._set_pan(self._pan)

    def centre_on(self, point: LVecBase3f, zoom: float | None = None) -> None:
        self._zoom = min(zoom or self._zoom, self._most_zoom())
        self._set_pan(np.array(point) - np.array(self._fitted()[2:5]) + self._pan)

    def shows(self, point: LVecBase3f) -> bool:
        return self.shows_all(np.array([tuple(point)]))

    def shows_all(self, points: Floats) -> bool:
        """Whether the points will be in view, once the camera has come to rest."""
        pose = self._fitted()
        x, y, z = self._goal.axes() @ (points - pose[2:5]).T
        scale, room = pose.focal / (z + pose.distance).clip(_NEAREST), self.area.inset(_RIM)
        across, down = pose.across + x * scale, pose.down - y * scale
        corners = (across.min(), down.min()), (across.max(), down.max())
        return not self.is_close or all(map(room.holds, corners))

    def reveal(self, point: LVecBase3f) -> None:
        """Pan to a point, unless it is in view already."""
        if not self.shows(point):
            self.centre_on(point)

    def update(self, seconds: float) -> bool:
        """Ease toward the goal. Returns whether the camera moved."""
        goal = self._fitted()
        if goal == self._pose:
            self._rate = _EASE_RATE
            return False
        pairs, left = list(zip(self._pose, goal, strict=True)), math.exp(-self._rate * seconds)
        arrived = all(abs(now - then) <= 0.03 + 5e-4 * abs(then) for now, then in pairs)
        self._take(goal if arrived else Pose(*(then + (now - then) * left for now, then in pairs)))
        return True

    def settle(self) -> None:
        self._take(self._fitted())

    def project(self, point: LVecBase3f) -> Point:
        pose = self._pose  # numpy would be five times slower for one point
        east, high, north = point[0] - pose.x, point[1] - pose.y, point[2] - pose.z
        x, y, z = (a * east + b * high + c * north for a, b, c in self._axes.tolist())
        scale = pose.focal / max(z + pose.distance, _NEAREST)
        return pose.across + x * scale, pose.down - y * scale

    def ray(self, point: Point) -> Ray:
        pose = self._pose
        aim = np.array([point[0] - pose.across, pose.down - point[1], pose.focal]) @ self._axes
        return Ray(self._eye(), Vec3(*aim).normalized())

    def select_region(self, part: Rect) -> None:
        """Set the engine's camera to render this part of the screen."""
        pose = self._pose
        self.node.set_pos_hpr(self.node.get_top(), self._eye(), Vec3(pose.yaw, -pose.pitch, 0))
        self._lens.set_film_size(part.width, part.height)
        self._lens.set_focal_length(pose.focal)
        self._lens.set_film_offset(part.centre[0] - pose.across, pose.down - part.centre[1])
        self._lens.set_near_far(pose.distance / 5, pose.distance * 10)  # the table is wide

    def _eye(self) -> Point3:
        return Point3(*(np.array(self._pose[2:5]) - self._axes[2] * self._pose.distance))

    def _take(self, pose: Pose) -> None:
        self._pose = pose
        self._axes = self.orbit.axes()

    def _extent(self) -> Floats:
        return np.asarray(np.ptp(self._subject.points(self._goal), axis=0) / 2 + 1e-3)

    def _most_zoom(self) -> float:
        if self.part is not None:
            return self._subject.most_zoom
        return max(self._subject.most_zoom, float(self._extent().max()) / _CLOSEST)

    def _set_pan(self, pan: Floats) -> None:
        self.is_held, self._centre = False, None
        if self.part is None:
            share = 1 if self._pans_freely else min(1, max(0, 1.5 * (1 - 1 / self._zoom)))
            to_centre, reach = np.zeros(3), self._extent() * share
        else:
            to_centre = self.middle - centre_of(self.part)
            reach = self._extent()
        self._pan = pan.clip(to_centre - reach, to_centre + reach)

    def _fitted(self) -> Pose:
        framed = self._subject.points(self._goal) if self.part is None else self.part
        pose, self.area = self._fit(framed)
        x, y, z = (self._pan + pose[2:5] if self._centre is None else self._centre).tolist()
        if self._centre is not None:
            pose = pose._replace(across=self.area.centre[0], down=self.area.centre[1])
        # Zooming out steps back, since a wider lens would distort what lies round a part.
        distance, focal = pose.distance / min(self._zoom, 1), pose.focal * max(self._zoom, 1)
        return pose._replace(x=x, y=y, z=z, distance=distance, focal=focal)

    def _fit(self, points: Floats) -> tuple[Pose, Rect]:
        return fit(points, self._goal, self._subject.distance, self._areas, self._middle)
