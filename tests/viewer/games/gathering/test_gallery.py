import pytest

from rules.games.gathering.maps.built_in import BUILT_IN
from tests.viewer import looking
from tests.viewer.games.gathering.drawing import TWO_ROOMS, maps_folder, rows, rows_in_play


def open_gallery(app, hands, **files):
    maps_folder().mkdir(parents=True)
    for name, text in files.items():
        (maps_folder() / f"{name}.map").write_text(text)
    app.shell.resize((1024, 640))
    app.show_menu()
    hands.use(("game", "gathering"))
    hands.use(("page", "Map"))


def card(name):
    return ("map", str(maps_folder() / f"{name}.map"))


def scroll_to(app, hands, key):
    for _ in range(9):
        if not looking.control(app, key):
            x, y = looking.control(app, "Edit")
            hands.move((x, y - 60))
            app.shell.scroll(1)
            hands.wait()
    return looking.control(app, key)


def test_each_built_in_map_is_described_whole_and_has_its_own_preview(app, hands):
    open_gallery(app, hands)
    previews = set()
    for name, built_in in BUILT_IN.items():
        x, y = scroll_to(app, hands, ("map", name))
        hands.use(("map", name))
        previews.add(app.picture().crop((x - 40, y - 40, x + 40, y + 30)).tobytes())
        assert built_in.pitch in looking.words(app) and "…" not in looking.words(app)
    assert len(previews) == len(BUILT_IN)
    hands.use(("map", "cloister"))
    hands.use("Edit")
    assert rows(app) == BUILT_IN["cloister"].dungeon.rows


def test_the_keyboard_reaches_every_map(app, hands):
    open_gallery(app, hands, **dict.fromkeys("abcde", "\n".join(TWO_ROOMS)))
    app.shell.focus(("map", "random"))
    for key, goal in [("tab", card("e")), ("shift+tab", ("map", "random"))]:
        for _ in range(len(BUILT_IN) + 5):
            hands.key(key)
        assert app.shell.ui.attention.focused == goal


def test_the_random_dungeon_is_made_again_by_a_click_and_for_the_players(app, hands):
    open_gallery(app, hands)
    x, y = looking.control(app, ("map", "random"))
    previews = set()
    for _ in range(4):
        hands.use(("map", "random"))
        previews.add(app.picture().crop((x - 40, y - 40, x + 40, y + 30)).tobytes())
    assert len(previews) > 2
    hands.use(("players", 3))
    assert "homes for 3" in looking.words(app)
    hands.use("Play")
    assert set("".join(rows_in_play(app))) == set("#.~123")


def test_a_map_seats_no_more_players_than_it_has_homes_for(app, hands):
    open_gallery(app, hands, duel="11....22\n" * 2)
    hands.use(("players", 4))
    assert BUILT_IN["pinwheel"].pitch in looking.words(app)
    scroll_to(app, hands, card("duel"))
    hands.use(card("duel"))
    assert "8×2, homes for 2" in looking.words(app)
    hands.use(("players", 3))
    assert "homes for 2 players, and 3 are seated" in looking.words(app)


def test_saved_maps_past_the_first_rows_are_scrolled_to(app, hands):
    open_gallery(app, hands, **dict.fromkeys("abcdefg", "." * 16), last="\n".join(TWO_ROOMS))
    assert looking.control(app, card("last")) is None
    scroll_to(app, hands, card("last"))
    hands.use(card("last"))
    hands.use("Play")
    assert rows_in_play(app) == TWO_ROOMS


@pytest.mark.parametrize(
    ("text", "reason"),
    [("..x", "holds 'x'"), ("", "has 0 floor tiles"), ("....#.\n" * 4, "not connected")],
)
def test_a_bad_saved_map_says_why_and_starts_no_game(app, hands, text, reason):
    open_gallery(app, hands, bad=text)
    scroll_to(app, hands, card("bad"))
    hands.use(card("bad"))
    assert reason in looking.words(app)
    hands.use("Play")
    assert app.table is None and reason in app.shell.notices[-1].text
