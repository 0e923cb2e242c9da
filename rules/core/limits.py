"""Input past these limits is refused at once."""

FILE_BYTES = 5_000_000
FILE_SIZE = f"{FILE_BYTES // 10**6} MB"
ACTIONS = 200_000
VARIATION_DEPTH = 200
DRAWINGS = 200  # on one position
NAME_LENGTH = 40
POSITION_LENGTH = 200_000  # characters; the fullest table of any game takes fewer

TOO_MANY_ACTIONS = f"the record is past the limit of {ACTIONS:,} actions"
TOO_DEEP = f"the variations are past the limit of {VARIATION_DEPTH} deep"
TOO_MANY_DRAWINGS = f"the position is past the limit of {DRAWINGS} drawings"
