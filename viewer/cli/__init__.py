"""The command line. Only the commands that draw import the engine, and only when run."""
