import pytest

from rules.games.gathering.cards import Card
from tests.viewer import looking
from tests.viewer.screens import SCREENS, SIZES, settle
from viewer.games.gathering.panels.cards import HEIGHT, tilted


@pytest.mark.parametrize("screen", SCREENS)
def test_nothing_is_clipped_at_any_size(app, screen):
    app.start()
    SCREENS[screen](app)
    for size in SIZES:
        app.shell.resize(size)
        settle(app)
        ui = app.shell.ui
        assert [it.text for it in looking.labels(app) if it.text.endswith("…")] == [], size
        whole = ui.screen.inset(-1)
        controls = [spot for spot in ui.spots if spot.click or spot.field]
        assert controls
        assert [it.key for it in controls if it.rect.kept_in(whole) != it.rect] == [], size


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
    hands.tick(0)
    assert heights()[-2] < HEIGHT <= heights()[-1]
