"""The `hard` of the released commit, as a `Planner`. It runs its own code, in its own process."""

import json
import shutil
import subprocess
import sys
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from rules import Match
from rules.core import Action, AnyGame

COMMIT = "d019c2e"


def unpack(folder: Path) -> None:
    archive = folder / "rules.zip"
    subprocess.run(["git", "archive", "-o", archive, COMMIT, "rules"], check=True)
    shutil.unpack_archive(archive, folder)
    shutil.copy(Path(__file__).with_name("released_worker.py"), folder)


class ReleasedPlanner:
    def __init__(
        self, folder: Path, match: Match, headers: Mapping[str, str], seconds: float
    ) -> None:
        self._match, self._allowed, self._told = match, seconds, 0
        self.seconds = 0.0  # the processor time that it has taken
        command = [sys.executable, folder / "released_worker.py", match.game, json.dumps(headers)]
        pipe = subprocess.PIPE
        self._worker = subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True)

    def __call__(self, game: AnyGame, state: Any, seed: int) -> tuple[Action, ...]:
        match, worker = self._match, self._worker
        assert worker.stdin and worker.stdout
        played = [str(match._node_at(step + 1).action) for step in range(self._told, match.step)]
        self._told = match.step
        print(json.dumps([played, seed, self._allowed]), file=worker.stdin, flush=True)
        actions, seconds = json.loads(worker.stdout.readline())
        self.seconds += seconds
        return tuple(map(match._read, actions))

    def close(self) -> None:
        self._worker.communicate()
