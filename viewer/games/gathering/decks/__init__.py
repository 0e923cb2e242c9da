"""The menu’s page of decks, and the deck builder."""
