"""Whether a set-up is a contest, with `medium` in every seat, and whether its chances are true.

By default the set-ups are the games' first presets. The seeds are not those of the tuning.
"""

import argparse
import os
from collections.abc import Mapping, Sequence
from contextlib import closing, suppress
from itertools import pairwise
from statistics import mean, median, stdev
from typing import NamedTuple

import rules
from rules.ai.chances import shares
from rules.ai.simulation import Computer, play_out
from rules.ai.tally import interval
from rules.core import View
from rules.games.gathering.maps.built_in import BUILT_IN
from rules.games.gathering.maps.rooms import rooms
from rules.registry import GAMES
from scripts.benchmarks.strength import positive
from scripts.tuning.self_play import result_of, turn_starts
from viewer.cli.play import read_header
from viewer.jobs import Jobs

MOST_ACTIONS = 3000  # a longer game has no winner


class SetUp(NamedTuple):
    game: str
    headers: Mapping[str, str]


class Summary(NamedTuple):
    result: list[float]  # each seat's share of the win
    is_won: bool  # by one seat
    turns: float  # a player
    chances: list[tuple[float, float]]  # of each seat as each turn began, with its result
    figure: float | None  # the game's own


def late_captures(match: rules.Match) -> float:
    states = [match._state_at(step) for step in range(match.step + 1)]
    return sum(
        before.round > before.last_round / 2 and after.banked != before.banked
        for before, after in pairwise(states)
    )


def rooms_used(match: rules.Match) -> float:
    stood_on = {piece.tile for state in turn_starts(match) for piece in state.board.pieces}
    return mean(not room.isdisjoint(stood_on) for room in rooms(match._state.board.dungeon))


FIGURES = {
    "coasters": (late_captures, "{:.1f} ± {:.1f} captures in the second half"),
    "gathering": (rooms_used, "{:.0%} ± {:.0%} of the rooms stood in"),
}


def play(job: tuple[SetUp, int]) -> Summary:
    (game, headers), seed = job
    match = rules.new_match(game, seed=seed, **headers)
    seats = View(match).seats
    play_out(match, dict.fromkeys(seats, Computer("medium")), MOST_ACTIONS)
    result, states = result_of(match), [*turn_starts(match)]
    by_turn = (shares(GAMES[game], state) for state in states)
    chances = [(share, result[seat - 1]) for it in by_turn for seat, share in it.items()]
    figure = FIGURES[game][0](match) if game in FIGURES else None
    return Summary(result, 1 in result, len(states) / len(seats), chances, figure)


def with_interval(points: float, games: int) -> str:
    low, high = interval(points, games)
    return f"{points / games:.0%} ({100 * low:.0f}–{100 * high:.0f})"


def contest(set_up: SetUp, games: Sequence[Summary]) -> list[str]:
    by_seat = [sum(it) for it in zip(*(game.result for game in games), strict=True)]
    figures = [game.figure for game in games if game.figure is not None]
    error = 1.96 * stdev(figures) / len(figures) ** 0.5 if len(figures) > 1 else 0
    return [
        with_interval(sum(game.is_won for game in games), len(games)),
        ", ".join(with_interval(points, len(games)) for points in by_seat),
        f"{max(by_seat) * len(by_seat) / len(games):.2f}×",
        f"{median(game.turns for game in games):.0f}",
        FIGURES[set_up.game][1].format(mean(figures), error) if figures else "",
    ]


def calibration(games: Sequence[Summary]) -> list[str]:
    """For each tenth of the range: the results less the chances in points, with a 95% interval."""
    cells = []
    for tenth in range(10):
        misses = [
            [won - share for share, won in game.chances if min(int(10 * share), 9) == tenth]
            for game in games
        ]
        count = sum(map(len, misses))
        miss = sum(map(sum, misses)) / max(count, 1)
        # The positions of one game stand or fall together, so the error is by games.
        error = sum((sum(it) - miss * len(it)) ** 2 for it in misses) ** 0.5 / max(count, 1)
        cells.append(f"{100 * miss:+.0f} ± {196 * error:.0f}" if count else "")
    return cells


def set_ups(options: argparse.Namespace) -> list[SetUp]:
    if options.maps is not None:
        names = options.maps or [name for name, it in BUILT_IN.items() if it.dungeon.homes]
        players = (str(len(BUILT_IN[name].dungeon.homes)) for name in names)
        pairs = zip(names, players, strict=True)
        return [SetUp("gathering", {"map": name, "players": count}) for name, count in pairs]
    changes = dict(map(read_header, options.set))
    return [SetUp(it, {**GAMES[it].presets[0].headers, **changes}) for it in options.game or GAMES]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=GAMES, action="append", help="by default, all")
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE")
    parser.add_argument("--maps", nargs="*", choices=BUILT_IN, help="by default, all with homes")
    parser.add_argument("--games", type=positive, help="200, or 100 a map")
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    parser.add_argument("--jobs", type=positive, default=os.cpu_count() or 1)
    options = parser.parse_args()
    count = options.games or (200 if options.maps is None else 100)
    print("| set-up | one winner | wins by seat | most ÷ fair | median turns a player | |")
    print("| --- " * 6 + "|")
    tenths = {}
    with suppress(KeyboardInterrupt), closing(Jobs(options.jobs)) as jobs:
        for set_up in set_ups(options):
            seeds = range(options.seed, options.seed + count)
            games = list(jobs.map(play, [(set_up, seed) for seed in seeds]))
            name = set_up.headers.get("map", set_up.game)
            print("|", " | ".join([name, *contest(set_up, games)]), "|", flush=True)
            tenths[name] = calibration(games)
    print("\n| chances |", " | ".join(f"{10 * it}–{10 * it + 10}%" for it in range(10)), "|")
    print("| --- " * 11 + "|")
    for name, cells in tenths.items():
        print("|", " | ".join([name, *cells]), "|")


if __name__ == "__main__":
    main()
