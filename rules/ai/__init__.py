"""The computer players: their levels, and the searches that every game's bot shares."""
