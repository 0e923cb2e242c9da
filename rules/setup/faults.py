"""Refusing a position, and pointing at its fault."""

from rules.core import BadSetup, Pick


class BadPosition(BadSetup):
    def __init__(self, message: str, *places: Pick) -> None:
        super().__init__(message)
        self.places = places


def refuse_if(objection: str | None) -> None:
    """Turn an objection of the rules, if there is one, into a fault of the position."""
    if objection:
        raise BadSetup(objection)
