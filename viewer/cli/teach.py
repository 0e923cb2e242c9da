"""The `teach` command. Listing and checking never load the engine.

Every command imports this module, so the lessons' code is imported only where it is used.
"""

import os
import re
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import rules
from rules.core import OddboardError
from rules.core.text import counted, quote, series
from viewer.cli.play import open_window
from viewer.cli.replay import with_progress

if TYPE_CHECKING:
    from rules.lessons.lesson import Lesson
    from rules.lessons.scenario import Scenario
    from viewer.app.app import App


def teach(
    source: Annotated[
        str | None,
        typer.Argument(metavar="[GAME|FILE]", help="A game, or a lesson's or scenario's file."),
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
) -> None:
    """Learn a game from its lessons, puzzles and campaign."""
    paths = _files(source, lesson)
    if listing:
        for found in map(_load, paths):
            print(found.game.key, found.key, found.title)
    if checking:
        _check(paths)
    if not listing and not checking:
        _open(source and source.lower(), paths, is_one=lesson is not None)


def _load(path: Path) -> "Lesson | Scenario":
    from rules.lessons.campaign import is_scenario, load_scenario
    from rules.lessons.course import load_lesson

    return load_scenario(path) if is_scenario(path) else load_lesson(path)


def _files(source: str | None, lesson: str | None) -> list[Path]:
    from rules.lessons.campaign import scenario_files
    from rules.lessons.course import find_file, lesson_files

    shipped = {game: lesson_files(game) + scenario_files(game) for game in rules.games()}
    if source is None:
        return [path for paths in shipped.values() for path in paths]
    if (game := source.lower()) in shipped:
        return shipped[game] if lesson is None else [find_file(game, lesson, shipped[game])]
    if re.fullmatch(r"\w*", source) and not os.path.lexists(source):
        games = series(rules.games(), "or")
        raise OddboardError(f"{quote(source)} is not a file, nor a game: {games}")
    if lesson is not None:
        raise OddboardError(f"a file holds one lesson, so {quote(lesson)} is left over")
    _load(Path(source))  # a file that cannot be read is a mistake, not a failed check
    return [Path(source)]


def _open(source: str | None, paths: list[Path], is_one: bool) -> None:
    from rules.lessons.campaign import is_scenario
    from rules.lessons.course import load_lesson
    from rules.lessons.validation import check

    is_own = source is not None and source not in rules.games()
    if (is_own or is_one) and is_scenario(paths[0]):
        _open_scenario(paths[0])
        return
    walkthrough = check(load_lesson(paths[0])) if is_own else None

    from viewer.modes.lesson import launch

    if walkthrough:
        launch.check_views(walkthrough.lesson)
    elif source and source not in launch.courses():
        raise OddboardError(f"{source} has no lessons at the table")

    def begin(app: "App") -> None:
        if walkthrough:
            launch.open_own_lesson(app, walkthrough)
        elif is_one:
            launch.open_lesson(app, load_lesson(paths[0]))
        else:
            app.show_menu()
            launch.open_course(app, source)

    open_window(begin)


def _open_scenario(path: Path) -> None:
    from rules.lessons.campaign import load_scenario

    scenario = load_scenario(path)

    from viewer.modes.campaign.launch import open_scenario

    open_window(lambda app: open_scenario(app, scenario))


def _check(paths: list[Path]) -> None:
    from rules.lessons.campaign import is_scenario
    from rules.lessons.lesson import Lesson
    from rules.lessons.validation import check

    failed = 0
    for path in with_progress(paths, "Checking", len(paths)):
        try:
            if isinstance(found := _load(path), Lesson):  # reading a scenario checks all of it
                check(found)
        except OddboardError as error:
            print(error, file=sys.stderr)
            failed += 1
    scenarios = sum(map(is_scenario, paths))
    counts = {"lesson": len(paths) - scenarios, "scenario": scenarios}
    checked = series(counted(count, kind) for kind, count in counts.items() if count)
    print(f"{checked or 'Nothing'} checked, {failed} failed.")
    if failed:
        raise typer.Exit(1)
