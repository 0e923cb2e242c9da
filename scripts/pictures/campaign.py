"""The picture of each scenario on the campaign's page, and the docs' picture of that page."""

from PIL import Image

from rules.core import PUBLIC, Words
from rules.games.gathering.actions import read_tile
from rules.games.gathering.picks import TilePick
from rules.lessons.campaign import campaign
from rules.lessons.scenario import Scenario
from scripts.pictures.lessons import save
from viewer.app.app import App, headless_app
from viewer.capture.offscreen import offscreen_table
from viewer.modes.campaign.page import CampaignPage, picture_file
from viewer.render.image import render_image
from viewer.render.orbit import Orbit
from viewer.render.quality import Quality
from viewer.ui import Ui

_SIZE = (640, 372)
_PITCH = 30
# Where each scenario's idea shows best: the tile to look at, the yaw, and the zoom.
_SHOTS = {
    "corridor": ("g6", -68, 2.2),
    "far-wall": ("l4", -24, 3.0),
    "doorway": ("n8", -8, 2.2),
    "five-crowns": ("o5", 8, 2.1),
    "hold-the-door": ("l5", -18, 2.0),
    "two-fires": ("n5", 12, 2.7),
    "brick-by-brick": ("r8", -30, 3.0),
    "throne": ("j11", -14, 1.9),
}


def make(quality: Quality) -> None:
    app, scenarios = headless_app(), campaign("gathering")
    for scenario in scenarios:
        _close_up(app, scenario, quality).convert("RGB").save(picture_file(scenario), quality=82)
    app.show_menu()
    app.shell.key("3")
    app.shell.push(CampaignPage(app.shell, scenarios, scenarios[:2], print))
    save(app, "campaign", quality)
    app.close()


def _close_up(app: App, scenario: Scenario, quality: Quality) -> Image.Image:
    place, yaw, zoom = _SHOTS[scenario.key]
    with offscreen_table(app, scenario.new_match(), PUBLIC, hud=False) as screen:
        table, camera, ui = screen.table, app.stage.camera, Ui(_SIZE)
        screen.update(0)
        camera.frame(ui.screen)
        camera.look(Orbit(yaw, _PITCH))
        camera.pull_out()
        camera.centre_on(table.scene.anchor(TilePick(read_tile(Words(place))), table.context), zoom)
        camera.settle()
        table.scene.face_camera(camera.orbit)
        return render_image(app.stage, ui, quality)
