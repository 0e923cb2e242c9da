"""Input past these limits is refused at once."""

FILE_BYTES = 5_000_000
FILE_SIZE = f"{FILE_BYTES // 10**6} MB"
ACTIONS = 200_000
NAME_LENGTH = 40
POSITION_LENGTH = 200_000  # characters; the fullest table of any game takes fewer
