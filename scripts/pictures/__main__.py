"""Remake everything that the docs and the menu take from the product itself."""

import os
import sys
import tempfile

from scripts.pictures import editor, games, lessons, watching

_MAKERS = {"games": games, "editor": editor, "lessons": lessons, "watching": watching}

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["HOME"] = home  # no picture should show anyone's own saves or settings
        for name in sys.argv[1:] or _MAKERS:
            _MAKERS[name].make()
