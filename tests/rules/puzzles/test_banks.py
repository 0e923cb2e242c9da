"""The banks of mined puzzles. `python -m scripts.puzzles prove` proves every one."""

import re
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

import rules
from rules.lessons.attempt import Attempt, Verdict
from rules.lessons.lesson import GRADES
from rules.lessons.search import Search
from rules.lessons.validation import check
from rules.lessons.walkthrough import Walkthrough
from rules.puzzles.bank import bank, read_bank, style_of, write_bank
from rules.puzzles.training import Standing, next_puzzle
from rules.puzzles.wording import as_lesson, bare_lesson, story_of
from rules.registry import MANIFESTS
from scripts.puzzles import coasters
from scripts.puzzles.miner import Miner
from tests.test_docs import ROOT

every_game = pytest.mark.parametrize("game", rules.games())


def sample(game, each):
    by_aim = ([it for it in bank(game) if it.aim == aim] for aim in style_of(game).aims)
    return [it for puzzles in by_aim for it in Random(18).sample(puzzles, each)]


@every_game
def test_a_bank_is_large_and_varied_and_the_manual_counts_it(game):
    puzzles = bank(game)
    assert len({it.headers for it in puzzles}) == len({it.key for it in puzzles}) == len(puzzles)
    assert len(puzzles) >= 100
    grades = Counter(it.grade for it in puzzles)
    assert min(grades[grade] for grade in GRADES) >= 15
    row = " | ".join(str(count) for count in (len(puzzles), *(grades[it] for it in GRADES)))
    assert f"| {game.title()} | {row} |" in (ROOT / "docs/players/learning.md").read_text()
    assert read_bank(game, write_bank(puzzles)) == puzzles


@every_game
def test_a_seeded_sample_is_proved_and_none_has_a_shorter_way(game):
    for puzzle in sample(game, 3):
        walkthrough = check(as_lesson(puzzle))
        start, solved = walkthrough.attempt(0), walkthrough.solved(0)
        assert solved.verdict is Verdict.MET
        assert story_of(solved.attempt) == start.exercise.task.praise
        assert start.turns_left == 1 or not Search(start).is_forced(start._replace(turns_left=1))


@every_game
def test_the_words_are_whole_and_name_no_place_beforehand(game):
    for puzzle in bank(game):
        lesson = as_lesson(puzzle)
        (step,), state = lesson.steps, Walkthrough(lesson).attempt(0).state
        told = " ".join([lesson.title, step.text, *step.task.hints])
        assert {*re.findall(r"[\w-]+", told)}.isdisjoint(lesson.game.places(state)), told
        assert step.task.hints and step.task.praise.endswith(".")
        assert max(len(step.text), len(step.task.praise)) <= 220


@pytest.mark.parametrize("game", ["phasic", "gathering", "wheel"])
def test_the_search_drops_no_action_that_wins_at_once(game):
    wins = 0
    for puzzle in (it for it in bank(game) if it.aim in ("mate", "finish", "strike")):
        lesson = bare_lesson(puzzle)
        task = replace(lesson.steps[0].task, lasting=False)
        start = Attempt.begin(lesson.game, task, puzzle.seat, Walkthrough(lesson).attempt(0).state)
        winning = {it for it in start.choices() if start.after(it).verdict is Verdict.MET}
        assert winning <= {*MANIFESTS[game].syllabus().worth_trying(start, start.choices())}
        wins += len(winning)
    assert wins >= 2


def test_the_miner_makes_puzzles_that_can_be_proved():
    miner = Miner("coasters", coasters.MINE, ())
    miner.play(0)
    assert len(miner.found) > 1
    assert all(check(as_lesson(it)).solved(0).verdict is Verdict.MET for it in miner.found)


def train(puzzles, standing, count, solves):
    served = []
    for _ in range(count):
        served.append(puzzle := next_puzzle(puzzles, standing))
        standing = standing.after(puzzle, solves(puzzle))
    return standing, served


@every_game
@pytest.mark.parametrize("skill", [3.5, 5.5])
def test_the_level_settles_near_what_the_learner_can_solve(game, skill):
    standing, served = train(bank(game), Standing(), 30, lambda it: it.difficulty < skill)
    assert abs(standing.level - skill) < 1.5
    assert len({it.aim for it in served}) > 1


def test_a_bank_that_runs_out_brings_back_the_missed_and_then_the_oldest():
    puzzles = bank("coasters")
    keys = tuple(it.key for it in puzzles)
    standing = Standing(4, ("from a later release", *keys), keys[3:5])
    standing, served = train(puzzles, standing, 50, lambda it: True)
    assert {it.key for it in served[:2]} == {*keys[3:5]}
    assert len({*served}) == 50
    assert standing.solved(puzzles) == len(puzzles)
