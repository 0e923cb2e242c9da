"""Diagrams and sheets to print. Nothing here loads the engine."""

DIAGRAM_KINDS = (".svg", ".png")
SHEET_KINDS = (".pdf", ".svg", ".png")
EVERY = 10  # the most turns between two diagrams of a sheet, by default
