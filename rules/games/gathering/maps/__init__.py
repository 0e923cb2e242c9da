"""Dungeon maps: the value, the built-in ones, and their files."""
