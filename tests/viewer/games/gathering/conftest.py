import pytest

from tests.rules.games.gathering.tables import table
from tests.viewer.screens import show


@pytest.fixture
def sit(app, hands):
    """Sit down at a position, with the curtain lifted."""

    def sit(position, *actions, **headers):
        shown = show(app, table(position, *actions, **headers))
        shown.session.lift_curtain()
        hands.wait()
        return shown

    return sit
