"""Remake everything that the docs and the menu take from the product itself."""

import argparse
import os
import tempfile

from scripts.pictures import (
    analysis,
    banner,
    campaign,
    decks,
    editor,
    games,
    lessons,
    positions,
    rulebooks,
    watching,
)
from viewer.render.quality import Quality

_MAKERS = {
    "rulebooks": rulebooks,
    "games": games,
    "banner": banner,  # cut from the posters that `games` makes
    "editor": editor,
    "lessons": lessons,
    "watching": watching,
    "analysis": analysis,
    "campaign": campaign,
    "decks": decks,
    "positions": positions,
}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=list(_MAKERS), help=", ".join(_MAKERS))
    parser.add_argument("--draft", action="store_true", help="only check that they can be made")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ["HOME"] = home  # no picture should show anyone's own saves or settings
        for name in options.parts:
            _MAKERS[name].make(Quality.DRAFT if options.draft else Quality.LIT)
