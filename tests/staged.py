"""One short, won game of each kind, staged to hold every event, piece and card."""

from pathlib import Path

import rules
from rules.coach.showcases import seated

FOLDER = Path(__file__).parent / "fixtures/staged"


def staged(game):
    """At its end, with a computer in every seat."""
    return seated(rules.load(FOLDER / f"{game}.game"), None)
