"""How a position is to be pictured. Flags, photo mode and records meet here, with no engine."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from rules.core import PUBLIC, AnyGame, Eyes, MalformedAction, Match, OddboardError, Seat, View
from rules.core.annotations import Camera, Drawing, read_camera, read_drawing
from rules.core.explorer import copy_with_bookmark
from rules.core.limits import DRAWINGS, TOO_MANY_DRAWINGS
from rules.core.text import counted, quote

T = TypeVar("T")

FLAT = "flat"
PORTRAIT = "portrait"


@dataclass(frozen=True)
class Picture:
    size: tuple[int, int] = (1280, 720)
    view: str | None = None  # `FLAT`, or one of the scene's, which overrides the record's camera
    camera: Camera | None = None  # it overrides the record's, and all of `view` but its lens
    drawings: tuple[Drawing, ...] = ()  # if there are any, they replace the record's
    show: str = ""  # how the board is arranged: see `Scene.arrange`
    seat: Seat | None = None  # whose hand is shown
    hud: bool = True  # a shot's panels, or a clip's captions
    transparent: bool = False
    quality: str = "draft"  # one of `limits.QUALITIES`, or for a clip "auto"
    blurs: bool = False  # whether a photo has depth of field. A portrait always has.
    theme: str | None = None  # "dark" or "light". By default, dark on a screen and light on paper.

    @property
    def is_flat(self) -> bool:
        return self.view == FLAT

    @property
    def has_own_camera(self) -> bool:
        """Whether the record's cameras are overridden."""
        return bool(self.camera or (self.view and not self.is_flat))

    def eyes(self, match: Match) -> Eyes:
        """Whose secrets it shows: nobody's, unless a seat is named or the game is over."""
        seats = View(match).seats
        if self.seat is None:
            return frozenset(seats) if View(match).is_finished else PUBLIC
        if self.seat not in seats:
            raise OddboardError(
                f"there is no seat {self.seat}: there are {counted(len(seats), 'seat')}"
            )
        return frozenset({self.seat})

    def staged(self, match: Match) -> Match:
        """A copy of the match, whose present position has this picture's drawings and camera."""
        copy = copy_with_bookmark(match)
        self.write_on(copy)
        return copy

    def write_on(self, match: Match) -> None:
        camera = (self.camera or "") if self.has_own_camera else None
        match.annotate(drawings=self.drawings or None, camera=camera)

    def flags(self) -> list[str]:
        """The flags with which `shot` makes it."""
        values = [
            ("--size", "{}x{}".format(*self.size)),
            ("--view", self.view),
            ("--camera", self.camera and _as_flag(self.camera)[1]),
            *map(_as_flag, self.drawings),
            ("--show", self.show),
            ("--seat", self.seat and str(self.seat)),
            ("--quality", self.quality),
            ("--theme", self.theme),
        ]
        switches = {
            "--no-hud": not self.hud,
            "--transparent": self.transparent,
            "--blur": self.blurs,
        }
        words = [word for flag, value in values if value for word in (flag, value)]
        return words + [flag for flag, is_on in switches.items() if is_on]


def camera_flag(match: Match, value: str | None) -> Camera | None:
    return None if value is None else _read_flag(read_camera, match, "camera", value)


def drawing_flags(match: Match, arrows: Sequence[str], rings: Sequence[str]) -> tuple[Drawing, ...]:
    flags = [*(("arrow", it) for it in arrows), *(("ring", it) for it in rings)]
    if len(flags) > DRAWINGS:
        raise OddboardError(TOO_MANY_DRAWINGS)
    return tuple(_read_flag(read_drawing, match, *flag) for flag in flags)


def _read_flag(read: Callable[[str, AnyGame, Any], T], match: Match, name: str, value: str) -> T:
    """A flag is a record's line, with commas between its words."""
    view = View(match)
    try:
        return read(f"{name} {value.replace(',', ' ')}", view.game, view.state)
    except MalformedAction as error:
        raise OddboardError(f"--{name} {quote(value)}: {error}") from None


def _as_flag(line: Camera | Drawing) -> tuple[str, str]:
    name, *words = str(line).split()
    return f"--{name}", ",".join(words)
