"""Lessons and puzzles: their files, their goals, and the search that judges a try."""
