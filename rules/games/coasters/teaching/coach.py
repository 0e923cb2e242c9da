"""The coach of Martian Coaster Chaturanga."""

from operator import attrgetter

from rules.coach.coach import Coach
from rules.core import Event, Events, Names, Picks, Seat
from rules.core.text import counted
from rules.games.coasters import events as happened
from rules.games.coasters.actions import CoastersAction
from rules.games.coasters.apply import apply_unchecked
from rules.games.coasters.ending import outcome
from rules.games.coasters.legal import ROLLS, legal_actions
from rules.games.coasters.picks import SquarePick
from rules.games.coasters.pieces import Face
from rules.games.coasters.queries import Control, control
from rules.games.coasters.state import State

_FACES = {
    Face.AIM: "AIM turns the whole board a quarter, and a player’s colour is the coaster at their"
    " corner",
    Face.DIG: "DIG takes a piece of the player’s colour from a rival’s hand of captured pieces",
    Face.HOP: "HOP puts a piece that the player controls or holds on any empty portal",
    Face.SWAP: "SWAP exchanges two coasters with their pieces, and turns each to fit its new"
    " corner",
    Face.TIP: "TIP spins all four coasters in place, with their arrows and their pieces",
}
_REARRANGEMENTS = {
    happened.Aimed: Face.AIM,
    happened.Swapped: Face.SWAP,
    happened.Tipped: Face.TIP,
}
_CONTROL = {
    Control.COLOUR: "is the player’s colour",
    Control.COASTER: "stood on the player’s coaster",
}
_PIPS = attrgetter("size")


class CoastersCoach(Coach[State, CoastersAction]):
    def explain(self, before: State, events: Events) -> str:
        match events[0]:
            case happened.Rolled(_, Face.WILD):
                return "WILD allows a move, and any of the die’s actions or a second move."
            case happened.Rolled():
                return "A turn is one move, the die’s action, or both in either order."
            case happened.Moved() as moved:
                return _move(before, moved)
            case happened.Entered():
                free = ", and costs no points" * before.scores_captures
                return f"A piece in hand may come back on its player’s own portal, as a move{free}."
            case happened.Dug(holder=holder):
                rule = _FACES[Face.DIG] if holder else "DIG may take a black piece from the box"
                return _by_die(before, rule + ", and no score changes" * before.scores_captures)
            case happened.Hopped():
                return _by_die(before, _FACES[Face.HOP])
            case happened.Rearranged() as event:
                return _by_die(before, _FACES[_REARRANGEMENTS[type(event)]])
            case happened.Stopped():
                return "Once one part of a turn is done, the other may be left out."
        return ""

    def places(self, event: Event) -> Picks:
        match event:
            case happened.Moved(path=path):
                return (SquarePick(path[-1].target),)
            case happened.Entered(portal=portal) | happened.Hopped(portal=portal):
                return (SquarePick(portal),)
            case happened.Rearranged(journeys=journeys):
                return tuple(SquarePick(square) for j in journeys for square in j.after.squares)
        return ()

    def caution(self, state: State, action: CoastersAction, names: Names) -> str | None:
        """A change of colours can open the hand to the next player's DIG."""
        seat, after = state.turn, apply_unchecked(state, action)[0]
        rival, is_last = seat % len(state.seats) + 1, state.round == state.last_round
        if state.scores_captures or (is_last and rival < seat):
            return None
        old, new = (
            max((it for it in state.hand(seat) if it.colour is colour), key=_PIPS, default=None)
            for colour in (state.colour(rival), after.colour(rival))
        )
        if new is None or new not in after.hand(seat) or (old and old.size >= new.size):
            return None
        return (
            f"{names(rival)} would then play {new.colour}, and on DIG or WILD could take the {new} "
            "out of your hand."
        )

    def warning(self, state: State, action: CoastersAction, names: Names) -> str | None:
        seat, after = state.turn, apply_unchecked(state, action)[0]
        if (state.round, seat) == (state.last_round, len(state.seats)):
            if _can_win(after, seat) or not _can_win(state, seat):
                return None
            return "This is the game’s last turn. You can still win it, but not after this."
        for roll in ROLLS if after.face is None else ():
            ending = outcome(apply_unchecked(after, roll)[0])
            if ending and seat not in ending.winners:
                return (
                    f"If {names(after.turn)} then rolls {roll.face.word}, they have nothing legal "
                    f"to do: the game ends, and {ending.headline(names)}."
                )
        return None


def _can_win(state: State, seat: Seat) -> bool:
    """Whether the seat can still win in what is left of the game's last turn."""
    if ending := outcome(state):
        return seat in ending.winners
    return any(_can_win(apply_unchecked(state, it)[0], seat) for it in legal_actions(state))


def _by_die(before: State, rule: str) -> str:
    return f"WILD stands for any face: {rule}." if before.face is Face.WILD else f"{rule}."


def _move(before: State, moved: happened.Moved) -> str:
    pyramid, steps = moved.pyramid, counted(int(moved.pyramid.size), "step")
    reason = _CONTROL[next(iter(control(before, moved.seat)[pyramid]))]
    jumps = any(step.arrow is None for step in moved.path)
    way = ", of which a portal jump is one" if jumps else " along the arrows"
    second = "WILD allows a second move: the" if before.moved else "The"
    rule = f"{second} {pyramid.size} {reason}, and may go {'up to ' * (pyramid.size > 1)}{steps}"
    if moved.captive and moved.banked:
        return f"{rule}{way}; its captive scores {counted(int(moved.captive.size), 'point')}."
    return f"{rule}{way}."


COACH = CoastersCoach()
