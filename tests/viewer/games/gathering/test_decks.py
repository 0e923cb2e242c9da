"""The menu's page of decks, and the deck builder."""

import json

import pytest

from rules.games.gathering.cards import Card
from rules.games.gathering.decks.built_in import BUILT_IN, STANDARD_DECK
from rules.games.gathering.options import DECK
from tests.viewer import looking
from tests.viewer.libraries import name_file, restart, write
from viewer.games.gathering.decks.charts import mana_curve
from viewer.games.gathering.decks.shelf import folder
from viewer.storage import paths


def options_in_play(app):
    return app.table.match.view()["options"]


def open_page(app, hands, **files):
    for name, text in files.items():
        write(folder() / f"{name}.deck", text)
    app.show_menu()
    hands.use(("game", "gathering"))
    hands.use(("page", "Decks"))


def tile(name):
    return ("deck", str(folder() / f"{name}.deck"))


def fill_in(hands, key, text):
    hands.use(key)
    hands.key("ctrl+a")
    hands.type(text)


def played(app, hands):
    """The decks of the game that Play starts."""
    hands.click(looking.control(app, "Play"))
    options = options_in_play(app)
    return [DECK.read(options[f"deck{seat}"]) for seat in app.table.session.view.seats]


def test_a_deck_is_built_and_played_in_a_real_window(window):
    write(paths.choices_file(), json.dumps({"games": {"gathering": {"map": "room"}}}))
    user = window()
    user.use("Not now")
    for key in [("page", "Decks"), "Build a deck", ("card", Card.FISH), ("more", Card.SWAMP)]:
        user.use(key)
    assert "It has 2 cards, and needs at least 5" in user.see(looking.words)
    fill_in(user, ("count", Card.FISH), "9")
    fill_in(user, "deck name", "Reef")
    user.use("Play")
    assert (folder() / "Reef.deck").read_text() == "fish 9\nswamp 1\n"
    options = user.see(options_in_play)
    assert (options["deck1"], options["deck2"]) == ("fish:9 swamp:1", DECK.default)
    user.play("place a1")


def test_each_seats_deck_outlasts_presets_maps_and_a_restart(app, hands):
    open_page(app, hands, Reef="fish 9")
    for key in [tile("Reef"), ("deck of", 2), ("deck", "eyrie"), ("preset", 2), ("preset", 1)]:
        hands.use(key)
    assert "Your own options" not in looking.words(app)
    hands.use(("page", "Map"))
    hands.use(("map", "two-rooms"))
    assert played(app, hands) == [{"fish": 9}, BUILT_IN["eyrie"].deck]
    restart(app)
    assert played(app, hands) == [{"fish": 9}, BUILT_IN["eyrie"].deck]
    (folder() / "Reef.deck").unlink()
    restart(app)
    assert played(app, hands) == [STANDARD_DECK, BUILT_IN["eyrie"].deck]


def test_the_deck_of_an_earlier_releases_form_is_every_seats_and_stays_on_offer(app, hands):
    typed = {"map": "room", "deck": "fish:9 snake:0 eagle:1 ricochet:0 wrap:0 swamp:0 wall:0"}
    write(paths.choices_file(), json.dumps({"format": 1, "games": {"gathering": typed}}))
    app.start()
    assert played(app, hands) == [{"fish": 9, "eagle": 1}] * 2
    open_page(app, hands)
    hands.use(("deck", "shoal"))
    hands.use("All seats")
    assert played(app, hands) == [BUILT_IN["shoal"].deck] * 2
    open_page(app, hands)
    assert "Your old deck" in looking.words(app)


@pytest.mark.parametrize(("text", "reason"), [("fish 4", "at least 5"), ("orc 9", "not a card")])
def test_a_bad_file_says_why_and_starts_no_game(app, hands, text, reason):
    open_page(app, hands, bad=text)
    hands.use(tile("bad"))
    assert reason in looking.words(app)
    hands.use("Play")
    assert app.table is None and reason in looking.notice(app)


@pytest.mark.parametrize(
    ("field", "text", "reason"),
    [
        (("count", Card.FISH), "501", "past the limit of 500"),
        (("count", Card.FISH), "-1", "'-1' is not a count"),
        ("deck name", "../up", "cannot have '.' there"),
        ("deck name", " ", "Give the deck a name"),
        ("deck name", "Eyrie", "the name of a built-in deck"),
    ],
)
def test_what_cannot_be_saved_says_why(app, hands, field, text, reason):
    open_page(app, hands)
    hands.use("Edit")
    fill_in(hands, field, text)
    hands.use("Save")
    assert reason in looking.notice(app) and not folder().exists()


def test_nothing_is_dropped_or_replaced_without_asking(app, hands):
    open_page(app, hands, Reef="; For corridors\nfish 9", Wall="wall 9")
    reef, wall = folder() / "Reef.deck", folder() / "Wall.deck"
    for key in [tile("Reef"), "Edit", ("more", Card.EAGLE)]:
        hands.use(key)
    for leaving in ("escape", "ctrl+n", "ctrl+o", "ctrl+q"):
        hands.key(leaving)
        assert "Save the deck first?" in looking.words(app) and not app.has_quit
        hands.use("Cancel")
    hands.use("Save")
    assert reef.read_text() == "; For corridors\nfish 9\neagle 1\n"

    reef.write_text("snake 8")
    hands.use("Save")
    assert "changed since it was opened" in looking.words(app)
    hands.use("Cancel")
    fill_in(hands, "deck name", "Wall")
    hands.use("Save")
    assert wall.read_text() == "wall 9"
    hands.use("Replace")
    assert (reef.read_text(), "eagle 1" in wall.read_text()) == ("snake 8", True)

    hands.use("Delete")
    hands.use("Yes, delete")
    assert not wall.exists() and "eagle 1" in (paths.deleted_folder() / wall.name).read_text()
    assert played(app, hands)[0] == STANDARD_DECK


def test_a_deck_from_elsewhere_is_copied_in_and_left_as_it_was(app, hands, tmp_path):
    (sent := tmp_path / "Sent.csv").write_text("card,count\nsnake,8")
    open_page(app, hands, Sent="fish 9")
    hands.use("Build a deck")
    name_file(hands, "Load", str(sent))
    assert played(app, hands)[0] == {"snake": 8}
    assert sent.read_text() == "card,count\nsnake,8"
    assert [it.read_text() for it in sorted(folder().iterdir())] == ["snake 8\n", "fish 9"]


def test_the_keyboard_reaches_every_deck_on_a_long_shelf(app, hands):
    open_page(app, hands, **dict.fromkeys("abcdefghi", "fish 9"))
    app.shell.focus(("deck", "standard"))
    for key, goal in [("tab", tile("i")), ("shift+tab", ("deck", "standard"))]:
        for _ in range(len(BUILT_IN) + 8):
            hands.key(key)
        assert app.shell.ui.attention.focused == goal


def test_the_curve_follows_the_costs():
    curve = mana_curve({"fish": 2, "wall": 3, "eagle": 1}, {"fish": 0, "wall": 0, "eagle": 99})
    filled = {cost: cards for cost, cards in curve.items() if cards}
    assert (list(curve), filled) == ([*range(12)], {0: {"fish": 2, "wall": 3}, 11: {"eagle": 1}})
