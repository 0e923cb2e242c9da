"""What the other seats could do next."""

from rules.coach.danger import Danger, Threat, Threats
from rules.core import Names, Seat
from rules.games.gathering.state import State
from rules.games.gathering.teaching.coach import COACH


def find_threats(state: State, seat: Seat, names: Names) -> Threats:
    picks = COACH.threatened(state, seat)
    return tuple(Threat(Danger.CAPTURE, it, seat, "It could be taken.") for it in picks)
