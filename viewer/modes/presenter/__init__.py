"""The presenter: a record on a projector, with a large caption, stepped by hand."""
