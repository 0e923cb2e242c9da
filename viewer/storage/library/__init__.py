"""The library: a record for every game that a human has played in, and the list of them."""
