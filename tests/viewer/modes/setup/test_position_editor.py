"""The position editor, as a user meets it."""

import random
from dataclasses import replace

import pyperclip
import pytest
from panda3d.core import Vec3

import rules
from rules.games.gathering.picks import WallPick
from rules.games.gathering.tiles import Wall, tile_named
from rules.games.phasic.drafting import FallenPick
from rules.games.phasic.field import Kind
from rules.games.phasic.picks import SparePick
from rules.games.wheel.picks import SquarePick
from rules.games.wheel.squares import BY_NAME
from tests.staged import staged
from tests.viewer import looking
from tests.viewer.legibility import cut_short
from tests.viewer.modes.setup import composer
from tests.viewer.modes.setup.composer import click, drag, place, position
from tests.viewer.test_conformance import assert_as_built
from viewer.modes.setup.launch import open_editor
from viewer.modes.setup.screen import SetupScreen
from viewer.storage import paths

KINGS = "white king Aa1 red / black king Dd4 blue"
TWINS = "seat 1 twin a1 / seat 2 twin h8"
SMALL = {
    "phasic": "white king Aa1 red, rook Ac2 red / black king Dd4 red / turn white",
    "coasters": "board red queen b2, green pawn e4 / round 1 / turn 1",
    "gathering": "seat 1 twin c2, fish d4, mana 0",
    "wheel": "seat 1 rook 1E6 in, king 1C4 in / seat 2 king 2D5 in / list 1 2",
}
CLICKS = 60
every_game = pytest.mark.parametrize("game", rules.games())
both_views = pytest.mark.parametrize("is_flat", [False, True], ids=["3d", "flat"])


@pytest.fixture
def edit(app, hands):
    def edit(game, is_flat=False, **headers):
        app.prefer(replace(app.preferences, animation="off", flat=is_flat))
        open_editor(app, rules.new_match(game, **headers), frozenset({1, 2}))
        hands.wait()

    return edit


def nowhere(app):
    """A pixel that is neither on the board nor on a panel."""
    return app.shell.size[0] - 4, 90


@every_game
@both_views
def test_a_position_is_set_up_and_played(app, hands, edit, game, is_flat):
    edit(game, is_flat)
    composer.set_up_a_small_position(hands, game)
    assert SMALL[game] in (written := position(app))
    assert "Ready to play." in looking.words(app)
    assert_as_built(app.table)
    hands.use("Play")
    hands.use((("kind", 2), "hard"))
    hands.key("enter")
    assert app.table.match._setup.position == written
    assert app.table.session.view.player(2).kind == "hard"


def test_the_menu_opens_it_with_the_forms_options(app, hands):
    app.start()
    for key in ("game", "wheel"), ("players", 3), "Set up":
        hands.use(key)
    assert isinstance(app.shell.screens[0], SetupScreen)
    assert position(app).count("king") == 3
    hands.use("Close the editor")
    assert app.table is None


@every_game
def test_a_finished_game_opens_and_is_said_to_be_over(app, hands, game):
    app.play(match := staged(game))
    hands.key("ctrl+e")
    assert position(app) == match._game.write_position(match._state)
    assert match.outcome.reason.split()[0] in looking.words(app)
    assert "Ready to play" not in looking.words(app)


def test_a_running_game_keeps_its_secrets_and_is_not_changed(app, hands):
    hidden = "hand wall:5, deck wall:9"
    headers = {"position": f"seat 1 twin a1, hand eagle / seat 2 twin h8, {hidden}"}
    app.play(match := rules.new_match("gathering", seat2="easy", **headers))
    record = rules.dumps(match)
    hands.use("Edit position")
    own, rival = app.table.context.state.players
    assert (own.hand, len(rival.hand), len(rival.deck)) == (("eagle",), 5, 9)
    assert set(rival.hand + rival.deck) != {"wall"}
    assert "dealt afresh" in looking.notice(app)
    hands.use("Empty")
    assert rules.dumps(match) == record


@both_views
def test_pieces_are_dragged_in_about_and_off(app, hands, edit, is_flat):
    edit("phasic", is_flat, position=KINGS)
    drag(hands, looking.control(app, ("palette", "rook", 2)), "Bc2")
    hands.use(("Phase", "green"))  # of the piece that has just landed
    assert "rook Bc2 green" in position(app)
    drag(hands, "Bc2", "Cb1")
    assert "rook Cb1 green /" in position(app)
    drag(hands, "Cb1", nowhere(app))
    assert position(app) == f"{KINGS} / turn white"


@both_views
def test_a_piece_is_dragged_to_its_tray_and_back(app, hands, edit, is_flat):
    edit("phasic", is_flat, position=f"{KINGS}, queen, rook Bc2 green")
    drag(hands, "Bc2", looking.aim(app, SparePick(2, Kind.QUEEN)))
    assert position(app) == f"{KINGS}, queen, rook / turn white"
    drag(hands, looking.aim(app, SparePick(2, Kind.QUEEN)), "Cb1")
    assert position(app) == f"{KINGS}, queen Cb1 red, rook / turn white"


def test_a_piece_that_is_out_of_the_game_is_taken_from_behind_its_tray(app, hands, edit):
    edit("phasic", position=KINGS)
    table, queen = app.table, FallenPick(2, Kind.QUEEN)
    node = next(it.node for it in table.scene.figures(table.context) if it.picks == (queen,))
    hands.click(app.stage.camera.project(node.get_pos(app.stage.world) + Vec3(0, 0.3, 0)))
    hands.use(("Phase", "purple"))
    click(hands, "Cb1")
    assert position(app) == f"{KINGS}, queen Cb1 purple / turn white"


def test_every_way_to_remove_a_piece(app, hands, edit):
    edit("wheel", position="seat 1 rook 1B2 in, rook 1B5 in, rook 1E2 in, rook 1E6 in")
    click(hands, "1B2", "right")
    click(hands, "1B5")
    hands.key("delete")
    place(hands, "rook", 1, "1E2")
    assert position(app) == "seat 1 rook 1E6 in / list 1 2"
    hands.use("Remove")
    click(hands, "1E6")
    assert position(app) == "list 1 2"


def test_escape_or_a_right_click_drops_a_drag(app, hands, edit):
    edit("wheel", position="seat 1 rook 1B2 in")
    for cancel in lambda: hands.key("escape"), lambda: hands.press("right"):
        hands.move(composer.aim(app, "1B2"))
        hands.press()
        hands.move(nowhere(app))
        cancel()
        hands.release()
        assert position(app) == "seat 1 rook 1B2 in / list 1 2"


def test_a_fault_is_named_and_marked_and_bars_the_way_on(app, hands, edit):
    edit("phasic", position=KINGS)
    place(hands, "rook", 1, "Dd1")
    assert "Black is in check, but it is White’s turn." in looking.words(app)
    assert [*map(str, app.table.context.flaws)] == ["Dd4", "Dd1"]
    assert not any(app.shell.ui.spot(key).click for key in ("Play", "Analyse", "Copy"))
    hands.use(("turn", 2))
    assert (app.table.context.flaws, "Ready to play." in looking.words(app)) == ((), True)


@both_views
def test_spells_walls_swamps_cards_and_mana(app, hands, edit, is_flat):
    edit("gathering", is_flat, position=TWINS, deck="fish:5 wall:2")
    hands.use(("palette", "eagle", 2))
    hands.use(("Spells", "Wrap Around"))
    click(hands, "f5")
    place(hands, "swamp", None, "f5", "b3")
    hands.use(("palette", "wall", None))
    hands.pick(WallPick(Wall(tile_named("c5"), tile_named("d5"))))
    for key in ("page", "Hands"), ("seat", 2), ("Hand", "Wall", "+"), ("Mana", "="):
        hands.use(key)
    hands.type("11")
    hands.key("enter")
    assert looking.notice(app) == "11 is past the limit of 10"
    hands.key("backspace")
    hands.key("enter")
    assert position(app).endswith(
        "seat 2 eagle f5 wrap, twin h8, mana 1, hand wall, deck fish:5 wall, pile 4 / "
        "swamp b3 f5 / wall c5 d5 / turn 1 move"
    )


def test_coasters_hands_and_the_roll(app, hands, edit):
    edit("coasters", players=2, position="board red queen b2")
    for key in (
        *(("page", "Coasters"), ("North-east", "red"), ("Tipped", "90°")),
        *(("page", "Hands"), ("seat", 2), ("In hand", "blue pawn")),
        *(("page", "Turn"), ("Round", "+"), ("Rolled", "HOP"), ("Has moved", "red queen")),
    ):
        hands.use(key)
    assert position(app) == (
        "coasters green yellow red blue / tip 90 / board red queen b2 / hand 2 blue pawn / "
        "round 2 / turn 1 / roll hop / moved red queen"
    )


@both_views
def test_bearings_squares_and_counters(app, hands, edit, is_flat):
    edit("wheel", is_flat, position="seat 1 pawn 1C3 in")
    click(hands, "1C3")
    hands.use(("Bearing", "Left"))
    hands.use(("palette", "square", None))
    hands.pick(SquarePick(BY_NAME["2c9"]))
    place(hands, "gap", None, "2E4")
    for key in ("page", "Counters"), ("Card Counters", "+"), ("Place on the list", "+"):
        hands.use(key)
    assert position(app) == "seat 1 pawn 1C3 left, 1 cc / added 2C9 / vanished 2E4 / list 2 1"


def test_an_edit_leaves_the_view_as_it_was_put(app, hands, edit):
    edit("wheel", players=5, start="kings")
    hands.use(("board", 4))
    place(hands, "rook", 5, "4D4")
    assert "rook 4D4" in position(app)
    assert app.table.scene.wheel.book.shows(4)
    edit("gathering", map="catacombs")
    hands.key("+")
    hands.wait()
    before = composer.aim(app, name := str(next(iter(looking.controller(app).draft.floor))))
    hands.use(("turn", 2))
    assert composer.aim(app, name) == before


@both_views
def test_the_keyboard_alone_places_moves_and_removes(app, hands, edit, is_flat):
    edit("wheel", is_flat, position="list 1 2")
    while app.shell.ui.attention.focused != ("palette", "rook", 2):
        hands.key("tab")
    for key in "enter", "left", "enter":
        hands.key(key)
    (first,) = app.table.context.state.wheel.pieces()
    for key in "escape", "enter", "up", "enter":
        hands.key(key)
    (moved,) = app.table.context.state.wheel.pieces()
    assert (moved.kind, moved.owner, moved.square != first.square) == ("rook", 2, True)
    hands.key("delete")
    assert position(app) == "list 1 2"


def test_undo_and_redo_cover_every_edit_and_outlast_the_analysis_board(app, hands, edit):
    edit("phasic", position=KINGS)
    seen = [position(app)]
    for act in lambda: place(hands, "queen", 1, "Bb1"), lambda: hands.use(("turn", 2)):
        act()
        seen.append(position(app))
    hands.key("f4")
    assert app.table.match._setup.position == seen[-1]
    hands.key("escape")
    assert isinstance(app.shell.screens[0], SetupScreen)
    for key, expected in zip(("Undo", "Undo", "Redo"), (seen[1], seen[0], seen[1]), strict=True):
        hands.use(key)
        assert position(app) == expected


def test_a_lesson_starts_from_it_with_every_hand(app, hands, edit):
    edit("gathering", position=f"{TWINS}, hand wall:3", seat2="easy")
    written = position(app)
    hands.use("Lesson")
    assert not isinstance(app.shell.screens[0], SetupScreen)
    assert app.table.match._setup.position == written


def test_a_diagram_is_made_of_the_draft(app, hands, edit, tmp_path, monkeypatch):
    monkeypatch.setattr(app._exports, "start", lambda noun, make, *arguments: make(*arguments))
    edit("phasic", position=KINGS)
    for name in "kings.svg", "queen.svg":
        hands.use("Diagram")
        assert "Phasic Chess.svg" in looking.words(app)
        hands.type(str(tmp_path / name))
        hands.key("enter")
        app.shell.uncover(app.shell.screens[0])
        place(hands, "queen", 1, "Bb1")
    assert len((tmp_path / "queen.svg").read_text()) > len((tmp_path / "kings.svg").read_text())


def test_it_asks_before_work_is_dropped_and_saves_it(app, hands, edit):
    edit("gathering", position=TWINS)
    hands.use("Empty")
    place(hands, "twin", 1, "c3")
    hands.key("ctrl+q")
    assert "This position cannot be saved: Player 2 needs a twin." in looking.words(app)
    hands.use("Keep editing")
    place(hands, "twin", 2, "f6")
    written = position(app)
    hands.key("ctrl+q")
    hands.use("Save")
    assert not app.has_quit
    hands.type("study")
    hands.key("enter")
    assert app.has_quit
    assert rules.load(paths.saves_folder() / "study.game")._setup.position == written


def test_what_was_played_is_brought_back_with_every_hand(app, hands, edit):
    edit("gathering", position=f"{TWINS}, hand wall:3", seat2="easy")
    assert not app.shell.ui.spot("Recent").click
    written = position(app)
    hands.use("Play")
    hands.use("Start")
    hands.key("ctrl+e")
    hands.use("Recent")
    assert position(app) == written


@pytest.mark.parametrize(
    "text",
    [
        KINGS,
        f"position = {KINGS} ; mate in none",
        f"```\r\n> Position: “{KINGS.upper()}”\r\n```",
        KINGS.replace(" / ", " /\n\xa0"),
        f"Try this.\ngame = phasic\nposition = {KINGS}",
    ],
)
def test_a_position_is_pasted_as_people_pass_it_on(app, hands, edit, text):
    edit("phasic")
    pyperclip.copy(text)
    hands.key("ctrl+v")
    assert position(app) == f"{KINGS} / turn white"
    hands.key("ctrl+z")
    assert "8 unicorn" in position(app)


def test_a_copy_is_pasted_into_another_games_editor_and_a_bad_one_changes_nothing(app, hands, edit):
    edit("gathering", position=f"{TWINS}, hand wall:3", order="cast-first")
    written = position(app)
    hands.use("Copy")
    copied = pyperclip.paste()
    edit("phasic", position=KINGS)
    place(hands, "queen", 1, "Bb1")
    for text, cause in ("", "it holds no text"), ("white king Ee5 red", "'ee5' is not a cell"):
        pyperclip.copy(text)
        hands.use("Paste")
        assert cause in looking.notice(app)
    pyperclip.copy(copied)
    hands.use("Paste")
    assert "queen Bb1" in position(app)
    hands.use("Don’t save")
    assert (app.table.match.game, position(app)) == ("gathering", written)


def test_a_screenshot_carries_the_draft_and_photo_mode_takes_an_invalid_one(app, hands, edit):
    edit("phasic", position=KINGS)
    place(hands, "queen", 1, "Bb1")
    hands.key("f12")
    (picture,) = paths.pictures_folder().glob("*.png")
    assert rules.load(picture)._setup.position == position(app)
    click(hands, "Aa1", "right")
    hands.key("f12")
    assert len([*paths.pictures_folder().glob("*.png")]) == 2
    hands.use("Photo")
    assert (len(app.shell.screens), app.table.context.is_bare) == (2, True)
    hands.key("escape")
    assert "White needs a king" in looking.words(app)


@pytest.mark.parametrize(
    ("game", "headers"),
    [
        ("phasic", {"target": 3}),
        ("coasters", {"black": True, "rounds": 2, "scoring": "captures"}),
        ("gathering", {"players": 4, "order": "cast-first", "reshuffle": True}),
        ("wheel", {"players": 8, "start": "kings", "rest": True}),
    ],
)
def test_no_run_of_clicks_breaks_it_or_overfills_its_column(app, hands, edit, game, headers):
    edit(game, **headers)
    app.shell.resize((1024, 640))
    rng, editor = random.Random(0), app.shell.screens[0]
    leading_away = "Play", "Analyse", "Photo", "Lesson", "Close the editor", "Table menu", "Empty"
    for _ in range(CLICKS):
        ui = app.shell.ui
        keys = [it.key for it in ui.spots if it.click and it.key not in leading_away]
        if rng.random() < 0.6:
            hands.click(looking.control(app, rng.choice(keys)))
        else:
            hands.click((rng.randint(450, 880), rng.randint(170, 520)))
        app.shell.uncover(editor)
        hands.move(None)
        hands.tick(0)
        assert cut_short(app.shell.ui) == []
        draft = editor.controller.draft
        if not draft.verdict.fault:  # what is shown is what would be played
            shown, played = draft.game.pieces(draft.state), draft.game.pieces(draft.match()._state)
            assert sorted(map(str, shown)) == sorted(map(str, played))
    assert_as_built(app.table)
