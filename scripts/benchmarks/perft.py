"""`oddboard perft` from Phasic Chess's start, beside python-chess counting chess the same way."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

import chess


def _chess_perft(board: chess.Board, depth: int) -> int:
    if depth == 1:
        return board.legal_moves.count()
    total = 0
    for move in board.legal_moves:
        board.push(move)
        total += _chess_perft(board, depth - 1)
        board.pop()
    return total


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        record = Path(folder, "start.game")
        record.write_text("game = phasic\n")
        began = time.perf_counter()
        count = subprocess.check_output([sys.executable, "-m", "viewer", "perft", record, "3"])
    print(f"Phasic perft 3: {int(count):,} in {time.perf_counter() - began:.1f} s, whole process")
    began = time.perf_counter()
    baseline = _chess_perft(chess.Board(), 5)
    print(f"python-chess perft 5: {baseline:,} in {time.perf_counter() - began:.1f} s")


if __name__ == "__main__":
    main()
