"""Writing a lesson at the table, from an annotated game or a bare position."""
