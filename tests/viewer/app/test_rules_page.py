import pytest

from rules.registry import GAMES
from tests.viewer import looking
from viewer.ui import theme


def sections(app):
    return [it.key[1] for it in app.shell.ui.spots if it.key and it.key[0] == "section"]


def lit(app):
    style = theme.BODY.tinted(theme.ACCENT)
    return [it.text for it in looking.labels(app) if it.style == style and it.text in sections(app)]


@pytest.mark.parametrize("game", GAMES)
def test_the_section_clicked_is_lit_until_the_page_is_scrolled(app, hands, game):
    app.start()
    app.show_rules(game)
    for title in sections(app):
        hands.use(("section", title))
        assert lit(app) == [title]
    hands.use(("section", sections(app)[1]))
    hands.key("end")
    assert lit(app) == sections(app)[-1:]
