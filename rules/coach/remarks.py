"""One step of a match in words: what happened, and why the rules allowed it."""

from typing import NamedTuple

from rules.core import CHANCE, Picks, View
from rules.registry import MANIFESTS


class Remark(NamedTuple):
    story: str
    reason: str
    places: Picks


def remark_on(view: View, step: int) -> Remark:
    """Describe the action that led to `step`."""
    coach, events = MANIFESTS[view.game.key].coach(), view.events_at(step)
    places = tuple(place for event in events for place in coach.places(event))
    return Remark(view.log_line_at(step), coach.explain(view.state_at(step - 1), events), places)


def latest_remark(view: View) -> Remark | None:
    """Describe the last decision or, if it only ended a turn, that turn's last board action."""
    game, latest = view.game, None
    for step in range(view.match.step, 0, -1):
        if latest and game.turn(view.state_at(step - 1)) != game.turn(view.state_at(step)):
            break
        if view.actor_at(step) is CHANCE:
            continue
        remark = remark_on(view, step)
        if remark.places or (not latest and game.turn(view.state) == view.actor_at(step)):
            return remark
        latest = latest or remark
    return latest
