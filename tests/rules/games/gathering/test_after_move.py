"""The bot's own copy of a move must lead to the position that `apply` does."""

from collections import Counter

from rules.games.gathering import events
from rules.games.gathering.actions import Move
from rules.games.gathering.ai.position import geometry_of, position_of
from tests.playouts import playout
from tests.rules.games.gathering.variants import VARIANTS


def board_of(position):
    units = {(unit.seat, unit.kind, unit.at, unit.spells) for unit in position.units}
    return units, len(position.units), position.swamps, set(position.walls)


def compare_every_move(game, state):
    """Yields the kinds of event that the moves caused."""
    geometry = geometry_of(state)
    before = position_of(state, geometry)
    for move in game.actions(state):
        if isinstance(move, Move):
            (unit,) = (unit for unit in before.units if unit.at == geometry.place(move.origin))
            moved = geometry.unit(unit.seat, unit.kind, geometry.place(move.target), unit.spells)
            after, happened = game.apply(state, move)
            expected = board_of(position_of(after, geometry))
            assert board_of(before.after_move(unit, moved)) == expected, move
            yield from map(type, happened)
            yield from ("capture" for event in happened if getattr(event, "captive", None))


def test_every_move_of_random_games():
    seen = Counter()
    for headers in VARIANTS.values():
        for seed in range(3):
            for match in playout("gathering", headers, seed, 150):
                seen.update(compare_every_move(match._game, match._state))
    assert seen[events.Moved] > 5_000
    assert min(seen["capture"], seen[events.WallBroken], seen[events.Eliminated]) > 20
