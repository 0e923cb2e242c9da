"""The `teach` command. Listing and checking never load the engine.

Every command imports this module, so the lessons' code is imported only where it is used.
"""

import os
import re
import sys
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NamedTuple, TypeAlias

import typer

import rules
from rules.core import OddboardError
from rules.core.text import counted, printable, quote, series
from rules.registry import GAMES
from viewer.cli.play import open_window
from viewer.cli.replay import with_progress

if TYPE_CHECKING:
    from rules.lessons.lesson import Lesson
    from rules.lessons.own_course import OwnCourse
    from rules.lessons.scenario import Scenario
    from viewer.app.app import App

_Loader: TypeAlias = "Callable[[], Lesson | Scenario]"


class _Chosen(NamedTuple):
    """What the arguments name."""

    loaders: list[_Loader]
    game: str | None = None
    course: "OwnCourse | None" = None
    is_one: bool = False


def teach(
    source: Annotated[
        str | None,
        typer.Argument(
            metavar="[GAME|FILE]",
            help="A game, a lesson's or scenario's file, or a folder or zip of lessons.",
        ),
    ] = None,
    lesson: Annotated[
        str | None, typer.Argument(metavar="[LESSON]", help="A name that --list prints.")
    ] = None,
    listing: Annotated[
        bool, typer.Option("--list", help="List lessons, puzzles and scenarios.")
    ] = False,
    checking: Annotated[
        bool, typer.Option("--check", help="Play and prove every solution, with no window.")
    ] = False,
    conditions: Annotated[
        bool, typer.Option("--conditions", help="List what a game's lessons can test for.")
    ] = False,
) -> None:
    """Learn a game from its lessons, puzzles and campaign, or take a teacher's course."""
    chosen = _choose(source, lesson)
    if conditions:
        _list_conditions(chosen)
    if listing:
        for load in chosen.loaders:
            print((found := load()).game.key, printable(found.key), found.title)
    if checking:
        _check(chosen)
    elif listing and chosen.course and chosen.course.faults:
        raise OddboardError(chosen.course.faults[0])
    if not (listing or checking or conditions):
        open_window(_opening(chosen))


def _load(path: Path) -> "Lesson | Scenario":
    from rules.lessons.campaign import is_scenario, load_scenario
    from rules.lessons.course import load_lesson

    return load_scenario(path) if is_scenario(path) else load_lesson(path)


def _shipped(game: str) -> dict[str, _Loader]:
    from rules.lessons.campaign import scenario_files
    from rules.lessons.course import key_of, lesson_files

    return {key_of(it): partial(_load, it) for it in lesson_files(game) + scenario_files(game)}


def _choose(source: str | None, lesson: str | None) -> _Chosen:
    from rules.lessons.own_course import is_course, load_course

    if source is None:
        return _Chosen([load for game in GAMES for load in _shipped(game).values()])
    if (game := source.lower()) in GAMES:
        return _Chosen(_named(game, _shipped(game), lesson), game, is_one=lesson is not None)
    if re.fullmatch(r"\w*", source) and not os.path.lexists(source):
        games = series(rules.games(), "or")
        raise OddboardError(f"{quote(source)} is not a file, nor a game: {games}")
    if is_course(Path(source)):
        course = load_course(Path(source))
        loaders = _named(course.title, {it.key: _given(it) for it in course.lessons}, lesson)
        course = course if lesson is None else replace(course, faults=())
        return _Chosen(loaders, course=course, is_one=lesson is not None)
    if lesson is not None:
        raise OddboardError(f"a file holds one lesson, so {quote(lesson)} is left over")
    # A file that cannot be read is a mistake, not a failed check.
    return _Chosen([_given(_load(Path(source)))], is_one=True)


def _given(found: "Lesson | Scenario") -> _Loader:
    return lambda: found


def _named(course: str, loaders: Mapping[str, _Loader], key: str | None) -> list[_Loader]:
    if key is None:
        return list(loaders.values())
    if key.lower() not in loaders:
        known = f"try {printable(series(loaders, 'or'))}" if loaders else "it has none"
        raise OddboardError(f"{course} has no lesson {quote(key)}; {known}")
    return [loaders[key.lower()]]


def _list_conditions(chosen: _Chosen) -> None:
    from rules.lessons.glossary import glossary

    games = [chosen.game] if chosen.game else [load().game.key for load in chosen.loaders]
    print("\n\n".join("\n".join(glossary(GAMES[game])) for game in dict.fromkeys(games)))


def _opening(chosen: _Chosen) -> Callable[["App"], object]:
    """Any fault is raised here, before there is a window."""
    from rules.lessons.scenario import Scenario
    from rules.lessons.validation import check

    found, course = chosen.loaders[0]() if chosen.is_one else None, chosen.course
    if course and not course.lessons:
        raise OddboardError(course.faults[0])
    if isinstance(found, Scenario):
        from viewer.modes.campaign.launch import open_scenario

        return partial(open_scenario, scenario=found)
    walkthrough = check(found) if found and not chosen.game else None

    from viewer.modes.lesson import launch

    if walkthrough:
        launch.check_views(walkthrough.lesson)
        return partial(launch.open_own_lesson, walkthrough=walkthrough, course=course)
    if chosen.game and chosen.game not in launch.courses():
        raise OddboardError(f"{chosen.game} has no lessons at the table")
    if found:
        return partial(launch.open_lesson, lesson=found)

    def show_course(app: "App") -> None:
        app.show_menu()
        if course:
            launch.open_own_course(app, course)
        else:
            launch.open_course(app, chosen.game)

    return show_course


def _check(chosen: _Chosen) -> None:
    from rules.lessons.lesson import Lesson
    from rules.lessons.validation import check

    faults, scenarios = list(chosen.course.faults if chosen.course else ()), 0
    count = len(chosen.loaders) + len(faults)
    for load in with_progress(chosen.loaders, "Checking", len(chosen.loaders)):
        try:
            if isinstance(found := load(), Lesson):
                check(found)
            else:
                scenarios += 1  # reading one checks all of it
        except OddboardError as error:
            faults.append(str(error))
    for fault in faults:
        print(fault, file=sys.stderr)
    counts = {"lesson": count - scenarios, "scenario": scenarios}
    checked = series(counted(number, kind) for kind, number in counts.items() if number)
    print(f"{checked or 'Nothing'} checked, {len(faults)} failed.")
    if faults:
        raise typer.Exit(1)
