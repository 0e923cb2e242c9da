"""A name is text, whatever it looks like: in a record, and on a terminal."""

import sys

import pytest

import rules
from viewer.cli.main import main

AS_TYPED = [
    *("<Bob>", "a;b", "[bold]x[/]", "{0} %s $x \\n", ":smile:", "x = y", "12. end"),
    *('"Q"', "“Q”", "O'Neil", 'say "hi"; bye', '"'),
    *("Ирина", "李", "שרה", "می\u200cرود", "👩\u200d🚀"),
]
NAMES = {name: name for name in AS_TYPED} | {
    "\x1b[31mred\x07": "�[31mred�",
    "\x9b2J\x00\x7f": "�2J��",
    "a\nseat1 = hard\r\tb": "a seat1 = hard b",
    "\u202eboB\u2066": "�boB�",  # these would reorder the rest of the line
    "caf\udce9": "caf�",  # what a command line makes of bytes that it cannot decode
}

pytestmark = pytest.mark.parametrize(("typed", "shown"), NAMES.items(), ids=ascii)


@pytest.fixture
def oddboard(monkeypatch, capsys):
    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["oddboard", *map(str, arguments)])
        with pytest.raises(SystemExit) as ending:
            main()
        return ending.value.code or 0, *capsys.readouterr()

    return run


def test_in_a_record_and_its_replay(typed, shown, oddboard, tmp_path):
    match, path = rules.new_match("phasic", name1=typed), tmp_path / "a.game"
    match.play("enter king Aa1 red")
    rules.save(match, path)
    assert rules.load(path).name(1) == shown
    status, out, _ = oddboard("replay", path)
    story = [f"Phasic Chess: {shown} and Black", f"1. {shown} enters a red king on Aa1."]
    assert (status, out.splitlines()[:2]) == (0, story)


def test_in_a_simulation(typed, shown, oddboard):
    briefly = "--games", 1, "--jobs", 1, "--max-actions", 1
    status, out, _ = oddboard(
        "simulate", "phasic", "--seats", "random,random", "--set", f"name2={typed}", *briefly
    )
    assert status == 0
    assert f"\n2. {shown} (random) " in out


def test_in_a_mistake(typed, shown, oddboard):
    status, out, error = oddboard("simulate", typed, "--seats", "random,random")
    assert (status, out, error.count("\n")) == (2, "", 1)
    quoted = "a�seat1 = hard��b" if "\n" in typed else shown  # only a name's spaces are tidied
    assert error.startswith(f"oddboard: '{quoted}' is not a game")
