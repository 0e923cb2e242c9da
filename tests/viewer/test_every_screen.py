import pytest

from tests.viewer import looking
from tests.viewer.screens import SCREENS, SIZES, settle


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
