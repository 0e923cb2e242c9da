import sys

import pyperclip
import pytest

from rules.core import OddboardError
from viewer.ui import clipboard


def test_what_is_copied_is_pasted():
    clipboard.copy("Zoë\n♞")
    assert clipboard.paste() == "Zoë\n♞"


@pytest.mark.parametrize("use", [clipboard.paste, lambda: clipboard.copy("a")])
def test_with_no_clipboard_the_error_says_what_to_install(monkeypatch, use):
    monkeypatch.setattr(sys, "platform", "linux")
    pyperclip.set_clipboard("no")
    with pytest.raises(OddboardError, match="install xclip, or wl-clipboard"):
        use()


def test_bytes_that_are_no_text_are_refused(monkeypatch):
    monkeypatch.setattr(pyperclip, "paste", b"\x89PNG".decode)
    with pytest.raises(OddboardError, match="only Unicode text"):
        clipboard.paste()
