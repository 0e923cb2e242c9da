"""Reviews at the shallowest depth, which no clock can change."""

from pathlib import Path

import rules
from rules.analysis.examination import examine
from rules.analysis.review import question_on, turns_of
from rules.core import View

CROWDED = Path(__file__).parents[2] / "viewer/crowded"


def open_view(match):
    return View(match, frozenset(View(match).seats))


def report_on(match, step, eyes=None):
    """On the turn that holds a step."""
    view = View(match, frozenset(eyes)) if eyes is not None else open_view(match)
    return examine(question_on(view, next(it for it in turns_of(view) if step in it)), 0)


def skewer():
    return rules.load(CROWDED / "skewer.game")


def after(match, step, actions):
    copy = rules.loads(rules.dumps(match, step))
    for action in actions:
        copy.play(action)
    return copy
