"""Users' bots, in a simulation and at the table."""

import json
import time
from contextlib import closing
from pathlib import Path

import pytest

import rules
from rules.ai.bot_file import BotFailed
from rules.coach.showcases import seated
from rules.core import View
from rules.core.seating import rematch, seat_bot
from tests.viewer import looking
from tests.viewer.cli.test_cli import oddboard
from viewer import bot_runner
from viewer.bot_runner import BotRunner
from viewer.cli.seats import read_seats

FIRST = "def choose(turn):\n    return turn.actions[0]\n"
CHATTY = """import os, random
calls = []
def choose(turn):
    print("hmm")
    os.write(1, b"hmm\\n")
    calls.append(random.randrange(1000))
    return str(turn.actions[sum(calls) % len(turn.actions)]).upper()
"""


@pytest.fixture
def bot(tmp_path):
    def write(source, name="My bot.py"):
        (tmp_path / name).write_text(source)
        return tmp_path / name

    return write


def test_each_failure_has_its_cause(bot, monkeypatch):
    causes = {
        "return turn.actions[999]": ", line 2: IndexError: list index out of range",
        "raise ValueError('one\\ntwo')": ", line 2: ValueError: one two",
        "raise SystemExit": ", line 2: it exited instead of answering",
        "pass": " answered None, not one of turn.actions or its text",
        "return 'resign 1'": " answered 'resign 1': ",
        "return 'enter queen Aa1 red'": " answered 'enter queen Aa1 red': ",
        "pass\ndel choose": " has no function choose(turn)",
        "import os; os._exit(3)": " ended its process instead of answering",
        "while True: pass": " gave no answer in 0.2 s",
    }
    with closing(BotRunner(bot(""))) as runner:
        for body, cause in causes.items():
            monkeypatch.setattr(bot_runner, "SECONDS", 0.2 if "while" in body else 60)
            bot(f"def choose(turn):\n    {body}")
            with pytest.raises(BotFailed) as failure:
                runner.wait_for(runner.ask(rules.new_match("phasic")))
            assert str(failure.value).startswith(f"My bot.py{cause}")


def test_seats_checks_a_file_without_running_it(bot):
    path = bot("raise SystemExit")
    assert read_seats(f"Easy hard, {path}") == ["easy", "hard", path]
    for name, cause in [
        (bot("\ndef choose(turn)", "a.py"), "a.py, line 2: expected ':'"),
        (bot(FIRST, "a" * 40 + ".py"), "limit of 40"),
        (path.with_name("gone.py"), "cannot read"),
    ]:
        with pytest.raises(rules.OddboardError, match=cause):
            read_seats(f"easy,{name}")


def test_a_simulation_alternates_repeats_and_keeps_prints_apart(bot, tmp_path):
    records = []
    for jobs in "12":
        flags = f"--set rounds=2 --games 4 --seed 4 --alternate --json --jobs {jobs} --save"
        seats = f"{bot(CHATTY)},easy"
        run = oddboard("simulate", "coasters", "--seats", seats, *flags.split(), tmp_path / jobs)
        assert (run.returncode, {*run.stderr.replace("hmm", "")}) == (0, {"\n"})
        records.append([path.read_text() for path in sorted((tmp_path / jobs).iterdir())])
    assert records[0] == records[1]
    views = [View(rules.loads(record)) for record in records[0]]
    assert [view.player(1).kind for view in views] == ["My bot.py", "easy"] * 2
    winners = [view.player(seat).kind for view in views for seat in view.match.outcome.winners]
    assert json.loads(run.stdout)["wins"] == [winners.count("My bot.py"), winners.count("easy")]


def test_a_simulation_keeps_the_game_in_which_a_bot_failed(bot):
    run = oddboard("simulate", "phasic", "--seats", f"random,{bot('1 / 0')}", "--jobs", 1)
    cause, _, path = run.stderr.partition("; game 1 is kept as ")
    assert (run.returncode, run.stdout) == (2, "")
    assert cause == "oddboard: My bot.py, line 1: ZeroDivisionError: division by zero"
    assert rules.load(Path(path.removesuffix("\n"))).step == 1


def wait_for_a_person(app, hands):
    while app.table.session.is_automatic:
        hands.tick(0 if app.shell.notices else 0.25)
        time.sleep(0.01)


def test_at_the_table_a_failed_bot_can_be_mended_and_seated_again(app, hands, bot, capsys):
    match = rules.new_match("phasic")
    seat_bot(match, 1, bot("def choose(turn):\n    return turn.actoins[0]"))
    app.play(rematch(match))
    match = app.table.match
    wait_for_a_person(app, hands)
    assert "My bot.py, line 2: AttributeError" in looking.notice(app)
    assert capsys.readouterr().err.count("\n") == 1
    assert (match.step, match.name(1), app.table.session.seat) == (0, "My bot.py", 1)
    bot(FIRST)
    app.shell.notices.clear()
    hands.use(("kind", 1))
    hands.click(looking.control(app, ("plays", "My bot.py")))
    wait_for_a_person(app, hands)
    assert match.step == 1 and "seat1 = My bot.py" in rules.dumps(match)


def test_opening_a_record_never_runs_its_bot(app, hands, bot, tmp_path, monkeypatch):
    path = bot(f"open('ran', 'w')\n{FIRST}", "a.py")
    monkeypatch.chdir(tmp_path)
    match = rules.new_match("phasic")
    seat_bot(match, 1, path)
    record = rules.dumps(match)
    app.play(rules.loads(record))
    wait_for_a_person(app, hands)
    assert "a.py runs only when it is named on the command line" in looking.notice(app)
    assert not (tmp_path / "ran").exists() and "name1 = a.py" in rules.dumps(app.table.match)
    assert View(seated(rules.loads(record), None)).player(1).kind == "medium"  # in a demo
