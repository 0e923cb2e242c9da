"""Making a lesson of an annotated game."""
