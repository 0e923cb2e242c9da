from itertools import pairwise, product

import pytest

from rules.games.gathering.cards import Card
from tests.viewer import looking
from tests.viewer.legibility import cut_short, faint
from tests.viewer.screens import SCREENS, SIZES, settle
from viewer.games.gathering.panels.cards import HEIGHT, tilted
from viewer.ui import Key, Rect, Ui, theme
from viewer.ui.key_labels import TAKEN_BY_MACOS
from viewer.ui.strokes import Label


def different_layouts():
    """The sizes and scales that matter: a window that is too small for its scale repeats one."""
    looks = {}
    for scale, size in product((1, 0.75, 2), SIZES):
        looks.setdefault(tuple(map(round, Ui(size, wanted_scale=scale).screen)), (size, scale))
    return looks.values()


def top_screen(app):
    """The layout of the top screen alone, since what is under a dialog has its own turn."""
    screen, ui = app.shell.screens[-1], app.shell.blank()
    if not screen.shows_what_is_under:
        settle(app, steps=2)
        return app.shell.ui
    screen.draw(ui)
    return ui


def places(ui):
    labels = [it for panel in ui.panels for it in panel.strokes if isinstance(it, Label)]
    return [(it.anchor, it.text) for it in labels], [it.rect for it in ui.spots]


@pytest.mark.parametrize("screen", SCREENS)
def test_nothing_is_clipped_or_faint_at_any_size_in_either_theme(app, screen):
    app.start()
    SCREENS[screen](app)
    settle(app)
    bound = [key.names for key in app.shell.screens[-1].keys() if key.names]  # noqa: SIM118
    assert [names for names in bound if set(names) <= set(TAKEN_BY_MACOS)] == []
    for size, scale in different_layouts():
        app.shell.resize(size)
        app.shell.set_look(scale, is_light=False)
        ui = top_screen(app)
        assert cut_short(ui) == [], (size, scale)
        whole = ui.screen.inset(-1)
        controls = [spot for spot in ui.spots if spot.click or spot.field]
        assert controls
        outside = [it.key for it in controls if it.rect.kept_in(whole) != it.rect]
        assert outside == [], (size, scale)

    app.shell.set_look(scale, is_light=True)
    light = top_screen(app)
    assert places(light) == places(ui)  # so the light theme clips nothing either
    assert {"dark": faint(ui), "light": faint(light)} == {"dark": {}, "light": {}}


def test_faint_and_clipped_words_are_noticed():
    ui = Ui((1280, 720), is_light=True)
    panel, row = ui.panel(Rect(50, 50, 200, 100)), Rect(60, 60, 180, 20)
    panel.text(row, "Chalk on paper", theme.BODY.tinted(theme.CHALK))
    panel.text(row.moved(150, 20), "Over the edge")
    panel.box(row.moved(0, 40), theme.ACCENT)
    panel.text(row.moved(0, 40), "Ink on the accent", theme.BODY.tinted(theme.INK))
    panel.text(row.moved(0, 60), "Disabled", theme.BODY.tinted(theme.DISABLED))
    assert list(faint(ui)) == ["Chalk on paper", "Ink on the accent"]
    assert cut_short(ui) == ["Over the edge"]


def test_the_list_of_keys_has_room_for_a_dozen_more(app, monkeypatch):
    SCREENS["gathering-table"](app)
    more = [Key((f"ctrl+{n}",), f"One more thing to do, number {n}", None) for n in range(12)]
    monkeypatch.setattr(app.shell, "keys_everywhere", more)
    app.shell.resize(SIZES[0])
    app.show_keys()
    rows = [it.anchor[1] for it in looking.labels(app) if it.text.startswith("One more")]
    assert len(rows) == 12
    assert min(abs(b - a) for a, b in pairwise(rows)) >= theme.SMALL.leading


@pytest.mark.parametrize("size", SIZES)
def test_a_cat_turn_is_announced_at_any_size(app, size):
    SCREENS["wheel-table"](app)
    app.shell.resize(size)
    assert any(label.text.startswith("Cat turn") for label in looking.labels(app))


@pytest.mark.parametrize("screen", ["gathering-ending", "gathering-review"])
def test_a_watched_hand_is_tucked_away_until_a_card_is_pointed_at(app, hands, screen):
    def heights():
        pictures = [(p, s) for p in app.shell.ui.panels for s in p.strokes if hasattr(s, "art")]
        return sorted(panel.rect.height for panel, it in pictures if it.art.make is tilted)

    app.start()
    SCREENS[screen](app)
    settle(app)
    assert heights()[-1] < HEIGHT
    hands.move(looking.control(app, ("card", Card.WALL)))
    settle(app)
    assert heights()[-2] < HEIGHT <= heights()[-1]
