"""Random play (list the legal actions, pick one, apply it) beside python-chess doing the same.

Both sides test for the end of the game at each step, and neither checks a listed action again.
The pick is uniform, from what the rules return. Where that is a sequence, it is used as it comes:
Phasic's finds and counts every legal action, as sets of cells, but makes an object only of the one
picked. Anything else goes into a list first, python-chess's moves included, which can be neither
counted nor indexed without making them all. The last column makes a list of our actions always.

They take turns in short bursts, so a busy machine slows them alike.
"""

import argparse
import time
from collections.abc import Iterator, Sequence
from random import Random

import chess

import rules
from rules.core.view import View
from scripts.benchmarks.strength import TABLES

TARGETS = {"phasic": 1.0, "coasters": 1.0, "gathering": 0.5, "wheel": 0.5}
LONGEST = 1000  # actions in one game
BURST = 0.1  # seconds


def chess_play(rng: Random) -> Iterator[None]:
    while True:
        board = chess.Board()
        while board.ply() < LONGEST and not board.is_game_over():
            board.push(rng.choice(list(board.legal_moves)))
            yield


def our_play(key: str, rng: Random, *, always_list: bool = False) -> Iterator[None]:
    match = rules.new_match(key, **TABLES[key].headers)
    game = View(match).game
    while True:
        state = match._state
        for _ in range(LONGEST):
            actions = game.actions(state)  # none, once the game is over
            if always_list or not isinstance(actions, Sequence):
                actions = list(actions)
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
    parser.add_argument("--game", choices=TARGETS, action="append", help="by default, all")
    parser.add_argument("--seconds", type=float, default=3.0, help="for each game, and for chess")
    options = parser.parse_args()
    print(
        "| game | actions a second | python-chess | ratio | target | ratio with every action made |"
    )
    print("| --- " * 6 + "|")
    for key in options.game or TARGETS:
        listing = our_play(key, Random(1), always_list=True)
        players = [our_play(key, Random(1)), chess_play(Random(1)), listing]
        ours, peer, listed = rates(players, max(options.seconds, BURST))
        target = f"{TARGETS[key]:g}x" + ("" if ours / peer >= TARGETS[key] else " (missed)")
        figures = f"{ours:,.0f} | {peer:,.0f} | {ours / peer:.2f}x"
        print(f"| {key} | {figures} | {target} | {listed / peer:.2f}x |", flush=True)


if __name__ == "__main__":
    main()
