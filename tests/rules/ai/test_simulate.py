"""`oddboard simulate`, run as a user runs it."""

import json
import os
import signal
import subprocess
import sys
import time
from functools import partial

import pytest

import rules

COMMAND = [sys.executable, "-m", "viewer", "simulate"]
SHORT = "coasters --seats easy,random --set rounds=3 --seed 4"


def simulate(line, *more):
    return subprocess.run([*COMMAND, *line.split(), *more], capture_output=True, text=True)


def test_the_totals_are_those_of_the_records_whatever_the_jobs(tmp_path):
    records = []
    for jobs in "12":
        run = simulate(f"{SHORT} --games 6 --json --jobs {jobs} --save", tmp_path / jobs)
        assert (run.returncode, run.stderr) == (0, "")
        records.append([path.read_text() for path in sorted((tmp_path / jobs).iterdir())])
        winners = [rules.loads(record).outcome.winners for record in records[-1]]
        wins = [sum(seat in each for each in winners) for seat in (1, 2)]
        assert json.loads(run.stdout) == {"games": 6, "wins": wins, "draws": 0, "unfinished": 0}
    assert records[0] == records[1]
    assert len(set(records[0])) == 6


def test_the_table_counts_games_cut_short():
    table = " ".join(simulate(f"{SHORT} --games 3 --jobs 1 --max-actions 2").stdout.split())
    assert "Unfinished 3 100% 44% to 100%" in table
    assert "median 2," in table


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("phasic --seats human,easy", "only computers"),
        ("phasic --seats easy,brutal", "'brutal'"),
        ("phasic --seats easy,easy,easy", "for 2 players"),
        ("coasters --seats easy,easy --set players=4", "4 seats"),
        ("phasic --seats easy,easy --set seat1=human", "seat1"),
        ("phasic --seats easy,easy --games 0", "--games"),
        ("ludo --seats easy,easy", "not a game"),
    ],
)
def test_a_mistake_gets_one_line(line, reason):
    run = simulate(line)
    assert (run.returncode, run.stdout, run.stderr.count("\n")) == (2, "", 1)
    assert reason in run.stderr


@pytest.mark.skipif(os.name != "posix", reason="needs process groups")
@pytest.mark.parametrize("jobs", "12")
def test_ctrl_c_prints_the_results_so_far(tmp_path, jobs):
    line = [*COMMAND, *f"{SHORT} --games 999999 --json --jobs {jobs} --save".split(), tmp_path]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    # A shell's background job inherits an ignored Ctrl-C, and would then never stop.
    listen = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(line, **pipes, start_new_session=True, preexec_fn=listen) as run:
        while run.poll() is None and len(list(tmp_path.glob("*.game"))) < 10:
            time.sleep(0.02)
        os.killpg(run.pid, signal.SIGINT)
        out, errors = run.communicate()
    assert (run.returncode, errors) == (130, b"")
    assert 0 < json.loads(out)["games"] < 999_999


def test_the_heading_names_the_options():
    title, options, *_ = simulate(f"{SHORT} --games 1 --alternate").stdout.splitlines()
    assert title.endswith("seed 4: 1 game, seats alternating")
    assert "rounds=3" in options and "black=false" in options
