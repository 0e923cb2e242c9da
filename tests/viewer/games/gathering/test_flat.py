"""The flat view."""

import rules
from rules.games.gathering.picks import PiecePick, TilePick
from rules.games.gathering.tiles import tile_named as tile
from tests.viewer import looking
from tests.viewer.games.gathering.test_camera import VAST
from tests.viewer.games.gathering.test_window import HEADERS, whole_game
from tests.viewer.screens import show
from viewer.table.diagram import places_in
from viewer.table.seat_style import seat_style


def square(app, name):
    return places_in(app.shell.ui.spots).get(TilePick(tile(name)))


def test_a_game_with_every_card_can_be_clicked_through(app, hands):
    shown = show(app, rules.new_match("gathering", seed=1, **HEADERS))
    hands.key("v")
    hands.play(*whole_game())
    assert shown.is_flat and looking.winners(app) == (1,)


def test_it_is_turned_with_the_north_view(app, hands, sit):
    sit("seat 1 twin a1 / seat 2 twin h8")
    for key, is_turned in ("v", False), ("2", True):
        hands.key(key)
        hands.wait()
        first, last = square(app, "a1"), square(app, "h8")
        assert (first.x > last.x, first.y < last.y) == (is_turned, is_turned)


def test_a_vast_map_is_shown_in_part_with_large_squares_or_whole(app, hands, sit):
    shown = sit("seat 1 twin c3, eagle d4 / seat 2 twin bl60", map=VAST)
    hands.key("v")
    hands.wait()
    assert square(app, "c3").width >= 32 and not square(app, "bh60")
    hands.key("m")
    hands.pick(PiecePick(tile("d4")), TilePick(tile("bh60")))
    assert shown.context.state.board.piece_on(tile("bh60"))


def test_a_piece_at_risk_keeps_its_own_colour(app, hands, sit):
    sit("seat 1 twin a1, fish d4 / seat 2 twin a8, snake d7")
    for key in "vx":
        hands.key(key)
        hands.wait()
    assert "1 piece at risk" in looking.words(app)
    x, y = square(app, "d4").centre
    middle = app.picture().crop((x - 12, y - 12, x + 12, y + 12))
    assert seat_style(1).colour[:3] in {colour for _, colour in middle.getcolors(24 * 24)}


def test_only_the_homes_of_seats_that_play_are_tinted(app, hands, sit):
    sit("seat 1 twin a1 / seat 2 twin h1", map="1.2.3.../1.2.3.../......../........")
    hands.key("v")
    hands.wait()
    one, two, absent, plain = (
        app.picture().getpixel(tuple(map(round, square(app, name).centre)))
        for name in ("a4", "c4", "e4", "g4")
    )
    assert one[2] > one[0] and two[0] > 1.4 * two[2] and absent == plain
