"""How each level fares against the one below it, and `hard` against two peers.

The peers are the `hard` of the released commit, and OpenSpiel's `MCTSBot`. Time is processor
time, so that other work on the machine weakens nobody.
"""

import argparse
import os
import time
from contextlib import ExitStack, closing, suppress
from itertools import groupby
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import rules
from rules.ai.simulation import Computer, Planner, play_out
from rules.ai.tally import interval
from rules.core.game import Action, AnyGame
from rules.core.view import View
from scripts.benchmarks.released_peer import ReleasedPlanner, unpack
from viewer.cli.play import read_header
from viewer.jobs import Jobs

MCTS, RELEASED = "mcts", "released"
# The share of points that the first must take from the second: in general, and with a die.
TARGETS = {
    "beginner-random": (0.65, 0.55),
    "easy-beginner": (0.65, 0.55),
    "medium-easy": (0.65, 0.55),
    "hard-medium": (0.65, 0.55),
    "hard-released": (0.70, 0.55),
    "hard-mcts": (0.80, 0.60),
}
GAMES, GAMES_OF_HARD = 200, 100
MOST_ACTIONS = 1500  # a longer game counts as a draw


class Table(NamedTuple):
    headers: dict[str, str]  # rules that the released commit knows too
    seconds: float  # for a turn of `hard`: short, so that a row takes minutes and not hours
    has_die: bool = False


TABLES = {
    "phasic": Table({}, 0.1),
    "coasters": Table({"rounds": "10"}, 0.1, has_die=True),
    "gathering": Table({}, 0.1),
    "wheel": Table({"start": "kings", "rest": "true"}, 0.1),
}


class Duel(NamedTuple):
    game: str
    pairing: str
    seconds: float
    seed: int
    swapped: bool
    headers: dict[str, str]
    released: Path  # the folder of the released code


class Clock:
    """A planner, and the processor time that it really takes."""

    def __init__(self, planner: Planner) -> None:
        self._planner = planner
        self.level = getattr(planner, "level", "")
        self.seconds = 0.0

    def __call__(self, game: AnyGame, state: Any, luck: int) -> tuple[Action, ...]:
        began = time.process_time()
        actions = self._planner(game, state, luck)
        self.seconds += time.process_time() - began
        return actions


class Score(NamedTuple):
    points: float  # of the first of the pairing
    seconds: tuple[float, ...]  # for each of the pairing
    turns: tuple[int, ...]
    record: str


def play(duel: Duel) -> Score:
    time.monotonic = time.process_time
    match = rules.new_match(duel.game, players=2, seed=duel.seed, **duel.headers)
    seats = (2, 1) if duel.swapped else (1, 2)
    with ExitStack() as stack:
        players = [player(name, match, duel, stack) for name in duel.pairing.split("-")]
        play_out(match, dict(zip(seats, players, strict=True)), MOST_ACTIONS)
    winners = match.outcome.winners if match.outcome else ()
    points = float(seats[0] in winners) if len(winners) == 1 else 0.5
    view = View(match)
    on_turn = (view.game.turn(view.state_at(step)) for step in range(match.step))
    turns = [seat for seat, _ in groupby(on_turn)]
    record = f"; {duel.pairing} on the seats {seats[0]}-{seats[1]}\n{rules.dumps(match)}"
    seconds = tuple(it.seconds for it in players)
    return Score(points, seconds, tuple(map(turns.count, seats)), record)


def player(name: str, match: rules.Match, duel: Duel, stack: ExitStack) -> Clock | ReleasedPlanner:
    if name == RELEASED:
        peer = ReleasedPlanner(duel.released, match, duel.headers | {"players": "2"}, duel.seconds)
        return stack.enter_context(closing(peer))
    if name == MCTS:
        from scripts.benchmarks.open_spiel_peer import MctsPlanner

        return Clock(MctsPlanner(match, duel.seconds))
    return Clock(Computer(name, duel.seconds))


def pace(scores: list[Score], player: int) -> str:
    seconds = sum(score.seconds[player] for score in scores)
    return f"{1000 * seconds / max(1, sum(score.turns[player] for score in scores)):.0f}"


def measure(game: str, pairing: str, options: argparse.Namespace, released: Path) -> str:
    timed, table = "hard" in pairing, TABLES[game]
    games = options.games or (GAMES_OF_HARD if timed else GAMES)
    seconds = options.seconds or table.seconds
    headers = table.headers | dict(map(read_header, options.set))
    # Each seed is played twice, once from each seat.
    duels = [
        Duel(game, pairing, seconds, options.seed + n // 2, n % 2 == 1, headers, released)
        for n in range(games)
    ]
    scores = []
    with closing(Jobs(options.jobs)) as jobs:
        for score in jobs.map(play, duels):
            scores.append(score)
            if options.save:
                name = f"{game}-{pairing}-{len(scores)}-{score.points:g}.game"
                (options.save / name).write_text(score.record, "utf-8")
    points = [score.points for score in scores]
    share, target = sum(points) / games, TARGETS[pairing][table.has_die]
    low, high = interval(sum(points), games)
    cells = (
        game,
        pairing.replace("-", " against "),
        "-".join(str(points.count(each)) for each in (1, 0.5, 0)),
        f"{share:.0%}",
        f"{low:.0%} to {high:.0%}",
        f"{target:.0%}" + ("" if share >= target else " (missed)"),
        f"{1000 * seconds:g}" if timed else "",
        f"{pace(scores, 0)}, {pace(scores, 1)}",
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
    parser.add_argument("--seed", type=int, default=0, help="of the first two games")
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE")
    parser.add_argument("--jobs", type=positive, default=os.cpu_count() or 1)
    parser.add_argument("--save", type=Path, metavar="DIR", help="a folder for the records")
    options = parser.parse_args()
    if options.save:
        options.save.mkdir(parents=True, exist_ok=True)
    results = "won-drawn-lost | points | 95% interval | target"
    print(f"| game | pairing | {results} | ms allowed | ms used |")
    print("| --- " * 8 + "|")
    with suppress(KeyboardInterrupt), TemporaryDirectory() as released:
        unpack(Path(released))
        for game in options.game or TABLES:
            for pairing in options.pairing or TARGETS:
                print(measure(game, pairing, options, Path(released)), flush=True)


if __name__ == "__main__":
    main()
