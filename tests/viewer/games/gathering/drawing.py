"""Drawing a map by hand, headless or in a real window."""

from rules.core.view import View
from rules.games.gathering.tiles import Tile
from viewer.storage import paths

# What `draw_two_rooms` draws.
TWO_ROOMS = ("........####........",) * 3 + ("." * 20,) + ("........####........",) * 4


def maps_folder():
    return paths.data_folder() / "maps"


def pen(app):
    return app.shell.screens[1].pen


def pixel(app, x, y):
    scale = app.shell.ui.scale
    return tuple(round(length * scale) for length in pen(app).sheet.rect(Tile(x, y)).centre)


def rows(app):
    return pen(app).draft.dungeon.rows


def rows_in_play(app):
    return View(app.table.match).state.board.terrain.dungeon.rows


def stroke(user, *tiles, button="left"):
    user.move(user.see(pixel, *tiles[0]))
    user.press(button)
    for tile in tiles[1:]:
        user.move(user.see(pixel, *tile))
    user.release(button)


def draw_two_rooms(user):
    stroke(user, (26, 32))
    stroke(user, (38, 32))
    user.use("Corridor")
    stroke(user, (29, 32), (34, 32))
