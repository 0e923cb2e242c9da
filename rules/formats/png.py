"""A picture is also a save: a PNG can carry a record in a text chunk."""

from io import BufferedReader

from rules.core import BadRecord, View
from rules.formats.records import write_record

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
KEYWORD = "oddboard"


def record_for(view: View) -> str | None:
    """The record to embed in a picture of this view; none if it would reveal a secret.

    It never has the seed, which would tell the rolls and deals to come.
    """
    match, everyone = view.match, View(view.match, frozenset(view.seats))
    if view.game.has_secrets and view != everyone:
        steps = range(1, match.step + 1)
        if match._setup.position or any(view.events_at(s) != everyone.events_at(s) for s in steps):
            return None
    return write_record(match, with_seed=False)


def record_in(file: BufferedReader) -> str | None:
    """A PNG's record; None, with nothing read, for any other kind of file."""
    if not file.peek(len(_SIGNATURE)).startswith(_SIGNATURE):
        return None
    from PIL import PngImagePlugin  # most commands never need Pillow

    try:
        record = PngImagePlugin.PngImageFile(file).info.get(KEYWORD)
    except (SyntaxError, OSError, ValueError):
        raise BadRecord("the picture is damaged") from None
    if not isinstance(record, str):
        raise BadRecord("the picture carries no game; none does that hides a hand")
    return str(record)
