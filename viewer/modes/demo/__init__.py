"""The demo: a game that plays itself, with captions, until someone takes a seat."""
