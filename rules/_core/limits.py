"""Input past these limits is refused at once."""

FILE_BYTES = 5_000_000
ACTIONS = 200_000
NAME_LENGTH = 40
