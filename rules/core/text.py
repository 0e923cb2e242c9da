"""Reading what people type, and phrasing what they are told."""

import re
from collections.abc import Iterable

_ZERO_WIDTH = dict.fromkeys((0xFEFF, 0x200B, 0x2060))
# Controls, line and paragraph breaks, halves of characters, and the controls that reorder a line.
# Joiners stay: some scripts cannot be written without them. The last two belong to `core/you`.
_UNPRINTABLE = re.compile(
    r"[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufdd0\ufdd1]"
)
# Soft hyphens and marks of direction, which mail and word processors scatter through a text.
_INVISIBLE = re.compile(r"[\xad\u061c\u200e\u200f\u202a-\u202e\u2061-\u2069]")
_LONGEST_QUOTE = 48


def lines(text: str) -> list[str]:
    """Split at any system's line ends, and reduce each run of white space to one space."""
    return [" ".join(line.split()) for line in raw_lines(text)]


def raw_lines(text: str) -> list[str]:
    return re.split(r"\r\n|\r|\n", text.translate(_ZERO_WIDTH))


def tidy(text: str) -> str:
    return " ".join(text.translate(_ZERO_WIDTH).split())


def visible(text: str) -> str:
    return _INVISIBLE.sub("", text)


def words(text: str) -> list[str]:
    """The items of a list, in lower case, with or without commas between them."""
    return text.lower().replace(",", " ").split()


def whole_number(text: str) -> int | None:
    """Like `int`, but None for underscores, non-ASCII digits and very long input."""
    return int(text) if re.fullmatch(r"[+-]?[0-9]{1,40}", text) else None


def printable(text: str) -> str:
    """Replace the control characters that a terminal or a font would act on."""
    return _UNPRINTABLE.sub("\ufffd", text)


def quote(text: str) -> str:
    """A user's own words, fit to stand in a one-line message."""
    short = text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "..."
    return f"'{printable(short)}'"


def series(items: Iterable[object], last: str = "and") -> str:
    """'a', 'a and b', 'a, b and c'."""
    *most, final = [str(item) for item in items] or [""]
    return f"{', '.join(most)} {last} {final}" if most else final


def a(noun: object) -> str:
    """'a rook', 'an orange rook', but 'a unicorn'."""
    return f"an {noun}" if re.match(r"[aeio]|u(?!ni)", str(noun), re.IGNORECASE) else f"a {noun}"


def counted(number: int, noun: str) -> str:
    """'1 card', '3 cards'."""
    return f"{number:,} {noun}" + ("" if number == 1 else "s")


def capital(text: str) -> str:
    """Unlike `str.capitalize`, this leaves the rest alone: squares and names keep their case."""
    return text[:1].upper() + text[1:]


def as_sentence(message: object) -> str:
    """An error's message, or any other clause, with a capital and a full stop."""
    return f"{capital(str(message))}."
