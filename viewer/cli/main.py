"""The `oddboard` command: its subcommands, and one line for every mistake."""

import codecs
import io
import os
import sys
from typing import Annotated

import typer

from rules.core import OddboardError
from rules.core.text import printable, tidy
from viewer.cli import analyse, capture, demo, edit, hint, play, replay, sheet, simulate, teach
from viewer.storage.crash_report import installed_version, report_crash

USAGE_ERROR = 2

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
    """A 3D table for strange chess variants. With no command, it opens the menu."""
    if version:
        print(f"oddboard {installed_version()}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        play.open_window(lambda app: app.welcome())


def main() -> None:
    codecs.register_error("plain", _plain)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="plain")
    try:
        status = app(prog_name="oddboard", standalone_mode=False)
        sys.stdout.flush()
    except OddboardError as error:
        status = _refuse(str(error))
    except typer.TyperException as error:
        status = _refuse(error.format_message())
    except BrokenPipeError:
        # The reader has left, as `head` does. Python would complain again on its last flush.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 1
    except Exception as error:
        _say(report_crash(error))
        status = 1
    sys.exit(status)


def _plain(error: UnicodeError) -> tuple[str, int]:
    """Replace a character that the terminal cannot show with a plain one."""
    assert isinstance(error, UnicodeEncodeError)
    return {"’": "'", "–": "-", "…": "..."}.get(error.object[error.start], "?"), error.start + 1


def _refuse(message: str) -> int:
    _say(message)
    return USAGE_ERROR


def _say(message: str) -> None:
    print(f"oddboard: {printable(tidy(message))}", file=sys.stderr)
