"""A picture of a match, with no window."""

from PIL import Image

from rules import Match
from viewer._app.app import App
from viewer._hud.geometry import Size
from viewer._stage import engine
from viewer._stage.stage import Stage


def shoot(match: Match, size: Size) -> Image.Image:
    app = App(Stage(engine.headless()), size)
    try:
        app.show(match).update(0)
        return app.picture()
    finally:
        app.shell.clear()
