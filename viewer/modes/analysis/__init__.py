"""The analysis board: variations, notes, the computer's opinion, and the review of a game."""
