"""The computer players: their levels, and the searches that every game's mind draws on."""
