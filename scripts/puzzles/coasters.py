"""Where to look for puzzles in Martian Coaster Chaturanga."""

from collections.abc import Iterator

from rules.games.coasters.apply import apply_unchecked
from rules.games.coasters.legal import legal_actions
from rules.games.coasters.state import State
from scripts.puzzles.sites import Mine, Moment, Quota, Site, Table, Turn

_LEAST_HAUL, _MOST_GUESSES = 3, 12


def _turns(state: State) -> list[tuple[int, Turn]]:
    """Each whole turn with the points that it gains, the richest first."""
    found = []
    for first in legal_actions(state):
        half, _ = apply_unchecked(state, first)
        for second in legal_actions(half):
            points = apply_unchecked(half, second)[0].points(state.turn)
            found.append((points - state.points(state.turn), (first, second)))
    return sorted(found, key=lambda it: -it[0])


def _sites(moment: Moment) -> Iterator[Site]:
    state: State = moment.state
    if state.round < 2 or len(state.standing()) < 6 or not (turns := _turns(state)):
        return
    players, most = {"players": str(len(state.seats))}, turns[0][0]
    lead = state.points(1) + most - state.points(2)
    if len(state.seats) == 2 and state.turn == 1 and 1 <= lead <= 5:
        # The same game, had it been set to end with this round.
        rich = [turn for gain, turn in turns if gain >= max(most - 1, 1)]
        guesses = moment.rng.sample(rich, min(len(rich), _MOST_GUESSES))
        yield Site("last-round", state, guesses, headers={**players, "rounds": str(state.round)})
    if most >= _LEAST_HAUL:
        # If one action scores it, that is the solution.
        best = (turn for gain, turn in turns if gain == most)
        shortest = min(best, key=lambda it: -apply_unchecked(state, it[0])[0].points(state.turn))
        yield Site("haul", state, [shortest], most, players)


MINE = Mine(
    tables=(
        Table({"rounds": "16", "scoring": "captures"}, ("easy",) * 4, 0.2),
        Table({"rounds": "16", "scoring": "captures"}, ("easy",) * 2, 0.2),
        Table({"rounds": "10"}, ("easy",) * 4, 0.3),
        Table({"rounds": "10"}, ("easy",) * 2, 0.3),
    ),
    sites=_sites,
    quotas={"haul": Quota(70, 16, 7), "last-round": Quota(24, 22, 5)},
)
