"""A user's mistakes. Each message is one line, fit to be shown as it is."""


class OddboardError(Exception):
    """Something that the user can put right."""


class MalformedAction(OddboardError):
    """Text that spells no action of the game."""


class IllegalAction(OddboardError):
    """A well-formed action that the rules forbid here."""


class BadSetup(OddboardError):
    """A game, option, seat or position that no game can start from."""

    def __init__(self, message: str, key: str | None = None) -> None:
        super().__init__(message)
        self.key = key  # the header at fault, so that a record can name its line


class BadRecord(OddboardError):
    """A record that cannot be replayed."""


class BadFile(OddboardError):
    """A file that cannot be read or written."""
