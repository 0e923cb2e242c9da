"""The `.lesson` format. Reading a lesson plays none of its steps: `validation` does that."""

import copyreg
import math
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial, reduce
from operator import and_

from rules.core import Action, AnyGame, BadRecord, BadSetup, Words
from rules.core.headers import check_format, find_game
from rules.core.options import one_of, read_flag, read_number
from rules.core.text import printable, tidy, whole_number, words
from rules.formats.record_reader import read_record
from rules.lessons.conditions import Condition, Test, read_condition, read_test
from rules.lessons.lesson import (
    GRADES,
    Answer,
    Lesson,
    LessonStep,
    Mistake,
    Picture,
    Pointer,
    Script,
    Task,
    Written,
)
from rules.lessons.sections import SETUP, BadLesson, Entry, Section, error_at, errors_at, split
from rules.registry import GAMES, MANIFESTS

FORMAT = 1
MOST_CHARACTERS = 100_000
MOST_STEPS = 100
MOST_TURNS = 5
LESSON_WORK, PUZZLE_WORK = 20_000, 200_000

_HEAD_KEYS = ("format", "game", "title", "topics", "grade")
_STEP_KEYS = ("say", "show", "draw", "view", "seat", "before", "carry", "goal")
_TASK_KEYS = (
    *("within", "lasting", "solution", "reply", "defence"),
    *("hint", "miss", "mistake", "done", "reveal", "also", "wrong"),
)
_UNITS = {"turn": "turns", "turns": "turns", "action": "actions", "actions": "actions"}


def read_lesson(text: str, key: str = "lesson", source: str = "") -> Lesson:
    """Raises `BadLesson`."""
    with errors_in(source):
        if len(text) > MOST_CHARACTERS:
            raise BadLesson(f"the lesson is past the limit of {MOST_CHARACTERS:,} characters")
        head, *sections = split(text)
        # The format comes first: a later one may have keys that this release lacks.
        head.read("format", partial(check_format, latest=FORMAT), None)
        head.allow(_HEAD_KEYS)
        game = head.required("game").read(partial(find_game, games=GAMES))
        title = head.required("title").value
        grade = head.read("grade", lambda text: one_of(text, GRADES), "")
        topics = tuple(words(head.read("topics", str, "")))
        steps = tuple(_read_steps(sections, game, PUZZLE_WORK if grade else LESSON_WORK))
        return Lesson(key, source, game, title, topics, grade, steps)


@contextmanager
def errors_in(source: str) -> Iterator[None]:
    """Prefix any error with the file's name."""
    try:
        yield
    except (BadLesson, BadRecord) as error:
        raise BadLesson(f"{printable(source)}: {error}" if source else str(error)) from None


def _read_steps(sections: list[Section], game: AnyGame, work: int) -> Iterator[LessonStep]:
    if not sections or sections[-1].name == SETUP:
        raise error_at(sections[-1].line if sections else 1, "a [step] must follow")
    setup: str | None = f"game = {game.key}"
    seat, count = 1, 0
    for section, following in zip(sections, [*sections[1:], None], strict=True):
        if section.name == SETUP:
            if following and following.name == SETUP:
                raise error_at(section.line, "a [step] must follow")
            setup = read_setup(section, game)
            continue
        if (count := count + 1) > MOST_STEPS:
            raise error_at(section.line, f"the lesson is past the limit of {MOST_STEPS} steps")
        section.allow(_STEP_KEYS + _TASK_KEYS)
        seat = section.read("seat", partial(read_number, least=1), seat)
        view = section.only("view")
        yield LessonStep(
            line=section.line,
            setup=setup,
            seat=seat,
            before=_read_script(section.each("before"), game),
            text=section.required("say").value,
            pointers=tuple(_read_pointers(section.each("show"))),
            pictures=_pictures(section.each("draw")),
            carries_on=section.read("carry", read_flag, False),
            view=view.value.lower() if view else "",
            view_line=view.line if view else section.line,
            task=_read_task(section, game, work),
        )
        setup = None


def read_setup(section: Section, game: AnyGame) -> str:
    """The set-up as a record, padded so that its errors give the lesson's line numbers."""
    rows = {section.line: f"game = {game.key}"}
    for entry in section.entries:
        rows[entry.line] = f"{entry.key} = {entry.value}" if entry.key else entry.value
    record = "\n".join(rows.get(line, "") for line in range(section.line, max(rows) + 1))
    read_record(record, GAMES, first_line=section.line)
    return record


def _read_task(section: Section, game: AnyGame, work: int) -> Task | None:
    goals, solution = section.each("goal"), section.each("solution")
    if not goals:
        for entry in section.entries:
            if entry.key in _TASK_KEYS:
                raise error_at(entry.line, f"'{entry.key}' belongs in a step that has a goal")
        return None
    if not solution:
        raise error_at(goals[0].line, "a goal needs a line 'solution = ...'")
    condition = partial(read_condition, game=game, tests=MANIFESTS[game.key].syllabus())

    def read_answer(text: str) -> Answer:
        when, arrow, words = text.partition("->")
        return Answer(condition(when), words.strip()) if arrow else Answer(Condition(), text)

    lasting = section.read("lasting", read_flag, False)
    turns, actions = section.read("within", _read_within, (1.0, math.inf if lasting else 1))
    return Task(
        line=goals[0].line,
        goal=reduce(and_, (goal.read(condition) for goal in goals)),
        turns=turns,
        actions=actions,
        lasting=lasting,
        solution=_read_script(solution, game),
        replies=_read_script(section.each("reply"), game),
        defence=_read_script(section.each("defence"), game),
        hints=tuple(entry.value for entry in section.each("hint")),
        answers=tuple(entry.read(read_answer) for entry in section.each("miss")),
        mistakes=tuple(_read_mistake(entry, game) for entry in section.each("mistake")),
        praise=section.read("done", str, ""),
        revealed=_pictures(section.each("reveal")),
        other_solutions=tuple(_read_script([entry], game) for entry in section.each("also")),
        wrong_tries=tuple(_read_script([entry], game) for entry in section.each("wrong")),
        work=work,
    )


def _read_within(text: str) -> tuple[float, float]:
    left, limits = Words(text), {"turns": 1, "actions": math.inf}
    while left:
        count = left.take("a count", whole_number)
        limits[left.choose("a unit", _UNITS)] = count
        left.skip("and")
    if min(limits.values()) < 1 or limits["turns"] > MOST_TURNS:
        raise BadSetup(f"a step allows at least 1 action, and 1 to {MOST_TURNS} turns")
    return limits["turns"], limits["actions"]


def _read_script(entries: list[Entry], game: AnyGame) -> Script:
    return tuple(
        Written(action, entry.line)
        for entry in entries
        for action in entry.read(partial(_read_actions, game=game))
    )


def _read_actions(text: str, game: AnyGame) -> tuple[Action, ...]:
    return tuple(game.parse(part) for part in text.split("/"))


def _read_mistake(entry: Entry, game: AnyGame) -> Mistake:
    actions, _, text = entry.value.partition("->")
    if not text.strip():
        raise error_at(entry.line, "a mistake is written 'ACTIONS -> words'")
    own, then, sequel = actions.lower().partition(" then ")
    with errors_at(entry.line):
        later = _read_actions(sequel, game) if then else ()
        return Mistake(_read_actions(own, game), later, text.strip(), entry.line)


def _pictures(entries: list[Entry]) -> tuple[Picture, ...]:
    return tuple(Picture(entry.value, entry.line) for entry in entries)


def _read_pointers(entries: list[Entry]) -> Iterator[Pointer]:
    for entry in entries:
        for route in entry.value.split(","):
            yield Pointer(tuple(tidy(name).lower() for name in route.split(">")), entry.line)


def _reread(text: str, game: AnyGame) -> Test:
    return read_test(text, game, MANIFESTS[game.key].syllabus())


# A test holds closures, so it travels to a worker process as its text.
copyreg.pickle(Test, lambda test: (_reread, (test.text, test.game)))
