"""Chess the Gathering: chess pieces cast from a secret hand, in a dungeon of rooms."""
