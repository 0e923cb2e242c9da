"""The menu's form, for every game, in the smallest window."""

from itertools import combinations

import pytest

import rules
from rules.registry import GAMES
from tests.viewer import looking
from viewer.app import menu
from viewer.ui.frame import SMALLEST

each_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


@pytest.fixture(autouse=True)
def started(app, monkeypatch):
    """The headers of each game that the menu starts."""
    headers = []

    def play(match):
        pairs = (line.partition(" = ") for line in rules.dumps(match).splitlines())
        headers.append({key: value for key, _, value in pairs})

    monkeypatch.setattr(app, "play", play)
    app.shell.resize(SMALLEST)
    app.shell.push(menu.Menu(app, list(GAMES.values()), app.library, None))
    return headers


def fill_in(hands, key, text):
    hands.use(key)
    hands.key("ctrl+a")
    hands.type(text)


@each_game
def test_no_page_clips_a_word_or_piles_up_controls(app, hands, game):
    hands.use(("game", game.key))
    if len(game.player_counts) > 1:
        hands.use(("players", max(game.player_counts)))
    tabs = [s.key for s in app.shell.ui.spots if isinstance(s.key, tuple) and s.key[0] == "page"]
    for tab in tabs or [("game", game.key)]:
        hands.use(tab)
        assert "…" not in looking.words(app)
        rects = [spot.rect.inset(0.5) for spot in app.shell.ui.spots if spot.click or spot.field]
        assert all(rect.kept_in(app.shell.ui.screen) == rect for rect in rects)
        for a, b in combinations(rects, 2):
            assert a.right < b.x or b.right < a.x or a.bottom < b.y or b.bottom < a.y


@each_game
def test_one_human_meets_beginners_unless_told_otherwise(hands, started, game):
    hands.use(("game", game.key))
    hands.use("Play")
    hands.use((("kind", 2), "hard"))
    hands.use("Play")
    kinds = [[value for key, value in each.items() if key.startswith("seat")] for each in started]
    assert kinds[0] == ["human"] + ["beginner"] * (game.default_players - 1)
    assert kinds[1][:2] == ["human", "hard"]


@each_game
def test_a_preset_gives_its_headers_whichever_came_before(app, hands, started, game):
    hands.use(("game", game.key))
    for index, preset in reversed(list(enumerate(game.presets))):
        hands.use(("preset", index))
        assert preset.help in looking.words(app)
        hands.use("Play")
        expected = rules.dumps(rules.new_match(game.key, **preset.headers))
        for key in ["players", *(option.key for option in game.options)]:
            assert f"\n{key} = {started[-1][key]}\n" in expected


def test_a_list_of_counts_is_a_field_for_each_and_a_mistake_shows_at_once(app, hands, started):
    hands.use(("game", "wheel"))
    hands.use(("page", "Options"))
    fill_in(hands, (("option", "prices"), "rook"), "0")
    assert "For rook, 0 is too low" in looking.words(app)
    hands.use("Play")
    assert not started
    fill_in(hands, (("option", "prices"), "rook"), "12")
    hands.use("Play")
    assert started[0]["prices"].startswith("king:50 rook:12 bishop:5")


def test_many_choices_are_stepped_through_in_a_ring(hands, started):
    hands.use(("game", "coasters"))
    hands.use(("page", "Options"))
    hands.use((("option", "drones"), -1))
    hands.use("Play")
    assert started[0]["drones"] == "right right right right"
