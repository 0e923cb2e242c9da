"""`oddboard hint`."""

import json

import pytest

import rules
from rules import OddboardError
from tests.viewer.cli.test_cli import oddboard
from viewer.cli.hint import hint

MATE_IN_ONE = """game = phasic
position = white king Cc3 red, queen Bb3 purple / black king Aa1 orange
"""


@pytest.fixture
def record(tmp_path):
    def write(text):
        (tmp_path / "a.game").write_text(text)
        return str(tmp_path / "a.game")

    return write


def test_json_has_the_actions_and_the_reason(record):
    answer = json.loads(oddboard("hint", record(MATE_IN_ONE), "--json").stdout)
    assert answer.keys() == {"actions", "reason"} and "mates" in answer["reason"]
    assert rules.loads(MATE_IN_ONE + "\n".join(answer["actions"])).outcome.winners == (1,)


def test_the_plain_answer_can_be_added_to_the_record(record, capsys):
    opening = "game = coasters\nroll aim\n"
    hint(record(opening), "Easy")
    match = rules.loads(opening + capsys.readouterr().out)
    assert (match.step, match.to_act) == (3, rules.CHANCE)
    assert match.annotation.note.startswith("That ")


@pytest.mark.parametrize(
    ("text", "level", "cause"),
    [
        ("game = coasters", "hard", "before a roll or a deal"),
        ("game = phasic\nresign 1", "hard", "the game is over"),
        ("game = phasic", "human", "--level: 'human' is not"),
    ],
)
def test_a_mistake_is_named(record, text, level, cause):
    with pytest.raises(OddboardError, match=cause):
        hint(record(text), level)
