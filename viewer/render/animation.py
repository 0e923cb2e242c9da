"""Animations follow the state, and can always be skipped.

An `Animation` is a generator of `Tween`s. Its code runs only when its turn in the queue comes,
so it sees what earlier ones left, and it ends the same whether it is played or skipped.
"""

import math
from collections import deque
from collections.abc import Callable, Iterator
from typing import TypeAlias

from panda3d.core import LVecBase3f, Point3, Vec3
from ursina import curve

from viewer.render.nodes import Node
from viewer.render.sound import Sound

Motion: TypeAlias = Callable[[float], object]  # takes the share of its time that has passed


class Tween:
    """Motions that happen together. `sound` is heard as they end, or throughout if it lasts."""

    def __init__(self, seconds: float, *motions: Motion, sound: Sound | None = None) -> None:
        self.seconds = seconds
        self.motions = motions
        self.sound = sound

    def show(self, share: float) -> None:
        for motion in self.motions:
            motion(share)


Animation: TypeAlias = Iterator[Tween]


class Animator:
    def __init__(self, play: Callable[[Sound], object]) -> None:
        self._play = play
        self._animations: deque[Animation] = deque()
        self._tween: Tween | None = None
        self._unheard: Sound | None = None  # that tween's sound, until it is played
        self._elapsed = 0.0

    @property
    def busy(self) -> bool:
        return bool(self._animations)

    def queue(self, animation: Animation) -> None:
        self._animations.append(animation)

    def advance(self, seconds: float) -> None:
        sounds = []
        while self._animations:
            if self._tween is None:
                self._tween, self._elapsed = next(self._animations[0], None), 0.0
                if self._tween is None:
                    self._animations.popleft()
                    continue
                self._unheard = self._tween.sound
            left = self._tween.seconds - self._elapsed
            if seconds < left:
                self._elapsed += seconds
                self._tween.show(self._elapsed / self._tween.seconds)
                if self._unheard and self._unheard.is_lasting:
                    self._play(self._unheard)
                    self._unheard = None
                break
            seconds -= left
            self._tween.show(1)
            sounds.append(self._unheard)
            self._tween = None
        if last := next(filter(None, reversed(sounds)), None):
            self._play(last)  # when tweens are skipped, their sounds should not pile up

    def finish(self) -> None:
        self.advance(math.inf)

    def cancel(self) -> None:
        self._animations.clear()
        self._tween = None


ease = curve.in_out_sine


def hump(share: float) -> float:
    """Up from 0 to 1 and back."""
    return 4 * share * (1 - share)


def glide(node: Node, to: LVecBase3f, arc: float = 0) -> Motion:
    """Move within the node's parent, over a hop of the height `arc`."""
    start = node.get_pos()

    def motion(share: float) -> None:
        t = ease(share)
        node.set_pos(start * (1 - t) + Point3(to) * t + Vec3(0, arc * hump(t), 0))

    return motion


def resize(node: Node, to: float) -> Motion:
    start = node.get_sx()
    # A scale of 0 cannot be inverted, which the engine takes badly.
    return lambda share: node.set_scale(max(1e-3, start + (to - start) * ease(share)))


def swivel(node: Node, to: LVecBase3f) -> Motion:
    """Turn to a heading, pitch and roll. A greater heading is counterclockwise from above."""
    start = node.get_hpr()
    return lambda share: node.set_hpr(start + (Vec3(to) - start) * ease(share))


def fade(node: Node, to: float) -> Motion:
    """Change the opacity of a node that is already transparent, such as a ghost."""
    start = node.get_color_scale()[3]
    return lambda share: node.set_alpha_scale(start + (to - start) * ease(share))


def at_once(*motions: Motion) -> Motion:
    return Tween(0, *motions).show


def during(start: float, end: float, motion: Motion) -> Motion:
    """Fit a motion into a part of its tween."""
    return lambda share: motion(min(max((share - start) / (end - start), 0), 1))
