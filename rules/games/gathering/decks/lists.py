"""A deck as text: a card and its count on each line, read as people and programs write it."""

import re
import unicodedata
from typing import NamedTuple

from rules.core import BadSetup
from rules.core.options import read_number
from rules.core.text import lines, quote, series, visible
from rules.formats.record_lines import unwrapped
from rules.games.gathering.cards import Card
from rules.games.gathering.decks.deck import DECK_CARDS, NO_TWINS, Deck, deck_of

_TOTAL = "total"
_NAMES = {word + plural: str(word) for word in (*Card, _TOTAL) for plural in ("", "s", "es")}
_HEADINGS = frozenset({"card", "cards", "name", "count", "copies", "number", "quantity", "qty"})
_MOST_DIGITS, _MOST_TOKENS = 3, 3  # of a line that looks like a card, and not like a title
_KNOWN = series(DECK_CARDS, "or")

_HEADER = re.compile(r"deck[1-4]? ?[=:]")  # as copied from a record
_BULLET = re.compile(r"[-*•+\u2013\u2014] |[0-9]+[.)] (?=.*[0-9])")
_TWO_WORDS = re.compile(r"wrap[ _-]?around")
_TIMES = re.compile(r"(?<![^\W\d])x(?= ?[0-9])|(?<=[0-9]) ?x\b")
# A sign or a fraction stays with its number, so that it is refused and not misread.
_TOKEN = re.compile(r"(?:(?<!\w)[-\u2212])?\d+(?:[.,]\d+)*|[^\W\d_]+")
_WHOLE = re.compile(r"[.,]00?$")
_CELLS = re.compile(r'[^;]*(?:;[ "]*[0-9][^;]*)|[ "]*[0-9]+[ "]*;[^;]*')  # fish;7 or 7;fish


class DeckList(NamedTuple):
    deck: Deck  # of any size, so that the builder can mend it
    notes: tuple[str, ...] = ()  # its comments, and any words above its first card


def read_list(text: str) -> DeckList:
    """Raises `BadSetup`, which names the line."""
    counts: dict[str, int] = {}
    where: dict[str, int] = {}
    notes: list[str] = []
    has_begun = False  # after the first card, or a table's headings, no line is a title
    for number, line in enumerate(lines(text), start=1):
        written, note = _split_comment(visible(unwrapped(line)))
        tokens = _tokens(written)
        try:
            if tokens and not has_begun:
                is_heading = _HEADINGS.issuperset(tokens)
                has_begun = (is_heading and len(tokens) > 1) or not _is_prose(tokens)
                notes += [] if has_begun else [written.strip(",; ")]
                tokens = tokens if has_begun and not is_heading else []
            for name, count in _pairs(tokens, written):
                if name in counts:
                    raise BadSetup(f"{name} is already counted on line {where[name]}")
                counts[name], where[name] = count, number
        except BadSetup as error:
            raise BadSetup(f"line {number}: {error}") from None
        notes += [note] * bool(note)
    total = counts.pop(_TOTAL, None)
    if total not in (None, size := sum(counts.values())):
        raise BadSetup(f"line {where[_TOTAL]}: the total is {total}, but the cards make {size}")
    return DeckList(deck_of(counts), tuple(notes))


def write_list(listed: DeckList) -> str:
    rows = [f"; {note}" for note in listed.notes]
    rows += [f"{name} {count}" for name, count in listed.deck.items()]
    return "".join(f"{row}\n" for row in rows)


def _split_comment(line: str) -> tuple[str, str]:
    """A comment starts at a `;`, unless that parts a spreadsheet's card from its count."""
    written, _, note = line.partition(";")
    cells = line.strip("; ")
    is_row = len(_tokens(written)) < 2 and not line.startswith("; ") and _CELLS.fullmatch(cells)
    if is_row:
        return cells, ""
    if line.startswith(("#", "//")):
        return "", line.lstrip("#/ ")
    return written.strip(), note.strip("; ")


def _tokens(written: str) -> list[str]:
    text = unicodedata.normalize("NFKC", written).lower()
    for opening in (_HEADER, _BULLET):
        text = text[found.end() :] if (found := opening.match(text)) else text
    return _TOKEN.findall(_TIMES.sub(" ", _TWO_WORDS.sub("wrap", text)))


def _is_prose(tokens: list[str]) -> bool:
    """Whether a line can be a title. One that might be a card, even a misspelt one, cannot."""
    counts = [token for token in tokens if token[-1].isdigit()]
    is_short = len(tokens) <= _MOST_TOKENS
    if any(token in _NAMES for token in tokens):
        return not counts and ("deck" in tokens or not (is_short and tokens[0] in _NAMES))
    is_counted = len(counts) == 1 and counts[0] in (tokens[0], tokens[-1])
    return not (is_short and is_counted and len(counts[0]) <= _MOST_DIGITS)


def _pairs(tokens: list[str], written: str) -> list[tuple[str, int]]:
    counts = [token for token in tokens if token[-1].isdigit()]
    names = [token for token in tokens if not token[-1].isdigit()]
    for name in names:
        if name not in _NAMES:
            raise BadSetup(f"{quote(name)} is not a card; try {_KNOWN}")
        if _NAMES[name] == Card.TWIN:
            raise BadSetup(NO_TWINS)
    if len(names) != len(counts) or names not in (tokens[::2], tokens[1::2]):
        raise BadSetup(f"{quote(written)} should be a card and its count, as in 'fish 7'")
    numbers = (read_number(_WHOLE.sub("", count), least=0) for count in counts)
    return [(_NAMES[name], number) for name, number in zip(names, numbers, strict=True)]
