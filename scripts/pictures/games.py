"""Each game's picture and poster, and the docs' clip."""

from pathlib import Path

import rules
from rules.core.view import View
from rules.games.coasters.events import Tipped
from rules.registry import GAMES
from tests.staged import staged
from viewer.app.app import headless_app
from viewer.capture.clip import Clip
from viewer.capture.picture import PORTRAIT, Picture
from viewer.capture.shot import take_shot
from viewer.render.quality import Quality

_POSTER = (1600, 1000)


def make(quality: Quality) -> None:
    app, finest = headless_app(), Quality.PHOTO if quality is Quality.LIT else quality
    for key, game in GAMES.items():
        match = rules.load(f"docs/games/{key}.game")
        picture = Picture((1600, 900), seat=game.turn(View(match).state), quality=quality.value)
        take_shot(app, match, picture).save(f"docs/pictures/{key}.webp", quality=90)
        poster = take_shot(app, match, Picture(_POSTER, PORTRAIT, hud=False, quality=finest.value))
        poster.save(f"viewer/games/{key}/poster.webp", quality=88)

    match = staged("coasters")  # it has no notes to wait for, so the clip is brisk
    events = map(View(match).events_at, range(1, match.length + 1))
    tip = next(step for step, (first, *_) in enumerate(events, 1) if isinstance(first, Tipped))
    picture = Picture((630, 420), quality=quality.value)
    Clip(match, max(0, tip - 3), tip + 1, picture, 20).write(app, Path("docs/pictures/clip.webp"))
