"""Chess Wheel With Cards: a board for each player, all on one axle, with a shop and five cards."""
