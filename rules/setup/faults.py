"""A fault of a position that can be pointed at."""

from rules.core import BadSetup, Pick


class BadPosition(BadSetup):
    def __init__(self, message: str, *places: Pick) -> None:
        super().__init__(message)
        self.places = places
