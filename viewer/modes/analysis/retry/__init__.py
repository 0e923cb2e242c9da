"""Retry my mistakes: each one as a puzzle, in which any good answer passes."""
