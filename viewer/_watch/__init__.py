"""Ways of following a game: with a coach, as a demo, and in review."""
