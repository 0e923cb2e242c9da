"""The core's entry points, bound to the registry of games."""

from os import PathLike
from pathlib import Path

from rules.core import BadFile, BadRecord, Match, limits
from rules.core.headers import fetch_values, find_game, read_setup
from rules.core.text import printable
from rules.formats import files, record_reader, record_writer
from rules.formats.png import record_in
from rules.registry import GAMES


def games() -> list[str]:
    """The keys of the games."""
    return list(GAMES)


def new_match(game: str, /, **headers: object) -> Match:
    """Start a game. `headers` are those of a record, such as `seed=7` or `name1="Ada"`."""
    found = find_game(game, GAMES)
    given = {key.lower(): str(value) for key, value in headers.items()}
    return Match(found, read_setup(found, fetch_values(found, given)))


def loads(text: str) -> Match:
    """The match at the end of a record's text."""
    return record_reader.read_record(text, GAMES)


def dumps(match: Match, steps: int | None = None, *, whole: bool = False) -> str:
    """The record of the first `steps` actions, by default those applied, or of the `whole` tree."""
    if whole:
        return record_writer.write_tree(match)
    return record_writer.write_line(match, match.step if steps is None else steps)


def load(path: str | PathLike[str]) -> Match:
    """The match at the end of a record file, or of the record that a picture carries."""
    if (kind := Path(path).suffix.lower()[1:]) in ("lesson", "scenario"):
        raise BadRecord(f"{printable(str(path))}: it is a {kind}, which 'oddboard teach' opens")
    try:
        return loads(files.read_text(Path(path), record_in))
    except BadRecord as error:
        raise BadRecord(f"{printable(str(path))}: {error}") from None


def save(
    match: Match, path: str | PathLike[str], steps: int | None = None, *, whole: bool = False
) -> None:
    """Write what `dumps` gives. If that fails, an old file stays whole."""
    try:
        data = dumps(match, steps, whole=whole).encode()
    except BadRecord as error:
        raise BadFile(str(error)) from None
    if len(data) > limits.FILE_BYTES:
        raise BadFile(f"the record is past the limit of {limits.FILE_SIZE}")
    files.write_atomically(Path(path), data)
