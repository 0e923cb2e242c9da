"""Each game's rules page, picture and poster, and the README's clip."""

from pathlib import Path

import numpy as np
from PIL import Image

import rules
from rules.coach.showcases import showcase
from rules.core.view import View
from rules.registry import GAMES, MANIFESTS
from viewer.app.app import headless_app
from viewer.capture.clip import Clip
from viewer.capture.shot import Shot

_POSTER = (1080, 760)
_FEATHER = 24


def _feathered(picture: Image.Image) -> Image.Image:
    """A table top or a pool of light may run off the picture, and must not end in a hard edge."""
    across, down = (np.minimum(np.arange(n), np.arange(n)[::-1]) / _FEATHER for n in picture.size)
    alpha = np.asarray(picture.getchannel("A")) * np.outer(down.clip(0, 1), across.clip(0, 1))
    picture.putalpha(Image.fromarray(alpha.astype(np.uint8)))
    return picture.crop(picture.getbbox())


def make() -> None:
    app = headless_app()
    for key, game in GAMES.items():
        Path(f"docs/games/{key}.md").write_text(
            MANIFESTS[game.key].rulebook.read_text("utf-8"), "utf-8"
        )
        match = rules.load(f"docs/games/{key}.game")
        shot = Shot(match, (1600, 900), seat=game.turn(View(match).state))
        shot.take(app).save(f"docs/pictures/{key}.webp", quality=90)
        poster = Shot(match, _POSTER, hud=False, transparent=True).take(app)
        _feathered(poster).save(f"viewer/games/{key}/poster.webp", quality=88)

    match = showcase("coasters")
    actions = rules.dumps(match).partition("\n\n")[2].splitlines()
    tip = next(step for step, action in enumerate(actions, 1) if action.startswith("tip"))
    Clip(match, max(0, tip - 3), tip + 1, (720, 480), 20).write(
        app, Path("docs/pictures/clip.webp")
    )
