"""Random play (list the legal actions, pick one, apply it) beside python-chess doing the same.

Both sides test for the end of the game at each step, and neither checks a listed action again.
Both put every legal action into a list, and pick from it uniformly.

They take turns in short bursts, so a busy machine slows them alike.
"""

import argparse
import time
from collections.abc import Iterator
from random import Random

import chess

import rules
from rules.core.view import View
from scripts.benchmarks.strength import TABLES

LONGEST = 1000  # actions in one game
BURST = 0.1  # seconds
WARM_UP = 2.0  # seconds for each that are not counted, while its caches fill


def chess_play(rng: Random) -> Iterator[None]:
    while True:
        board = chess.Board()
        while board.ply() < LONGEST and not board.is_game_over():
            board.push(rng.choice(list(board.legal_moves)))
            yield


def our_play(key: str, rng: Random) -> Iterator[None]:
    match = rules.new_match(key, **TABLES[key].headers)
    game = View(match).game
    while True:
        state = match._state
        for _ in range(LONGEST):
            actions = list(game.actions(state))  # none, once the game is over
            if not actions:
                break
            state, _ = game.apply_unchecked(state, rng.choice(actions))
            yield


def rates(players: list[Iterator[None]], seconds: float) -> list[float]:
    """The actions that each plays in a second of processor time."""
    actions, spent = [0] * len(players), [0.0] * len(players)
    while min(spent) < seconds:
        for index, player in enumerate(players):
            began = time.process_time()
            while time.process_time() - began < BURST:
                for _ in range(50):
                    next(player)
                actions[index] += 50
            spent[index] += time.process_time() - began
    return [count / taken for count, taken in zip(actions, spent, strict=True)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=TABLES, action="append", help="by default, all")
    parser.add_argument("--seconds", type=float, default=3.0, help="for each game, and for chess")
    options = parser.parse_args()
    print("| game | actions a second | python-chess | ratio |")
    print("| --- " * 4 + "|")
    for key in options.game or TABLES:
        players = [our_play(key, Random(1)), chess_play(Random(1))]
        rates(players, WARM_UP)
        ours, peer = rates(players, max(options.seconds, BURST))
        missed = " (missed)" * (ours < peer)
        print(f"| {key} | {ours:,.0f} | {peer:,.0f} | {ours / peer:.2f}x{missed} |", flush=True)


if __name__ == "__main__":
    main()
