"""How each level fares against the one below it, and `hard` against OpenSpiel's `MCTSBot`."""

import argparse
import os
import time
from contextlib import closing, suppress
from typing import NamedTuple

import rules
from rules._computer.parallel import in_parallel
from rules._computer.simulation import Computer, Planner, interval, play_out

MCTS = "mcts"
# The share of points that the first must take from the second: in general, and with a die.
TARGETS = {
    "easy-random": (0.85, 0.85),
    "medium-easy": (0.65, 0.55),
    "hard-medium": (0.65, 0.55),
    "hard-mcts": (0.80, 0.60),
}
GAMES, GAMES_OF_HARD = 100, 40
MOST_ACTIONS = 1500  # a longer game counts as a draw


class Table(NamedTuple):
    headers: dict[str, str]
    seconds: float  # for a turn of `hard`: short enough for the whole run to take 25 minutes
    has_die: bool = False


TABLES = {
    "phasic": Table({}, 0.12),
    "coasters": Table({"rounds": "10"}, 0.2, has_die=True),
    "gathering": Table({}, 0.2),
    "wheel": Table({"start": "kings", "rest": "true"}, 0.2),
}


class Duel(NamedTuple):
    game: str
    pairing: str
    seconds: float
    number: int


def points(duel: Duel) -> float:
    """What the first of the pairing scores. Each seed is played twice, once from each seat."""
    seed, swapped = divmod(duel.number, 2)
    match = rules.new_match(duel.game, players=2, seed=seed, **TABLES[duel.game].headers)
    seats = (2, 1) if swapped else (1, 2)
    players = (planner(name, match, duel.seconds) for name in duel.pairing.split("-"))
    play_out(match, dict(zip(seats, players, strict=True)), MOST_ACTIONS)
    winners = match.outcome.winners if match.outcome else ()
    return float(seats[0] in winners) if len(winners) == 1 else 0.5


def planner(name: str, match: rules.Match, seconds: float) -> Planner:
    if name != MCTS:
        return Computer(name, seconds)
    from scripts.benchmarks.open_spiel_peer import MctsPlanner

    return MctsPlanner(match, seconds)


def measure(game: str, pairing: str, options: argparse.Namespace) -> str:
    timed, table, began = "hard" in pairing, TABLES[game], time.monotonic()
    games = options.games or (GAMES_OF_HARD if timed else GAMES)
    seconds = options.seconds or table.seconds
    duels = [Duel(game, pairing, seconds, number) for number in range(games)]
    with closing(in_parallel(points, duels, options.jobs)) as played:
        scores = list(played)
    share, target = sum(scores) / games, TARGETS[pairing][table.has_die]
    low, high = interval(sum(scores), games)
    cells = (
        game,
        pairing.replace("-", " against "),
        f"{seconds:g} s" if timed else "",
        "-".join(str(scores.count(score)) for score in (1, 0.5, 0)),
        f"{share:.0%}",
        f"{low:.0%} to {high:.0%}",
        f"{target:.0%}" + ("" if share >= target else " (missed)"),
        f"{time.monotonic() - began:.0f} s",
    )
    return f"| {' | '.join(cells)} |"


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=TABLES, action="append", help="by default, all")
    parser.add_argument("--pairing", choices=TARGETS, action="append", help="by default, all")
    parser.add_argument("--games", type=positive, help=f"{GAMES}, or {GAMES_OF_HARD} with hard")
    parser.add_argument("--seconds", type=float, help="for a turn of hard, and of its peer")
    parser.add_argument("--jobs", type=positive, default=os.cpu_count() or 1)
    options = parser.parse_args()
    print("| game | pairing | a turn | won-drawn-lost | points | 95% interval | target | took |")
    print("| --- " * 8 + "|")
    with suppress(KeyboardInterrupt):
        for game in options.game or TABLES:
            for pairing in options.pairing or TARGETS:
                print(measure(game, pairing, options), flush=True)


if __name__ == "__main__":
    main()
