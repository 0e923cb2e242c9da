"""The `oddboard` command: its subcommands, and one line for every mistake."""

import os
import re
import sys
from pathlib import Path
from typing import Annotated

import typer

from rules.core import OddboardError
from rules.core.text import capital, printable, quote, tidy
from viewer.cli import analyse, capture, demo, edit, hint, play, replay, sheet, simulate, teach
from viewer.console import ReaderLeft, checked_output, fill_missing_streams
from viewer.storage.crash_report import installed_version, report_crash

USAGE_ERROR = 2
_ERROR_ICON = 0x10  # of a message box on Windows

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
app.command()(play.play)
app.command()(teach.teach)
app.command()(demo.demo)
app.command()(capture.shot)
app.command()(capture.clip)
app.command()(sheet.sheet)
app.command()(edit.edit)
app.command()(replay.replay)
app.command()(replay.perft)
app.command()(hint.hint)
app.command()(analyse.analyse)
app.command()(simulate.simulate)


@app.callback(invoke_without_command=True)
def oddboard(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """A 3D table for strange chess variants. With no command, it opens the menu, or a FILE."""
    if version:
        print(f"oddboard {installed_version()}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        play.open_window(lambda app: app.welcome())


def main() -> None:
    has_console = sys.stderr is not None
    fill_missing_streams()
    status, trouble = 1, ""
    try:
        with checked_output():
            status = _run(sys.argv[1:])
    except OddboardError as error:
        status, trouble = USAGE_ERROR, str(error)
    except typer.TyperException as error:
        status, trouble = USAGE_ERROR, error.format_message()
    except (ReaderLeft, BrokenPipeError):
        status = 1
    except Exception as error:
        status, trouble = 1, report_crash(error)
    if trouble:
        _say(printable(tidy(trouble)), has_console)
    sys.exit(status)


def _run(arguments: list[str]) -> int:
    """A lone bare word is a command, or a slip in typing one. Any other is a file."""
    if len(arguments) != 1 or re.fullmatch(r"-.*|\w*", arguments[0], re.DOTALL):
        return app(arguments, prog_name="oddboard", standalone_mode=False) or 0
    if not os.path.lexists(path := Path(arguments[0])):
        raise OddboardError(f"{quote(arguments[0])} is not a file, nor a command")
    # It may have been double-clicked, so a fault in it is told in the window.
    play.open_window(lambda app: app.open_file(path.absolute()))
    return 0


def _say(message: str, has_console: bool) -> None:
    print(f"oddboard: {message}", file=sys.stderr)
    if sys.platform == "win32" and not has_console:
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, capital(message), "Oddboard", _ERROR_ICON)
