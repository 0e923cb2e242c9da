"""A picture is also a save: a PNG can carry a record in a text chunk."""

import struct
from io import BufferedReader

from rules.core import BadRecord, View
from rules.formats.record_writer import write_line

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_OTHER_FILES = {
    b"\xff\xd8\xff": "a JPEG picture",
    b"GIF87a": "a GIF picture",
    b"GIF89a": "a GIF picture",
    b"%PDF-": "a PDF document",
    b"PK\x03\x04": "a ZIP archive or a word processor’s document",
    b"{\\rtf": "a word processor’s document",
}
KEYWORD = "oddboard"


def record_for(view: View) -> str | None:
    """The record to embed in a picture of this view; none if it would reveal a secret.

    It never has the seed, which would tell the rolls and deals to come.
    """
    match, everyone = view.match, View.unfiltered(view.match)
    hides_secrets = view.game.has_secrets and view != everyone
    if hides_secrets:
        steps = range(1, match.step + 1)
        if match._setup.position or any(view.events_at(s) != everyone.events_at(s) for s in steps):
            return None
    return write_line(match, match.step, with_seed=False, variations=not hides_secrets)


def record_in(file: BufferedReader) -> str | None:
    """A PNG's record; None, with nothing read, for a file that may be text."""
    start = file.peek(len(_SIGNATURE))
    for signature, kind in _OTHER_FILES.items():
        if start.startswith(signature):
            raise BadRecord(f"it is {kind}; a game is in a record, or in a PNG made by Oddboard")
    if not start.startswith(_SIGNATURE):
        return None
    try:
        record = _stored_text(file)
    except (SyntaxError, OSError, ValueError, struct.error):
        raise BadRecord("the picture is damaged") from None
    if not isinstance(record, str):
        raise BadRecord("it is a PNG picture with no game in it")
    return str(record)


def _stored_text(file: BufferedReader) -> object:
    """Another program may have moved it behind the pixels, which are too large to decode for it."""
    from PIL import PngImagePlugin  # most commands never need Pillow

    file.seek(len(_SIGNATURE))
    chunks = PngImagePlugin.PngStream(file)
    while KEYWORD not in chunks.im_text:
        kind, start, length = chunks.read()
        if kind == b"IEND":
            return None
        if kind in (b"tEXt", b"iTXt", b"zTXt"):
            chunks.crc(kind, chunks.call(kind, start, length))
        else:
            file.seek(start + length + 4)  # past its checksum
    return chunks.im_text[KEYWORD]
