"""The picture of docs/players/positions.md."""

import rules
from rules.games.phasic.actions import CELLS
from rules.games.phasic.drafting import Man
from rules.games.phasic.field import Kind
from rules.games.phasic.phases import Phase
from rules.games.phasic.picks import CellPick
from scripts.pictures.lessons import save
from viewer.app.app import headless_app
from viewer.modes.setup.controller import InHand
from viewer.modes.setup.launch import open_editor
from viewer.modes.setup.screen import SetupScreen
from viewer.render.quality import Quality

_POSITION = (
    "white king Aa1 red, queen Bb2 purple, knight Bb2 yellow, bishop Ca3 green, rook, 3 unicorn / "
    "black king Dd4 blue, knight Cc1 orange, unicorn Bd3 red, rook Ac3 green, queen, 2 unicorn"
)


def make(quality: Quality) -> None:
    app = headless_app()
    open_editor(app, rules.new_match("phasic", position=_POSITION))
    (screen,) = app.shell.screens
    assert isinstance(screen, SetupScreen)
    rook = Man(1, Kind.ROOK, Phase.ORANGE)
    screen.controller.hold(
        InHand(rook, screen.controller.put(InHand(rook), CellPick(CELLS["da4"])))
    )
    save(app, "positions", quality)
    app.close()
