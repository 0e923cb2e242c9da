"""Pictures and clips, from the window or the command line."""
