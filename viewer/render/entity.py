"""The base class of everything in a scene."""

from collections.abc import Iterator
from typing import Any

from ursina import Entity, destroy

from rules.core import Event
from viewer.render.animation import Animation
from viewer.render.orbit import Orbit


class SceneObject(Entity):
    """An Ursina entity that its scene tells of each event and each move of the camera.

    Entities hold reference cycles, so call `destroy` to free one. Its meshes are plain Panda3D
    nodes, which are quicker to make than an entity's `model`, and are destroyed with it.
    """

    def __init__(self, parent: Entity, name: str) -> None:
        super().__init__(add_to_scene_entities=False, parent=parent, name=name)

    def build(self, state: Any) -> None:
        """Show a state at once. The scene calls this on its top-level objects alone."""

    def react(self, event: Event) -> Animation:
        """Act out an event, if it concerns this object."""
        return iter(())

    def face_camera(self, orbit: Orbit) -> None:
        """Turn whatever should face the camera."""

    def descendants(self) -> Iterator["SceneObject"]:
        """Every scene object below this one, parents first, in the order added."""
        for child in self.children:
            if isinstance(child, SceneObject) and child:  # a destroyed one is false
                yield child
                yield from child.descendants()

    def empty(self) -> None:
        """Destroy everything below this object."""
        for child in self.children:
            destroy(child)
        self.node().remove_all_children()

    def destroy(self) -> None:
        destroy(self)
