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
    from viewer.app.app import App


def teach(
    source: Annotated[
        str | None, typer.Argument(metavar="[GAME|FILE]", help="A game's name, or a lesson file.")
    ] = None,
    lesson: Annotated[
        str | None, typer.Argument(metavar="[LESSON]", help="A name that --list prints.")
    ] = None,
    listing: Annotated[bool, typer.Option("--list", help="List lessons and puzzles.")] = False,
    checking: Annotated[
        bool, typer.Option("--check", help="Play and prove every solution, with no window.")
    ] = False,
) -> None:
    """Learn a game from its lessons and puzzles."""
    from rules.lessons.course import load_lesson

    paths = _files(source, lesson)
    if listing:
        for found in map(load_lesson, paths):
            print(found.game.key, found.key, found.title)
    if checking:
        _check(paths)
    if not listing and not checking:
        _open(source and source.lower(), paths, is_one=lesson is not None)


def _files(source: str | None, lesson: str | None) -> list[Path]:
    from rules.lessons.course import find_file, lesson_files, load_lesson

    if source is None:
        return [path for game in rules.games() for path in lesson_files(game)]
    if (game := source.lower()) in rules.games():
        return lesson_files(game) if lesson is None else [find_file(game, lesson)]
    if re.fullmatch(r"\w*", source) and not os.path.lexists(source):
        games = series(rules.games(), "or")
        raise OddboardError(f"{quote(source)} is not a file, nor a game: {games}")
    if lesson is not None:
        raise OddboardError(f"a file holds one lesson, so {quote(lesson)} is left over")
    load_lesson(Path(source))  # a file that cannot be read is a mistake, not a failed check
    return [Path(source)]


def _open(source: str | None, paths: list[Path], is_one: bool) -> None:
    from rules.lessons.course import load_lesson
    from rules.lessons.validation import check

    is_own = source is not None and source not in rules.games()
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


def _check(paths: list[Path]) -> None:
    from rules.lessons.course import load_lesson
    from rules.lessons.validation import check

    failed = 0
    for path in with_progress(paths, "Checking", len(paths)):
        try:
            check(load_lesson(path))
        except OddboardError as error:
            print(error, file=sys.stderr)
            failed += 1
    print(f"{counted(len(paths), 'lesson')} checked, {failed} failed.")
    if failed:
        raise typer.Exit(1)
