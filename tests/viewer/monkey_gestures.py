"""What the monkey does next, and how a real window or a headless application is given it."""

from tests.viewer import looking
from tests.viewer.monkey_keeper import is_button, kind_of
from tests.viewer.real_window import BUTTONS, KEYSYMS

# These are pressed whether or not the screen has a use for them.
KEYS = [
    *"12abcdefghijklmnoprty,. /?[]+-",
    *("enter", "escape", "escape", "tab", "backspace", "delete", "up", "down", "left", "right"),
    *("page_up", "page_down", "home", "end", "shift+left", "ctrl+up", "f9", "f10"),
    *("ctrl+a", "ctrl+c", "ctrl+v", "ctrl+z", "ctrl+y"),
]
SIZES = [(1024, 640), (1280, 720), (700, 900), (1700, 640), (320, 200)]
_KEYSYMS = KEYSYMS | {"page_up": "Prior", "page_down": "Next", "backspace": "BackSpace"}
_KEYSYMS |= {name: name.title() for name in ("home", "end", "delete")}


def gesture(app, keeper, rng):
    """A list of moves, such as `("key", "ctrl+z")`."""

    def move():
        return "point", _somewhere(app, keeper, rng)

    roll, button = rng.random(), rng.choice(["left", "left", "right", "middle"])
    if roll < 0.6:
        return [move(), ("press", "left"), ("release", "left")]
    if roll < 0.68:
        held = rng.choice(["", "", "shift+", "ctrl+"])
        return [move(), ("press", held + button), move(), ("release", button)]
    if roll < 0.95:
        return [("key", _some_key(app, rng))]
    if roll < 0.99:
        return [move(), ("scroll", rng.choice([-1, 1]))]
    return [("resize", rng.choice(SIZES))]


def as_xdotool(window, verb, value):
    match verb:
        case "point":
            return "mousemove", "--window", window, "--", *value
        case "press" if "+" in value:
            held, button = value.split("+")
            return "keydown", held, "mousedown", BUTTONS[button], "keyup", held
        case "press":
            return "mousedown", BUTTONS[value]
        case "release":
            return "mouseup", BUTTONS[value]
        case "scroll":
            return "click", "--delay", 0, 4 + (value > 0)
        case "resize":
            return "windowsize", window, *value
    chord, name = ("", value) if len(value) == 1 else value.rpartition("+")[::2]
    keysym = hex(ord(name)) if len(name) == 1 else _KEYSYMS.get(name, name)
    return "key", "--delay", 0, f"{chord}+{keysym}".lstrip("+")


def _some_key(app, rng):
    keys = [*app.shell.screens[-1].keys(), *app.shell.keys_everywhere]
    bound = [rng.choice(key.names) for key in keys if key.command and key.names]
    return rng.choice(rng.choice([bound, KEYS]))


def _somewhere(app, keeper, rng):
    """Mostly on something that answers, and by preference on a button never yet pressed."""
    ui, table, tally, screen = app.shell.ui, app.table, keeper.tally, keeper.screen
    buttons = {}
    for spot in filter(is_button, ui.spots):
        buttons.setdefault(kind_of(spot), []).append(spot)
    tally.offered[screen] |= buttons.keys()
    wanted = sorted(buttons.keys() & tally.missed(screen))
    if "Table menu" in buttons and tally.missed(f"PopupMenu of {screen}"):
        wanted.append("Table menu")
    offered = list(table.picker.offered) if table and len(app.shell.screens) == 1 else []
    if wanted and rng.random() < 0.65:
        return _within(ui, rng.choice(buttons[rng.choice(wanted)]), rng)
    if offered and rng.random() < 0.55 and (pixel := looking.aim(app, rng.choice(offered))):
        return pixel
    if buttons and rng.random() < 0.75:
        return _within(ui, rng.choice(rng.choice(list(buttons.values()))), rng)
    return rng.randint(-5, ui.size[0] + 5), rng.randint(-5, ui.size[1] + 5)


def _within(ui, spot, rng):
    """A pixel of a spot, on a part that nothing covers if one is soon found."""
    x, y, width, height = spot.rect
    for _ in range(8):
        point = x + width * rng.uniform(0.05, 0.95), y + height * rng.uniform(0.05, 0.95)
        if ui.spots_at(point)[0] is spot:
            break
    return tuple(round(length * ui.scale) for length in point)
