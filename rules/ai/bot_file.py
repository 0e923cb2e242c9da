"""A user's bot: a Python file with `choose(turn)`. Only `answer` runs it."""

import os
import random
import sys
import traceback
from functools import lru_cache
from pathlib import Path
from types import CodeType, ModuleType

from rules.ai.turn import Choose, Turn
from rules.core import Action, BadFile, OddboardError
from rules.core.text import printable, quote, tidy
from rules.formats.files import read_text

_LONGEST_CAUSE = 200  # characters


class BotFailed(OddboardError):
    """A bot gave no legal action. The message names the file and the cause."""


def compile_bot(path: Path) -> CodeType:
    """Check a bot without running it. Raises `BadFile` or `BotFailed`."""
    try:
        return compile(read_text(path), str(path), "exec", dont_inherit=True)
    except SyntaxError as error:
        raise BotFailed(f"{_where(path, error.lineno)}: {error.msg}") from None


def answer(path: Path, game_number: int, turn: Turn) -> Action:
    """Ask a bot, in a process that does nothing else. A new `game_number` loads it afresh."""
    os.dup2(2, 1)  # what it prints must not mix with a command's own output
    sys.stdout = sys.stderr
    random.seed(turn._luck)  # so that the match's seed repeats a bot that uses `random`
    try:
        choice = _load(path, game_number)(turn)
    except (BotFailed, BadFile):
        raise
    except BaseException as error:
        raise BotFailed(_describe(path, error)) from None
    if not isinstance(choice, Action | str):
        what = "None" if choice is None else f"a value of type {type(choice).__name__}"
        raise BotFailed(f"{_where(path)} answered {what}, not one of turn.actions or its text")
    try:
        return turn._read(choice)
    except OddboardError as error:
        raise BotFailed(f"{_where(path)} answered {quote(str(choice))}: {error}") from None


@lru_cache(maxsize=1)
def _load(path: Path, game_number: int) -> Choose:
    if str(path.parent) not in sys.path:
        sys.path.append(str(path.parent))  # for the files beside it
    module = sys.modules["oddboard_bot"] = ModuleType("oddboard_bot")
    module.__file__ = str(path)
    exec(compile_bot(path), vars(module))
    if not callable(getattr(module, "choose", None)):
        raise BotFailed(f"{_where(path)} has no function choose(turn)")
    choose: Choose = module.choose
    return choose


def _describe(path: Path, error: BaseException) -> str:
    """The error, at the last line of the bot's own file that it passed through."""
    frames = traceback.extract_tb(error.__traceback__)
    line = next((it.lineno for it in reversed(frames) if it.filename == str(path)), None)
    if isinstance(error, SystemExit):
        return f"{_where(path, line)}: it exited instead of answering"
    message = printable(tidy(str(error)))[:_LONGEST_CAUSE]
    return ": ".join(filter(None, (_where(path, line), type(error).__name__, message)))


def _where(path: Path, line: int | None = None) -> str:
    return printable(path.name) + (f", line {line}" if line else "")
