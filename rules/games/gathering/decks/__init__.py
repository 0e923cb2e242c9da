"""Decks: what makes one playable, the built-in ones, and their files."""
