"""Remake what the docs and the menu take from the product itself, for all games or those named."""

import sys
from pathlib import Path

import rules
from rules._core.view import View
from rules._registry import GAMES
from viewer._app.app import headless_app
from viewer._capture.shot import Shot
from viewer._registry import SCENES

_POSTER = (1080, 760)


def main() -> None:
    app = headless_app()
    for game in sys.argv[1:] or SCENES:
        Path(f"docs/games/{game}.md").write_text(GAMES[game].rulebook(), "utf-8")
        showcase = rules.load(f"docs/games/{game}.game")
        seat = GAMES[game].turn(View(showcase).state)
        Shot(showcase, (1600, 900), seat=seat).take(app).save(
            f"docs/pictures/{game}.webp", quality=90
        )
        poster = Shot(showcase, _POSTER, hud=False).take(app)
        poster.save(f"viewer/{game}/poster.webp", quality=88)


if __name__ == "__main__":
    main()
