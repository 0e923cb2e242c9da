"""The `.game` format: read as people type it, written in one spelling."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from rules.core import AnyGame, BadRecord, BadSetup, IllegalAction, MalformedAction, Match, limits
from rules.core.headers import FORMAT, check_format, find_game, read_setup, write_setup
from rules.core.text import lines, quote

_HEADER = re.compile(r"(?P<key>[^=:;]*)[=:] ?(?P<value>.*)")
_QUOTED = re.compile(r'(?:"(?P<plain>(?:[^"]|"")*+)"|“(?P<curly>[^”]*)”) ?(?:;.*)?')
_MOVE_NUMBER = re.compile(r"^[0-9]+ ?\.+ ?")


@dataclass
class _ParsedRecord:
    """A record split into its parts, with the line that each came from."""

    headers: dict[str, str] = field(default_factory=dict)
    header_lines: dict[str, int] = field(default_factory=dict)
    actions: list[tuple[int, str]] = field(default_factory=list)


def read_record(text: str, games: Mapping[str, AnyGame], first_line: int = 1) -> Match:
    """The match at the end of a record. Raises `BadRecord`."""
    if len(text) > limits.FILE_BYTES:
        raise BadRecord(f"the record is past the limit of {limits.FILE_SIZE}")
    record = _split(text, first_line)
    match = _start(record, games)
    for number, action in record.actions:
        try:
            match.play(action)
        except (MalformedAction, IllegalAction) as error:
            raise _error_at(number, error) from None
    return match


def write_record(match: Match, steps: int | None = None, with_seed: bool = True) -> str:
    """The record of the first `steps` actions; by default, of those applied."""
    steps = match.step if steps is None else steps
    seats = match._game.seat_count(match._state_at(steps))
    headers = {"format": str(FORMAT), "game": match.game}
    headers |= write_setup(match._game, match._setup, seats)
    if not with_seed:
        del headers["seed"]
    head = [f"{key} = {_write_value(value)}" for key, value in headers.items()]
    return "\n".join([*head, "", *(str(step.action) for step in match._line[:steps]), ""])


def _split(text: str, first_line: int) -> _ParsedRecord:
    record = _ParsedRecord()
    for number, line in enumerate(lines(text), start=first_line):
        if not line:
            continue
        if header := _HEADER.fullmatch(line):
            key = header["key"].strip().lower()
            if record.actions:
                first = f"the first action, which is {quote(record.actions[0][1])}"
                raise _error_at(number, f"the header {quote(key)} must come before {first}")
            if key in record.headers:
                raise _error_at(
                    number, f"{quote(key)} is already set on line {record.header_lines[key]}"
                )
            record.headers[key] = _read_value(header["value"], number)
            record.header_lines[key] = number
        elif action := _MOVE_NUMBER.sub("", _without_comment(line)):
            if len(record.actions) == limits.ACTIONS:
                raise _error_at(
                    number, f"the record is past the limit of {limits.ACTIONS:,} actions"
                )
            record.actions.append((number, action))
    return record


def _start(record: _ParsedRecord, games: Mapping[str, AnyGame]) -> Match:
    headers = dict(record.headers)
    try:
        # The format comes first: a later one may have games and keys that this release lacks.
        check_format(headers.pop("format", str(FORMAT)))
        if "game" not in headers:
            raise BadSetup(
                f"a record starts by naming its game, as in 'game = {next(iter(games))}'"
            )
        game = find_game(headers.pop("game"), games)
        return Match(game, read_setup(game, headers))
    except BadSetup as error:
        first_line = min(record.header_lines.values(), default=1)
        raise _error_at(record.header_lines.get(error.key or "", first_line), error) from None


def _read_value(text: str, number: int) -> str:
    if quoted := _QUOTED.fullmatch(text):
        return quoted["curly"] or (quoted["plain"] or "").replace('""', '"')
    if text.startswith('"') and text.count('"') == 1:
        raise _error_at(number, "the value's opening quote is never closed")
    return _without_comment(text)


def _write_value(value: str) -> str:
    needs_quotes = ";" in value or value.startswith(('"', "“"))
    return '"' + value.replace('"', '""') + '"' if needs_quotes else value


def _without_comment(text: str) -> str:
    return text.partition(";")[0].strip()


def _error_at(number: int, cause: object) -> BadRecord:
    return BadRecord(f"line {number}: {cause}")
