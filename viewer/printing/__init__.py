"""Diagrams and sheets to print. Nothing here loads the engine."""
