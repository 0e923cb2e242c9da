"""Squares that no Grin could have built."""

from rules.games.wheel.squares import SIDES, Square, one_step
from rules.games.wheel.wheel import Wheel


def islands(wheel: Wheel) -> list[Square]:
    """The squares, present or vanished, that no chain of sides joins to the first squares.

    A vanished square is a link like any other: it may have been there when the next was built.
    """
    built = [*wheel.present(), *wheel.vanished()]
    reached = [square for square in built if square.is_original]
    cut_off = set(built).difference(reached)
    for square in reached if cut_off else ():
        beside = cut_off.intersection(one_step(square, SIDES, wheel.boards))
        cut_off -= beside
        reached += beside
    return sorted(cut_off)
