"""The little of Ursina that Oddboard's scenes use. Ursina ships no types."""

from collections.abc import Callable
from typing import Any

from panda3d.core import NodePath, PandaNode

class Entity(NodePath[PandaNode]):
    parent: Entity  # type: ignore[assignment, unused-ignore]
    world_parent: Entity
    children: list[Entity]  # type: ignore[assignment]
    visible: bool
    # Not used, but declared so that a subclass cannot take one of these names by mistake.
    x: float
    y: float
    z: float
    position: None
    rotation: None
    scale: None
    model: None
    color: None
    origin: None
    enabled: bool
    def __init__(self, add_to_scene_entities: bool = True, **attributes: object) -> None: ...
    def animate(self) -> None: ...

class Audio(Entity):
    volume_multiplier: float
    def __init__(self, clip: object, **attributes: object) -> None: ...
    def play(self) -> None: ...

class curve:
    in_out_sine: Callable[[float], float]

def destroy(entity: Entity) -> None: ...
def __getattr__(name: str) -> Any: ...
