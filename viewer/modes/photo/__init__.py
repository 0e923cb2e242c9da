"""Photo mode: frame the table, draw on it, and save what is on screen at any size."""
