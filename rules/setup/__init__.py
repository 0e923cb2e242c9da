"""Positions that are being set up by hand, and may not be valid yet."""
