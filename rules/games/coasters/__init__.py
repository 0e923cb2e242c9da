"""Martian Coaster Chaturanga: pyramids follow the arrows of four coasters that never keep still."""
