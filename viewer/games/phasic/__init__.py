"""Phasic Chess on the stage."""
