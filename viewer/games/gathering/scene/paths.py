"""A move's path as lines on the floor: what is drawn before the move, and travelled during it."""

from panda3d.core import Point3, Vec3

from models.games.gathering.props import gate
from rules.games.gathering.cards import Card
from rules.games.gathering.movement import Path
from viewer.games.gathering.palette import HUES
from viewer.games.gathering.places import stretches
from viewer.render import nodes
from viewer.render.nodes import Node


def legs(path: Path) -> list[list[Point3]]:
    """The corners of each unbroken stretch, in the scene."""
    return [[Point3(it.real, 0, it.imag) for it in corners] for corners in stretches(path)]


def open_gates(parent: Node, path: Path) -> Node:
    """A ring at each end of a wrap, and nothing for any other path."""
    gates = parent.attach_new_node("gates")
    if path.wrap:
        (_, leaves), (enters, _) = legs(path)
        for at in leaves, enters:
            ring = nodes.flat(gates, gate(), HUES[Card.WRAP], nodes.BADGE_ORDER - 3)
            ring.set_pos(at + Vec3(0, 0.3, 0))
            ring.set_billboard_point_eye()
    return gates
