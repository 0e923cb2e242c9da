"""The system's clipboard, for text."""

import contextlib
import sys
from collections.abc import Iterator

from rules.core import OddboardError


def copy(text: str) -> None:
    import pyperclip  # the window opens without it

    with _explained():
        pyperclip.copy(text)


def paste() -> str:
    """The text on the clipboard; empty if it holds none."""
    import pyperclip

    with _explained():
        return str(pyperclip.paste() or "")


@contextlib.contextmanager
def _explained() -> Iterator[None]:
    from pyperclip import PyperclipException

    try:
        yield
    except UnicodeError as error:
        raise OddboardError("the clipboard carries only Unicode text, and this is not") from error
    except (PyperclipException, OSError) as error:
        if sys.platform in ("win32", "darwin"):
            raise OddboardError("the clipboard does not answer: try again") from error
        raise OddboardError(
            "there is no clipboard: install xclip, or wl-clipboard on Wayland, and start again"
        ) from error
