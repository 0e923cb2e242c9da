"""`oddboard analyse`."""

import json

import pytest

import rules
from rules import OddboardError
from tests.rules.analysis.reviews import CROWDED
from tests.viewer.cli.test_cli import oddboard
from viewer.cli.analyse import analyse


def test_the_contract_and_the_annotated_record(tmp_path):
    out = tmp_path / "out.game"
    done = oddboard(
        "analyse", str(CROWDED / "skewer.game"), "--seconds", "0", "-o", str(out), "--json"
    )
    answer = json.loads(done.stdout)
    assert done.stderr == ""
    assert [sum(it) for it in answer["chances"]] == pytest.approx([1] * 33)
    assert max(it[0] for it in answer["chances"][21:]) < 0.01
    (mistake,) = answer["mistakes"]
    assert mistake.keys() == {"step", "seat", "mark", "better", "reason"}
    assert (mistake["step"], mistake["seat"], mistake["mark"]) == (21, 1, "??")
    match = rules.load(out)
    match.go_to(21)
    assert (match.annotation.mark, match.annotation.note) == ("??", mistake["reason"])
    match.undo()
    assert [*map(str, match.continuations())] == ["move f2 f3", mistake["better"][0]]


@pytest.mark.parametrize(
    ("record", "seats", "last"),
    [
        ("game = gathering", [2], [0.5, 0.5]),
        ("game = phasic\nresign 1", [2, 2], [0, 1]),
        ("game = wheel\ndeal cat\njoin", [2, 2, 3], None),
        ((CROWDED.parents[1] / "rules/formats/already-mate.game").read_text(), [2], [1, 0]),
    ],
    ids=["empty", "resigned", "joined", "over"],
)
def test_every_step_has_chances(record, seats, last, tmp_path, capsys):
    (tmp_path / "a.game").write_text(record)
    analyse(str(tmp_path / "a.game"), 0, as_json=True)
    chances = json.loads(capsys.readouterr().out)["chances"]
    assert [*map(len, chances)] == seats
    assert [*map(sum, chances)] == pytest.approx([1] * len(seats))
    assert last in (None, chances[-1])


@pytest.mark.parametrize(
    ("seconds", "name", "cause"),
    [(-1, None, "--seconds"), (float("nan"), None, "--seconds"), (0, "a.png", "must end in .game"),
     (0, "missing/a.game", "missing")],
)  # fmt: skip
def test_a_mistake_is_refused_before_any_work(seconds, name, cause, tmp_path):
    with pytest.raises(OddboardError, match=cause):
        analyse(str(CROWDED / "skewer.game"), seconds, name and tmp_path / name)
    assert not [*tmp_path.glob("a.*")]
