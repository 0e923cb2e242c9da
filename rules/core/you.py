"""Speaking to a lone human as "you", in sentences that were written about a name.

A game words its sentences with `Names`, which gives `YOU` for that seat. `addressed` then mends
the grammar round it. Text that holds no `YOU` is never changed.
"""

import re
from itertools import pairwise

from rules.core.text import capital

# Unicode keeps these two for a program's own use, and `printable` takes them out of a user's text.
YOU = "\ufdd0"
_KEEP = "\ufdd1"  # follows each word of a name that could be taken for a verb

_IRREGULAR = {"is": "are", "was": "were", "has": "have", "does": "do", "goes": "go"}
_PRONOUNS = {"they": "you", "their": "your"}
_CLAUSE_END = re.compile(r"([.!?:;·]\s+|\n)")
_WORD = rf"([a-z][a-z-]*)\b(?![{_KEEP}’-])"
_LEAD_IN = r"^|, |\b(?i:and|but|if|now|once|so|that|then|unless|until|when|while) "
_ADVERB = r"(?:(?:then|now|also|still|already|only|first) )?"
_SUBJECT = re.compile(rf"((?:{_LEAD_IN}){YOU}(?: \([^)]*\))? {_ADVERB}){_WORD}")
_SECOND_VERB = re.compile(rf"( and {_ADVERB}){_WORD}")
_PRONOUN = re.compile(rf"\b(they|their)\b(?!{_KEEP})")
_TOPIC = re.compile(rf"(?:(?:If|In|Now|On) )?{YOU}")


def verbatim(name: str) -> str:
    """A name that `addressed` will leave as its owner typed it."""
    return re.sub(r"\b(?:[a-z]+s|they|their)\b", rf"\g<0>{_KEEP}", name)


def addressed(text: str) -> str:
    """'YOU rolls' becomes 'You roll', 'YOU’s rook' 'Your rook', and 'YOU: pick' 'Pick'."""
    if YOU in text:
        text = re.sub(rf"^{YOU} \(([^)]*)\): ", r"As \1, ", text)
        text = re.sub(rf"^{YOU}[:,] (.)", lambda found: found[1].upper(), text)
        parts = _CLAUSE_END.split(text)
        text = "".join(_clause(part, before) for before, part in pairwise(["", *parts]))
    return text.replace(_KEEP, "")


def _clause(clause: str, before: str) -> str:
    if YOU not in clause:
        return clause
    if _TOPIC.match(clause):
        clause = _PRONOUN.sub(lambda found: _PRONOUNS[found[0]], clause)
    if subject := _SUBJECT.search(clause):
        start, rest = clause[: subject.start()], clause[subject.end() :]
        clause = start + _conjugated(subject) + _SECOND_VERB.sub(_conjugated, rest)
    opens_with_you = clause.startswith(YOU) and not before.startswith(";")
    clause = re.sub(rf"{YOU}’s(?= (?!and |or )\w)", "your", clause)
    clause = clause.replace(f"{YOU}’s", "yours").replace(YOU, "you")
    return capital(clause) if opens_with_you else clause


def _conjugated(found: re.Match[str]) -> str:
    lead, word = found.groups()
    if word in _IRREGULAR:
        return lead + _IRREGULAR[word]
    if word in ("as", "its", "this") or word.endswith(("ss", "us")):
        return lead + word
    word = re.sub(r"(?<=\w\w)ies$", "y", word)
    return lead + re.sub(r"(?<=ss|sh|ch)es$|(?<=x)es$|s$", "", word)
