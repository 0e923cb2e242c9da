"""Splitting a record into headers and entries, as people type it and as mail delivers it."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from rules.core import AnyGame, BadRecord, MalformedAction
from rules.core.headers import COMMON_KEYS, SEAT_KEY
from rules.core.text import lines, quote, tidy, visible

BOOKMARK = ";%"  # begins a comment that is for the table, and is no note

_MAIL_QUOTE = re.compile(r"^[> \u200e\u200f]*")
_FENCE = re.compile(r"(`{3,}|~{3,})[ \w-]*")
_HEADER = re.compile(r"(?P<key>[^=:;]*)(?P<sign>[=:]) ?(?P<value>.*)")
_QUOTED = re.compile(r'(?:"(?P<plain>(?:[^"]|"")*+)"|“(?P<curly>[^”]*)”) ?(?:;(?P<note>.*))?')
_FIRST_NUMBER = re.compile(r"[0-9]+ ?(?:\.+|[):]) ?")
_LATER_NUMBER = re.compile(r" [0-9]+(?:\.+|[):]) ?(?=[^\W\d]|@)")
_MARK = re.compile(r"(?:!!|!\?|\?!|\?\?|!|\?)$")
_DASH = "[-\u2010-\u2015\u2212]"
_MINUS = re.compile(rf"(?<=[a-z]){_DASH}(?=[0-9])", re.IGNORECASE)  # as in the Wheel's 2C-1
_BETWEEN_ENDS = re.compile(
    rf" to |(?<=\w)(?!(?<=[a-z])-[0-9]) ?(?:{_DASH}+>?|→) ?(?=\w)", re.IGNORECASE
)


class Kind(Enum):
    ACTION = auto()
    MARK = auto()
    NOTE = auto()
    DRAWING = auto()
    CAMERA = auto()
    OPEN = auto()
    CLOSE = auto()
    BOOKMARK = auto()


_BY_FIRST_WORD = {"arrow": Kind.DRAWING, "ring": Kind.DRAWING, "camera": Kind.CAMERA}


class Entry(NamedTuple):
    line: int
    kind: Kind
    text: str = ""


@dataclass
class SplitRecord:
    headers: dict[str, str] = field(default_factory=dict)
    header_lines: dict[str, int] = field(default_factory=dict)
    entries: list[Entry] = field(default_factory=list)
    misplaced: BadRecord | None = None  # held back, since a later format is the better complaint


def split_record(text: str, games: Mapping[str, AnyGame], first_line: int) -> SplitRecord:
    rows = [line and unwrapped(line) for line in lines(text)]
    record, start, first_action = SplitRecord(), _first_header(rows, games), ""
    for number, row in enumerate(rows, start=first_line):
        if number - first_line < start and not row.startswith(";"):
            if row or (record.entries and record.entries[-1].text):  # one blank parts paragraphs
                record.entries.append(Entry(number, Kind.NOTE, row))
        elif not row:
            continue  # a file may hold millions
        elif not (header := _header(row)):
            for entry in _entries(number, row):
                if entry.kind is Kind.ACTION and not first_action:
                    first_action = entry.text
                record.entries.append(entry)
        elif first_action:
            where = f"before the first action, which is {quote(first_action)}"
            error = error_at(number, f"the header {quote(_key(header))} must come {where}")
            record.misplaced = record.misplaced or error
        else:
            _add_header(record, number, header)
    return record


def plainly_spelt(text: str) -> str:
    """An action or an arrow without the hyphen, dash or 'to' between its two ends."""
    verb, _, rest = text.partition(" ")
    return f"{verb} {_BETWEEN_ENDS.sub(' ', _MINUS.sub('-', rest))}"


def error_at(number: int, cause: object) -> BadRecord:
    return BadRecord(f"line {number}: {cause}")


def unwrapped(line: str) -> str:
    """A line without a mail's `>`. A code fence becomes a blank line."""
    line = _MAIL_QUOTE.sub("", line)
    return "" if _FENCE.fullmatch(visible(line)) or not visible(line) else line


def _header(row: str) -> re.Match[str] | None:
    return None if _FIRST_NUMBER.match(visible(row).lstrip("( ")) else _HEADER.fullmatch(row)


def _key(header: re.Match[str]) -> str:
    return tidy(visible(header["key"])).lower()


def _first_header(rows: list[str], games: Mapping[str, AnyGame]) -> int:
    """The index of the row at which the words above a record end."""
    game_row, game = _game_header(rows, games)
    known = {"format", *COMMON_KEYS, *(option.key for option in (game.options if game else ()))}
    start, is_after_words = game_row, False
    for at in filter(rows.__getitem__, reversed(range(game_row))):
        header = _header(rows[at])
        # A colon is common in prose, as in a mail's 'Subject:'. It makes a header only if the key
        # is known, and no prose stands between it and the game's name.
        is_known = header and (_key(header) in known or SEAT_KEY.fullmatch(_key(header)))
        if (header and header["sign"] == "=") or (is_known and not is_after_words):
            start = at
        elif game and _is_action(rows[at], game):
            start = at  # so that it is reported, and not taken for a note
        elif not rows[at].startswith(";"):
            is_after_words = True
    return start


def _game_header(rows: list[str], games: Mapping[str, AnyGame]) -> tuple[int, AnyGame | None]:
    """The index of the first row that names a known game, or else of the last `game` header."""
    last = 0
    for at, row in enumerate(rows):
        if row and (header := _header(row)) and _key(header) == "game":
            if game := games.get(_value(header)[0].lower()):
                return at, game
            last = at
    return last, None


def _is_action(row: str, game: AnyGame) -> bool:
    with suppress(MalformedAction):
        return any(game.parse(it.text) for it in _entries(0, row) if it.kind is Kind.ACTION)
    return False


def _add_header(record: SplitRecord, number: int, header: re.Match[str]) -> None:
    key, text = _key(header), header["value"]
    if key in record.headers:
        raise error_at(number, f"{quote(key)} is already set on line {record.header_lines[key]}")
    if text.startswith('"') and text.count('"') == 1:
        raise error_at(number, "the value's opening quote is never closed")
    record.headers[key], note = _value(header)
    record.header_lines[key] = number
    if note:
        record.entries.append(Entry(number, Kind.NOTE, note))


def _value(header: re.Match[str]) -> tuple[str, str]:
    """A header's value, and the comment after it. A name keeps even its invisible marks."""
    text = header["value"] if _key(header).startswith("name") else tidy(visible(header["value"]))
    if quoted := _QUOTED.fullmatch(text):
        return quoted["curly"] or (quoted["plain"] or "").replace('""', '"'), quoted["note"] or ""
    value, _, note = text.partition(";")
    return value.strip(), note


def _entries(number: int, row: str) -> Iterator[Entry]:
    if row.startswith(BOOKMARK):
        yield Entry(number, Kind.BOOKMARK, row.removeprefix(";"))
        return
    text, has_note, note = row.partition(";")
    text = tidy(visible(text))
    inner = text.lstrip("( ")
    yield from [Entry(number, Kind.OPEN)] * text[: len(text) - len(inner)].count("(")
    numbered = _FIRST_NUMBER.match(inner)
    text = inner[numbered.end() :] if numbered else inner
    inner = text.rstrip(") ")
    for part in _LATER_NUMBER.split(inner) if numbered else [inner]:
        yield from _statement(number, part)
    yield from [Entry(number, Kind.CLOSE)] * text[len(inner) :].count(")")
    if has_note:
        yield Entry(number, Kind.NOTE, note)


def _statement(number: int, text: str) -> Iterator[Entry]:
    """An action with its mark, a drawing or a camera, less any full stop after it."""
    text = text.rstrip("., ")
    mark = _MARK.search(text[-2:])
    if text := text.removesuffix(mark[0] if mark else "").rstrip(". "):
        yield Entry(number, _BY_FIRST_WORD.get(text.partition(" ")[0].lower(), Kind.ACTION), text)
    if mark:
        yield Entry(number, Kind.MARK, mark[0])
