"""How much of a 1280x720 window the panels cover, and how well the pieces show, in pixels.

It measures each crowded record, and then positions from fresh games between computers.
Each game's `demands` says which pieces stand where the play is.
"""

import argparse
import importlib
import random
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import rules
from rules.ai import levels
from rules.core import CHANCE, Match, View
from rules.core.seating import amend
from rules.registry import GAMES
from tests.viewer import screens, visibility
from viewer.app.app import headless_app
from viewer.render.quality import Quality
from viewer.table.session import Session

_ROOT = Path(__file__).parents[2]
_FOLDERS = _ROOT / "scripts/benchmarks/positions", _ROOT / "tests/viewer/crowded"
_COLUMNS = "panels", "pieces", "least height", "too small", "least visible", "too hidden", "clicks"


def fresh_games(game: str, count: int) -> Iterator[tuple[str, Match]]:
    presets = GAMES[game].presets
    for seed in range(count):
        headers = dict(presets[seed % len(presets)].headers) if presets else {}
        match = rules.new_match(game, **headers, seed=seed)
        while not match.outcome and match.step < 60 + 30 * (seed % 4):
            if match.to_act is CHANCE:
                match.play_chance()
                continue
            assert isinstance(match.to_act, int)
            view = View(match, frozenset({match.to_act}))
            match.play(levels.plan(view.game, view.state, "easy", seed + match.step)[0])
        yield f"{game}, seed {seed}, step {match.step}", match


def measure(app: Any, match: Match, quality: Quality) -> tuple[object, ...]:
    view = View(match)
    on_turn = view.game.turn(view.state)
    amend(match, {f"seat{it}": "human" if it == on_turn else "easy" for it in view.seats})
    table = app.show(Session(match), screens.still_table).table
    screens.settle(app)
    asked = importlib.import_module(f"tests.viewer.games.{match.game}.demands").demands(table)
    seen = [it for it in visibility.look_at_pieces(app, quality) if it.pick in asked]
    plain = [it for it in seen if not asked[it.pick].may_hide]
    rng = random.Random(0)
    clicks = [hit for it in seen for hit in visibility.clicks_that_pick(app, it, rng)]
    return (
        f"{visibility.panel_cover(app).mean():.1%}",
        len(seen),
        min((it.height for it in seen), default=""),
        sum(it.height < asked[it.pick].height for it in seen),
        f"{min((it.visible for it in plain), default=1):.0%}",
        sum(it.visible < 0.7 for it in plain),
        f"{sum(clicks)}/{len(clicks)}",
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(GAMES))
    parser.add_argument("--fresh", type=int, default=8, help="how many fresh games of each")
    parser.add_argument("--pictures", type=Path, help="a folder for a picture of each position")
    parser.add_argument("--quality", type=Quality, default=Quality.DRAFT, help="whose meshes")
    options, app = parser.parse_args(), headless_app()
    paths = sorted(path for folder in _FOLDERS for path in folder.glob("*.game"))
    records = [(path.stem, rules.load(path)) for path in paths]
    print("| | " + " | ".join(_COLUMNS) + " |\n|" + " --- |" * (len(_COLUMNS) + 1))
    for game in options.games:
        own = [(name, match) for name, match in records if match.game == game]
        for name, match in (*own, *fresh_games(game, options.fresh)):
            print(
                f"| {name} | " + " | ".join(map(str, measure(app, match, options.quality))) + " |",
                flush=True,
            )
            if options.pictures:
                app.picture().save(
                    options.pictures / f"{name.replace(', ', '-').replace(' ', '')}.png"
                )


if __name__ == "__main__":
    main()
