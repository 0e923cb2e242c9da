"""Martian Coaster Chaturanga at the table."""
