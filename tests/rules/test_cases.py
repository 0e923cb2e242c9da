"""The worked cases: each record's last `replay --json` line stands in the file beside it."""

import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

import rules
from viewer.cli.main import app

CASES = Path(__file__).parent / "cases"
RECORDS = [path for game in rules.games() for path in sorted((CASES / game).glob("*.game"))]


@pytest.mark.parametrize("record", RECORDS, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_case(record):
    result = CliRunner().invoke(app, ["replay", str(record), "--json"], catch_exceptions=False)
    steps = [json.loads(line) for line in result.stdout.splitlines()]
    expected = json.loads(record.with_suffix(".json").read_text())
    for key in ("actions", "interrupts"):
        expected[key].sort()
    assert {key: steps[-1][key] for key in expected} == expected
    assert [step["step"] for step in steps] == list(range(len(steps)))


def test_every_game_has_cases():
    assert {path.parent.name for path in RECORDS} == set(rules.games())
