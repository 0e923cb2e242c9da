"""A lesson file split into sections and entries, each of which remembers its line."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TypeVar

from rules.core import OddboardError
from rules.core.text import printable, quote, raw_lines, series, tidy

T = TypeVar("T")

HEAD, SETUP, STEP = "head", "setup", "step"

_SECTION = re.compile(r"\[(?P<title>[^\]]*)\] ?(?:;.*)?")
_ENTRY = re.compile(r"(?P<key>\w+) ?(?P<sign>[=:]) ?(?P<value>.*)")


class BadLesson(OddboardError):
    """A lesson that cannot be read, or cannot be played as it is written."""


def error_at(line: int, cause: object) -> BadLesson:
    return BadLesson(f"line {line}: {cause}")


@contextmanager
def errors_at(line: int) -> Iterator[None]:
    """Add this line number to any error that has none yet."""
    try:
        yield
    except BadLesson:
        raise
    except OddboardError as error:
        raise error_at(line, error) from None


@dataclass
class Entry:
    line: int
    key: str
    parts: list[str]  # one for each line that the value runs over

    @property
    def value(self) -> str:
        return printable(" ".join(self.parts).strip())

    def read(self, reader: Callable[[str], T]) -> T:
        with errors_at(self.line):
            return reader(self.value)


@dataclass
class Section:
    line: int
    name: str
    whole: str  # what a message calls it
    entries: list[Entry] = field(default_factory=list)  # in a set-up, an action has no key

    def allow(self, keys: Collection[str]) -> None:
        for entry in self.entries:
            if entry.key not in keys:
                where = "before the first section" if self.name == HEAD else f"in a {self.name}"
                known = series(keys)
                raise error_at(
                    entry.line, f"{quote(entry.key)} is no key {where}; they are {known}"
                )
            if not entry.value:
                raise error_at(entry.line, f"{quote(entry.key)} has no value")

    def each(self, key: str) -> list[Entry]:
        return [entry for entry in self.entries if entry.key == key]

    def only(self, key: str) -> Entry | None:
        first, second, *_ = [*self.each(key), None, None]
        if first and second:
            raise error_at(second.line, f"{quote(key)} is already set on line {first.line}")
        return first

    def required(self, key: str) -> Entry:
        if entry := self.only(key):
            return entry
        raise error_at(self.line, f"{self.whole} needs a line '{key} = ...'")

    def read(self, key: str, reader: Callable[[str], T], default: T) -> T:
        entry = self.only(key)
        return entry.read(reader) if entry else default


def split(text: str, kind: str = "lesson") -> list[Section]:
    """The head, and then each section."""
    sections = [Section(1, HEAD, f"the {kind}")]
    for number, raw in enumerate(raw_lines(text), start=1):
        line = tidy(raw)
        section, entry = sections[-1], _ENTRY.fullmatch(line)
        if not line or line.startswith(";"):
            continue
        if heading := _SECTION.fullmatch(line):
            name = heading["title"].lower().rstrip("0123456789 ").lstrip()  # as in [Step 2]
            if name not in (SETUP, STEP):
                raise error_at(number, f"{quote(line)} is neither [{SETUP}] nor [{STEP}]")
            sections.append(Section(number, name, f"this {name}"))
        elif raw[0].isspace() and _runs_on(section) and not (entry and entry["sign"] == "="):
            section.entries[-1].parts.append(line)
        elif entry:
            section.entries.append(Entry(number, entry["key"].lower(), [entry["value"]]))
        elif section.name == SETUP:
            section.entries.append(Entry(number, "", [line]))
        else:
            raise error_at(
                number, f"{quote(line)} is not 'key = value'; indent a line that runs on"
            )
    return sections


def write_section(name: str, entries: Iterable[tuple[str, object]]) -> str:
    """What `split` reads back, less the empty values. The head has no name, and an action no key.

    No value runs on, so nothing in a person's words can be taken for a key or a comment.
    """
    values = ((key, tidy(str(value))) for key, value in entries)
    rows = [f"{key} = {value}" if key else value for key, value in values if value]
    return "\n".join([f"[{name}]", *rows, ""] if name else [*rows, ""])


def _runs_on(section: Section) -> bool:
    return bool(section.entries and section.entries[-1].key)
