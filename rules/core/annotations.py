"""What a person adds to a position: a note, a mark, drawings and a camera."""

import re
from dataclasses import dataclass
from typing import Any

from rules.core.errors import MalformedAction
from rules.core.game import AnyGame
from rules.core.notation import Words, by_name
from rules.core.text import lines, printable, quote, series, visible

MARK_MEANINGS = {
    "!!": "brilliant",
    "!": "good",
    "!?": "interesting",
    "?!": "dubious",
    "?": "a mistake",
    "??": "a blunder",
}
MARKS = tuple(MARK_MEANINGS)
COLOURS = ("gold", "green", "red", "blue")  # the first is the default
_PLACE_COUNTS = {"arrow": 2, "ring": 1}
_DECIMAL = re.compile(r"[+-]?(?:[0-9]{1,6}(?:\.[0-9]*)?|\.[0-9]+)")


@dataclass(frozen=True, slots=True)
class Drawing:
    """A ring on one place, or an arrow between two. `str` gives its line in a record."""

    places: tuple[str, ...]
    colour: str

    def __str__(self) -> str:
        return " ".join(["ring" if len(self.places) == 1 else "arrow", *self.places, self.colour])


@dataclass(frozen=True, slots=True)
class Camera:
    """How to look at a position. `str` gives its line in a record."""

    yaw: float  # degrees round from the default view
    pitch: float  # degrees above the table
    zoom: float
    place: str | None  # what to centre on

    def __str__(self) -> str:
        numbers = (f"{n:.4f}".rstrip("0").rstrip(".") for n in (self.yaw, self.pitch, self.zoom))
        return " ".join(["camera", *numbers, self.place or ""]).rstrip()


@dataclass(frozen=True, slots=True)
class Annotation:
    note: str = ""
    mark: str = ""  # of the action that led to the position
    drawings: tuple[Drawing, ...] = ()
    camera: Camera | None = None


def read_note(text: str) -> str:
    """A note in the one form that a record can hold, so that saving never changes it."""
    return "\n".join(map(printable, lines(visible(text)))).strip("\n")


def read_mark(text: str) -> str:
    if text and text not in MARKS:
        raise MalformedAction(f"{quote(text)} is not a mark: {series(MARKS, 'or')}")
    return text


def read_drawing(text: str, game: AnyGame, state: Any) -> Drawing:
    words = Words(text)
    count = words.choose("a drawing", _PLACE_COUNTS)
    places = tuple(game.read_place(state, words) for _ in range(count))
    colour = words.choose("a colour", by_name(COLOURS)) if words else COLOURS[0]
    words.finish()
    return Drawing(places, colour)


def read_camera(text: str, game: AnyGame, state: Any) -> Camera:
    words = Words(text)
    words.skip("camera")
    yaw = words.take("a yaw in degrees", _decimal)
    pitch = words.take("a pitch in degrees", _decimal)
    zoom = words.take("a zoom, such as 1.5", _decimal)
    if abs(pitch) > 90:
        raise MalformedAction("a camera’s pitch is from -90 to 90 degrees")
    if zoom <= 0:
        raise MalformedAction("a camera’s zoom is more than 0")
    place = game.read_place(state, words) if words else None
    words.finish()
    return Camera(yaw, pitch, zoom, place)


def _decimal(word: str) -> float | None:
    return round(float(word), 4) + 0.0 if _DECIMAL.fullmatch(word) else None  # never -0.0
