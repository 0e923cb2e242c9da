"""The bot's own copy of a move must lead to the position that `apply` does."""

from collections import Counter

from rules.games.wheel.actions import Move
from rules.games.wheel.ai.geometry import place_of
from rules.games.wheel.ai.position import geometry_of, position_of
from tests.playouts import playout
from tests.rules.games.wheel.variants import VARIANTS

DUEL = {"position": "seat 1 king 1A5 in, rook 2E5 in / seat 2 king 2A5 in, rook 1E5 in"}


def board_of(position):
    units = {(unit.seat, unit.kind, unit.at, unit.bearing) for unit in position.units}
    resting = position.resting & position.occupied
    return units, len(position.units), position.present, resting, position.holdings, position.moved


def compare_every_move(game, state):
    """Yields a word for each special thing that the moves did."""
    geometry = geometry_of(state)
    before = position_of(state, geometry)
    for move in game.actions(state):
        if isinstance(move, Move):
            (unit,) = (unit for unit in before.units if unit.at == place_of(move.origin))
            moved = geometry.unit(unit.seat, unit.kind, place_of(move.target), unit.bearing)
            present = before.present & ~(unit.at if state.vanishing else 0)
            copy, (after, _) = before.after_move(unit, moved, present), game.apply(state, move)
            assert board_of(copy) == board_of(position_of(after, geometry)), move
            assert copy.winner == after.winner, move
            yield "move"
            yield "capture" if len(copy.units) < len(before.units) else ""
            yield "vanishing" if state.vanishing else ""
            yield "win" if after.winner else ""


def test_every_move_of_random_games():
    seen = Counter()
    for headers in [*VARIANTS.values(), DUEL]:
        for seed in range(3):
            for match in playout("wheel", headers, seed, 100):
                seen.update(compare_every_move(match._game, match._state))
    assert seen["move"] > 2_000
    assert min(seen["capture"], seen["vanishing"], seen["win"]) >= 3
