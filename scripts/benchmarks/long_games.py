"""Legal records of any length, on the most crowded tables that the rules allow."""

import random
from collections.abc import Callable, Iterator
from itertools import count, cycle, islice, product
from typing import NamedTuple

import rules
from rules.core import limits
from rules.games.gathering.tiles import Tile

SIDE = 64
LARGEST_MAP = "/".join(["." * SIDE] * SIDE)


class LongGame(NamedTuple):
    headers: dict[str, object]
    actions: Callable[[], Iterator[str]]
    longest: int = limits.ACTIONS

    def record(self, length: int) -> str:
        head = [f"{key} = {value}" for key, value in self.headers.items()]
        return "\n".join([*head, *islice(self.actions(), length), ""])


def _coasters() -> Iterator[str]:
    """Random play that steps round every ending."""
    match, rng = rules.new_match("coasters"), random.Random(1)
    game, state = match._game, match._state
    while True:
        action = rng.choice(list(game.actions(state)))
        after, _ = game.apply_unchecked(state, action)
        if not game.outcome(after):
            state = after
            yield str(action)


def _full_wheel() -> str:
    """Eight boards full of pawns, each with room for one rook to go to and fro."""
    squares = [f"{rank}{file}" for rank in "ABCDEFG" for file in range(1, 9)]
    return " / ".join(
        f"seat {seat} 1 pc, rook {seat}A1 in, "
        + ", ".join(f"pawn {seat}{square} in" for square in squares[2:])
        for seat in range(1, 9)
    )


def _wheel() -> Iterator[str]:
    for (origin, target), seat in cycle(product([("A1", "A2"), ("A2", "A1")], range(1, 9))):
        yield from (f"move {seat}{origin} {seat}{target}", "buy pawn", "end", "deal record")
        yield from ("play record", "roll 1", f"turn {seat}G8")


# In the dungeon the four twins pace along the first row, and the rows above are for the rest.
_TWINS = [(Tile(4 * seat, 0), Tile(4 * seat + 1, 0)) for seat in range(4)]
_UPPER_TILES = [Tile(x, y) for y in range(1, SIDE) for x in range(SIDE)]
_DUELS = list(zip(_UPPER_TILES[::2], _UPPER_TILES[1::2], strict=True))
_DUNGEON = {"game": "gathering", "players": 4, "map": LARGEST_MAP, "twins": 0}


def _seats(*holdings: str) -> str:
    pairs = enumerate(zip(_TWINS, holdings, strict=True), start=1)
    return " / ".join(f"seat {seat} twin {home} {own}" for seat, ((home, _), own) in pairs)


def _paces(twin: tuple[Tile, Tile]) -> Iterator[str]:
    return cycle(["move {} {}".format(*twin), "move {1} {0}".format(*twin)])


def _full_dungeon() -> str:
    snakes = " ".join(f"snake {tile}" for tile, _ in _DUELS)
    fish = " ".join(f"fish {tile}" for _, tile in _DUELS)
    return _seats(f"{snakes} deck", f"{fish} deck", "deck", "deck")


def _captures() -> Iterator[str]:
    """One capture in 40 rounds keeps the draw away."""
    paces, duels = [*map(_paces, _TWINS)], iter(_DUELS)
    for turn in count():
        yield next(paces[turn % 4]) if turn % 160 else "move {} {}".format(*next(duels))
        yield "end"


def _building(card: str, places: list[str]) -> LongGame:
    """A cast in every turn, until the map is nearly covered."""

    def actions() -> Iterator[str]:
        for pace, place in zip(cycle(map(_paces, _TWINS)), places):
            yield from (next(pace), f"cast {card} {place}", "draw deck", f"deal {card}")

    settings = {"deck": f"{card}:500", "costs": f"{card}:0", "reshuffle": "true"}
    position = _seats(*[f"hand {card} deck {card}:500"] * 4)
    return LongGame(_DUNGEON | settings | {"position": position}, actions, 4 * len(places))


LONG_GAMES = {
    "coasters": LongGame({"game": "coasters"}, _coasters),
    "wheel, 440 pieces": LongGame(
        {"game": "wheel", "players": 8, "position": _full_wheel()}, _wheel
    ),
    "gathering, 4,036 pieces": LongGame(_DUNGEON | {"position": _full_dungeon()}, _captures),
    "gathering, casting swamps": _building("swamp", [str(tile) for tile in _UPPER_TILES[:4000]]),
    "gathering, casting walls": _building("wall", [f"{a} {b}" for a, b in _DUELS[:2000]]),
}
