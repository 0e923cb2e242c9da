"""The banks of mined puzzles: their file, their words, and which one a learner gets next."""
