"""The trainer, at the table."""

import json
import shutil

import pytest

import rules
from rules.puzzles.bank import bank
from rules.puzzles.training import Standing, next_puzzle
from rules.puzzles.wording import as_lesson
from tests.test_docs import ROOT
from tests.viewer import looking
from tests.viewer.modes.lesson.learner import take
from viewer.modes.lesson import launch
from viewer.storage.progress import Progress, progress_file, read_progress, write_progress


@pytest.mark.parametrize("game", rules.games())
def test_a_puzzle_is_solved_by_clicks_and_the_next_is_served(app, hands, game):
    write_progress(Progress().with_standing(game, before := Standing(level=5)))
    app.show_menu()
    hands.use(("game", game))
    hands.use("Puzzles")
    take(hands, as_lesson(puzzle := next_puzzle(bank(game), before)))
    standing = read_progress().standing(game)
    assert standing.level > 5 and standing.seen == (puzzle.key,)
    hands.use("Onward")
    assert as_lesson(next_puzzle(bank(game), standing)).steps[0].text in looking.words(app)


def test_a_hint_or_a_skip_counts_once_as_a_miss_and_old_progress_is_kept(app, hands):
    write_progress(Progress())
    shutil.copy(ROOT / "tests/fixtures/format1/progress.json", progress_file())
    done = read_progress().done
    app.show_menu()
    launch.open_course(app, "coasters")
    for button in "Train", "Hint", "Hint", "Onward", "Onward":
        hands.use(button)
    standing = read_progress().standing("coasters")
    assert (len(standing.missed), standing.seen) == (2, standing.missed)
    assert standing.level < Standing().level
    assert read_progress().done == done != {}


def test_the_end_of_the_bank_is_told_and_play_goes_on(app, hands):
    keys = tuple(it.key for it in bank("coasters"))
    write_progress(Progress().with_standing("coasters", Standing(2, keys[1:], keys[40:41])))
    launch.open_trainer(app, "coasters")
    hands.use("Onward")
    assert "met every puzzle" in looking.notice(app)
    assert ", again" in looking.words(app)


@pytest.mark.parametrize(
    "damage", [3, {"wheel": {}}, {"wheel": {"level": 99, "seen": [], "missed": []}}]
)
def test_a_damaged_level_is_set_aside(app, damage):
    write_progress(Progress())
    progress_file().write_text(json.dumps({"puzzles": damage}))
    launch.open_trainer(app, "wheel")
    assert "set aside" in looking.notice(app)
