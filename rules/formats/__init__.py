"""Users' files: records, PNGs that carry one, and safe reading and writing."""
