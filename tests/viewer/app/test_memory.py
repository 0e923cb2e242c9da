"""What the application keeps in memory from one table to the next."""

import pytest

import rules
from viewer.ui.picture_cache import picture_cache


@pytest.mark.parametrize(("second", "is_kept"), [("phasic", True), ("coasters", False)])
def test_cached_pictures_are_kept_only_while_the_game_is_the_same(app, second, is_kept):
    picture = picture_cache(1)(lambda: object())
    app.play(rules.new_match("phasic"))
    first = picture()
    app.show_menu()
    app.play(rules.new_match(second))
    assert (picture() is first) == is_kept
