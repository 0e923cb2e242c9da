"""A mined puzzle as a lesson, with words that come from its position and its solution."""

from dataclasses import replace
from itertools import islice
from typing import Any

from rules.lessons.attempt import Attempt
from rules.lessons.lesson import Lesson
from rules.lessons.reader import FORMAT, read_lesson
from rules.lessons.sections import SETUP, STEP, write_section
from rules.lessons.walkthrough import Walkthrough
from rules.puzzles.bank import style_of
from rules.puzzles.puzzle import Puzzle
from rules.puzzles.style import FirstTurn, Idea

_MOST_IDEAS = 2


def bare_lesson(puzzle: Puzzle) -> Lesson:
    """The puzzle with only the words of its aim."""
    aim, n = style_of(puzzle.game).aims[puzzle.aim], puzzle.number
    head = {"format": FORMAT, "game": puzzle.game, "title": aim.title.format(n=n)}
    step = {
        "seat": puzzle.seat,
        "say": aim.ask.format(n=n),
        "goal": aim.goal.format(n=n),
        "within": aim.within,
        "lasting": aim.lasting,
        "solution": puzzle.solution,
        "reply": puzzle.chance,
        "defence": puzzle.defence,
    }
    parts = [
        write_section("", [*head.items(), ("grade", puzzle.grade)]),
        write_section(SETUP, [("", header) for header in puzzle.headers]),
        write_section(STEP, [*step.items(), *(("miss", miss) for miss in aim.misses)]),
    ]
    return read_lesson("\n".join(parts), puzzle.key, f"{puzzle.game} puzzle {puzzle.key}")


def as_lesson(puzzle: Puzzle) -> Lesson:
    lesson = bare_lesson(puzzle)
    (step,), attempt = lesson.steps, Walkthrough(lesson).attempt(0)
    assert attempt and step.task
    chance = [it.action for it in step.task.replies]
    briefing = style_of(puzzle.game).briefing(attempt.state, chance)
    for action, _ in step.task.solution:
        while not attempt.is_learners_turn and (fixed := attempt.scripted()):
            attempt = attempt.after(fixed)
        attempt = attempt.after(action)
    hints = tuple(dict.fromkeys(idea.hint for idea in ideas_of(attempt)))
    task = replace(step.task, hints=hints, praise=story_of(attempt))
    return replace(lesson, steps=(replace(step, text=f"{briefing} {step.text}", task=task),))


def story_of(attempt: Attempt) -> str:
    """What a try that met the goal did, which need not be what the bank's solution does."""
    return " ".join(idea.story for idea in ideas_of(attempt))


def ideas_of(attempt: Attempt) -> list[Idea]:
    ideas = style_of(attempt.exercise.game.key).ideas(first_turn(attempt))
    return list(islice(ideas, _MOST_IDEAS))


def first_turn(attempt: Attempt) -> FirstTurn[Any]:
    game, task, seat = attempt.exercise.game, attempt.exercise.task, attempt.exercise.seat
    again = Attempt.begin(game, task, seat, attempt.exercise.start)
    for action in attempt.line:
        again = again.after(action)
        if again.turns_left < task.turns:
            break
    return FirstTurn(attempt.exercise.start, again.state, again.own, again.events)
