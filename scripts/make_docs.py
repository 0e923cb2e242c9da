"""Remake what the docs and the menu take from the product itself, for all games or those named."""

import sys
from pathlib import Path

from PIL import Image

import rules
from rules._registry import GAMES
from viewer._app.app import App
from viewer._app.shot import shoot
from viewer._hud.ui import Ui
from viewer._registry import SCENES
from viewer._stage import engine
from viewer._stage.photograph import photograph
from viewer._stage.stage import Stage

_POSTER = (1080, 760)


def _poster(match: rules.Match) -> Image.Image:
    app, ui = App(Stage(engine.headless()), _POSTER), Ui(_POSTER)
    table, camera = app.show(match), app.stage.camera
    camera.frame(ui.screen.inset(40, 30))
    camera.settle()
    table.scene.face(camera.orbit)
    picture = photograph(app.stage, ui)
    app.shell.clear()
    return picture


def main() -> None:
    for game in sys.argv[1:] or SCENES:
        Path(f"docs/games/{game}.md").write_text(GAMES[game].rulebook(), "utf-8")
        showcase = rules.load(f"docs/games/{game}.game")
        shoot(showcase, (1600, 900)).save(f"docs/pictures/{game}.webp", quality=90)
        _poster(showcase).save(f"viewer/{game}/poster.webp", quality=88)


if __name__ == "__main__":
    main()
