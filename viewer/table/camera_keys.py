"""The keys that move the camera."""

from functools import partial

from viewer.table.table import Table
from viewer.table.tools import VIEW, Tool
from viewer.ui import Key, icons

_TURN_STEP = 43  # as if dragged this far: 15 degrees
_PAN_STEP = 90


def camera_keys(table: Table) -> list[Key]:
    camera = table.stage.camera
    views = {str(n): orbit for n, orbit in enumerate(table.scene.viewpoints.values(), 1)}

    def turn(way: tuple[int, int]) -> None:
        camera.turn(-way[0] * _TURN_STEP, -way[1] * _TURN_STEP)

    def pan(way: tuple[int, int]) -> None:
        camera.pan(-way[0] * _PAN_STEP, -way[1] * _PAN_STEP)

    return [
        *Key.family(views, "The named views", camera.look),
        *Key.family(arrows("shift+"), "Orbit", turn),
        *Key.family(arrows("ctrl+"), "Pan, when zoomed in", pan),
        *Key.family({"+": 1.25, "-": 0.8}, "Zoom", camera.zoom),
        Key(("=",), "", partial(camera.zoom, 1.25)),
    ]


def view_tools(table: Table) -> list[Tool]:
    """The named views, for the menu."""
    camera, tools = table.stage.camera, []
    for number, (name, orbit) in enumerate(table.scene.viewpoints.items(), 1):
        key = Key((str(number),), "", partial(camera.look, orbit))
        tools.append(Tool(f"{name.title()} view", icons.CAMERA, key, VIEW, orbit == camera.goal))
    return tools


def arrows(modifier: str = "") -> dict[str, tuple[int, int]]:
    ways = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
    return {modifier + name: way for name, way in ways.items()}
