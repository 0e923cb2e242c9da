"""Shapes as numpy arrays. Knows no rules and opens no window. All of it is private."""
