"""Chess Wheel With Cards on the stage."""
