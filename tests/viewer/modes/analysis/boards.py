"""Games to analyse, and a look at the board."""

from pathlib import Path

import rules
from rules.coach.showcases import branch
from rules.core import View
from rules.core.seating import amend
from tests.staged import staged
from tests.viewer import looking
from tests.viewer.hands import Hands

CROWDED = Path(__file__).parents[2] / "crowded"


def with_human(match, *seats):
    amend(match, {f"seat{seat}": "human" for seat in seats})
    return match


def running(game, steps):
    """Seat 1 is human, and is to act."""
    match = branch(staged(game), steps)
    while match.to_act != 1:
        match = branch(match, match.step - 1)
    amend(match, {"seed": "1"})
    return with_human(match, 1)


def lost_game(name="crowded-mate"):
    return with_human(rules.load(CROWDED / f"{name}.game"), 2)


def main_line(match):
    saved = rules.loads(rules.dumps(match, whole=True))
    return [View(saved).action_at(step + 1) for step in range(saved.length)], saved.bookmark


def reviewed(app):
    """The board's controller, once its review is over."""
    board = looking.controller(app)
    while board.is_reviewing:
        Hands(app).tick()
    Hands(app).wait()
    assert not (board.findings and board.findings.review.has_failed)
    return board


def new_action(app):
    """An action that can be clicked, and that the tree does not have here."""
    known = app.table.match.continuations()
    return str(next(it for it in app.table.picker.every_action if it not in known))
