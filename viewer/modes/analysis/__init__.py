"""Reviewing a game: who was ahead, and where it turned."""
