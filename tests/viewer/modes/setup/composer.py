"""Setting up a position as a user would, with `Hands` or at a `RealWindow`.

The editor's spot keys:

    ("palette", noun, owner)     ("palette", "king", 1), ("palette", "red queen", None)
    ("page", title), ("turn", seat), ("seat", seat)
    (label, name)                a chip, such as ("Phase", "blue")
    (label, "+"), (label, "-"), (label, "=")        a number; "=" asks for it
    (label, name, "+") and so on                    one of some piles
    "Empty", "Opening", "Move", "Remove", "Play", "Analyse", "Copy", "Photo", "Lesson"
"""

from itertools import chain

from tests.viewer import looking

# For each game, the least that makes a valid position: each piece's noun, owner and place.
SMALL_POSITIONS = {
    "phasic": [("king", 1, "Aa1"), ("rook", 1, "Ac2"), ("king", 2, "Dd4")],
    "coasters": [("red queen", None, "b2"), ("green pawn", None, "e4")],
    "gathering": [("twin", 1, "c2"), ("fish", 1, "d4"), ("twin", 2, "f7")],
    "wheel": [("king", 1, "1C4"), ("rook", 1, "1E6"), ("king", 2, "2D5")],
}


def aim(app, name):
    """A pixel at which a click lands on the square of that name, or on the piece that is there."""
    table, ui = app.table, app.shell.ui
    place = table.session.game.places(table.context.state)[name]
    spots = (it.rect.centre for it in reversed(ui.spots) if place in it.stands_for)
    near = []
    if (anchor := table.anchor(place)) is not None:
        x, y = table.stage.camera.project(anchor)
        near = [(x + across, y + down) for across, down in looking.NEAR]
    for point in chain(near, spots):
        pixel = round(point[0] * ui.scale), round(point[1] * ui.scale)
        point = pixel[0] / ui.scale, pixel[1] / ui.scale
        under = ui.spots_at(point)
        hits = under[0].stands_for if under else table.hits(point)
        if hits and table.scene.square_of(hits[0], table.context) == place:
            return pixel
    raise AssertionError(f"{name} cannot be clicked")


def position(app):
    """The draft as a record would write it, valid or not."""
    return looking.controller(app).draft.written.position


def click(user, name, button="left"):
    user.move(user.see(aim, name))
    user.press(button)
    user.release(button)
    user.wait()


def drag(user, start, end):
    """Each end is a square's name, or a pixel."""
    user.move(user.see(aim, start) if isinstance(start, str) else start)
    user.press()
    user.move(user.see(aim, end) if isinstance(end, str) else end)
    user.release()
    user.wait()


def place(user, noun, owner, *names):
    """Take a thing from the palette, click each square, and put it away."""
    if not user.see(looking.control, ("palette", noun, owner)):
        user.use(("seat", owner))
    user.use(("palette", noun, owner))
    for name in names:
        click(user, name)
    user.use("Move")


def set_up_a_small_position(user, game):
    """In an open editor, with two seats and Gathering's map `room`."""
    user.use("Empty")
    for piece in SMALL_POSITIONS[game]:
        place(user, *piece)
