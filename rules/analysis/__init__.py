"""What a position is worth, and what a game’s mistakes were."""
