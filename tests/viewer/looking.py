"""What a user sees, and where they would point. Nothing here changes the application."""

from itertools import product
from multiprocessing import active_children

from viewer.modes.lesson.waiting import Waiting
from viewer.table.diagram import places_in
from viewer.ui.strokes import Label

NEAR = sorted(product(range(-24, 25, 6), range(-48, 25, 6)), key=lambda o: o[0] ** 2 + o[1] ** 2)


def aim(app, pick):
    """A pixel at which a click means `pick`: on the board if it shows there, else on a panel."""
    table, ui = app.table, app.shell.ui
    points = []
    if (anchor := table.anchor(pick)) is not None:
        x, y = table.stage.camera.project(anchor)
        points += [(x + dx, y + dy) for dx, dy in NEAR]
    for spot in reversed(ui.spots):
        if pick in spot.stands_for:
            points += [spot.rect.centre, (spot.rect.x + 2, spot.rect.centre[1])]
    for x, y in points:
        pixel = round(x * ui.scale), round(y * ui.scale)
        point = pixel[0] / ui.scale, pixel[1] / ui.scale
        spots = ui.spots_at(point)
        hits = spots[0].stands_for if spots else table.hits(point)
        if ui.screen.holds(point) and table.picker.prefer(hits) == pick:
            return pixel
    return None


def opener(app, pick):
    return app.table.panels.opener(pick)


def is_camera_on_its_way(app):
    return not app.stage.camera.has_arrived


def is_out_of_view(app, pick):
    """Whether the camera has closed in on some other part of the board."""
    table, camera = app.table, app.stage.camera
    anchor = table.scene.anchor(pick, table.context)
    return anchor is not None and camera.part is not None and not camera.shows(anchor)


def control(app, key):
    """The pixel in the middle of a button or a field."""
    ui = app.shell.ui
    spot = ui.spot(key)
    return spot and tuple(round(length * ui.scale) for length in spot.rect.centre)


def route(app, text):
    """The picks of an action, and the seat that must have the controls for them."""
    game, state = app.table.session.game, app.table.session.view.state
    action = game.parse(text)
    return game.picks(state, action), game.actor(state, action)


def place(app, name):
    """The pixel in the middle of a square, in 3D or flat."""
    table, ui = app.table, app.shell.ui
    pick = table.session.game.places(table.context.state)[name]
    at = places_in(ui.spots)[pick].centre if table.is_flat else None
    return tuple(round(it * ui.scale) for it in at or app.stage.camera.project(table.anchor(pick)))


def drawings(app):
    return list(map(str, app.table.match.annotation.drawings))


def labels(app):
    return [s for panel in app.shell.ui.panels for s in panel.strokes if isinstance(s, Label)]


def words(app):
    """Everything written on the screen."""
    return " ".join(label.text for label in labels(app))


def controller(app):
    return app.shell.screens[0].controller


def step(app):
    return app.table.match.step


def seat(app):
    return app.table.session.seat


def chosen(app):
    return app.table.picker.chosen


def winners(app):
    outcome = app.table.match.outcome
    return outcome and outcome.winners


def is_still(app):
    """Whether the screen will stay as it is until the user does something."""
    table = app.table
    if table is None or len(app.shell.screens) > 1:
        return not is_reading(app)
    is_handing_over = table.session.behind_curtain and table.session.eyes
    busy = (
        app.stage.animator.busy
        or app.stage.moving
        or table.session.is_automatic
        or controller(app).wants_hint
        or controller(app).is_finding_threats
        or is_judging(app)
    )
    return not (busy or is_handing_over)


def is_reading(app):
    """Whether the menu or the Games page has yet to hear of some game in the library."""
    # A real window's workers import this module, and must not get the engine with it.
    from viewer.app.games_page import GamesPage
    from viewer.app.menu import Menu

    screen = app.shell.screens[-1]
    if isinstance(screen, Waiting):  # for a lesson or a course
        return True
    if isinstance(screen, Menu) and not screen._is_listed:
        return True
    return isinstance(screen, Menu | GamesPage) and bool(app.library.catalogue.unread)


def is_finding_threats(app):
    return bool(app.table) and controller(app).is_finding_threats


def is_reviewing(app):
    return bool(app.table) and getattr(controller(app), "is_reviewing", False)


def is_judging(app):
    held = app.table and getattr(controller(app), "held", None)
    return bool(held) and not held.warning


def worker(app):
    autoplay = app.table and getattr(controller(app), "autoplay", None)
    return (
        autoplay
        and autoplay.computers.jobs.pool
        and next((it.pid for it in active_children()), None)
    )


def notice(app):
    return app.shell.notices[-1].text if app.shell.notices else ""
