"""Chess the Gathering on the stage."""
