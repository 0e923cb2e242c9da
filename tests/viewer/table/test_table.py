"""The table's behaviour, the same for every game, shown with Phasic Chess."""

from dataclasses import replace

import pytest

import rules
from rules.games.phasic.actions import CELLS
from rules.games.phasic.field import Kind
from rules.games.phasic.phases import Phase
from rules.games.phasic.picks import CellPick, PhasePick, PiecePick, SparePick
from tests.playouts import played
from tests.viewer import looking
from tests.viewer.screens import show
from viewer.table.computers import Hint

POSITION = (
    "white king Aa1 red, rook Bb1 red, knight Cb2 blue, bishop Cb2 yellow, queen / "
    "black king Dd4 red, knight Bb3 orange, bishop Bd1 blue"
)
ROOK = PiecePick(CELLS["bb1"], Phase.RED)


def cell(name):
    return CellPick(CELLS[name.lower()])


@pytest.fixture
def table(app, hands):
    app.play(rules.new_match("phasic", position=POSITION))
    hands.wait()
    return app.table


def last_action(table):
    return rules.dumps(table.match).splitlines()[-1]


def test_a_drag_plays_like_two_clicks(table, hands):
    hands.drag(ROOK, cell("Bd1"))
    assert last_action(table) == "move Bb1 red Bd1 blue"


def test_a_wrong_click_says_why_and_keeps_the_selection(app, table, hands):
    hands.pick(ROOK)
    hands.pick(PiecePick(CELLS["bb3"], Phase.ORANGE))
    assert "A red rook cannot capture orange: both contain red." in looking.words(app)
    assert (table.picker.chosen, table.match.step) == ((ROOK,), 0)


def test_escape_backs_out_one_pick_at_a_time(table, hands):
    hands.pick(ROOK, cell("Bb2"))
    assert set(table.picker.offered) == {PhasePick(Phase.PURPLE), PhasePick(Phase.ORANGE)}
    hands.key("escape")
    assert table.picker.chosen == (ROOK,)
    hands.key("escape")
    assert table.picker.chosen == ()


def test_pieces_in_one_cell_are_picked_separately(table, hands):
    for phase in (Phase.BLUE, Phase.YELLOW):
        pick = PiecePick(CELLS["cb2"], phase)
        hands.click(table.stage.camera.project(table.scene.anchor(pick, table.context)))
        assert table.picker.chosen == (pick,)
        hands.key("escape")


def test_a_click_on_a_piece_picks_it_even_with_a_legal_target_behind(table, hands):
    hands.pick(SparePick(1, Kind.QUEEN))
    x, y = table.stage.camera.project(table.scene.anchor(ROOK, table.context))
    over_its_head = x, y - 18
    behind = table.scene.hits(table.stage.camera.ray(over_its_head), table.context)
    assert any(pick in table.picker.offered for _, pick in behind)
    hands.click(over_its_head)
    assert table.picker.chosen == (ROOK,)


def test_hovering_names_a_piece_and_marks_its_reach_in_different_shapes(app, table, hands):
    hands.move(hands.aim(ROOK))
    hands.tick()
    assert "White’s red rook on Bb1" in looking.words(app)
    assert {node.name for node in table.scene.marks.get_children()} >= {"QUIET", "CAPTURE", "HOVER"}


def test_a_click_during_an_animation_is_not_lost(app, table, hands):
    king = PiecePick(CELLS["dd4"], Phase.RED)
    looking.controller(app).submit(table.session.game.parse("move Bb1 red Bd1 blue"))
    hands.tick(0.05)
    assert app.stage.animator.busy
    hands.click(hands.aim(king))
    assert table.picker.chosen == (king,)


def test_the_cursor_and_the_phase_keys_play_without_a_mouse(table, hands):
    while table.hover != ROOK:
        hands.key("tab")
    hands.key("enter")
    visited = {table.hover}
    for key in ("up", "right", "up", "down"):
        hands.key(key)
        visited.add(table.hover)
    assert len(visited) > 2
    assert visited <= set(table.picker.offered)
    while table.hover != cell("Bb2"):
        hands.key("tab")
    hands.type(" p")
    assert last_action(table) == "move Bb1 red Bb2 purple"


def test_typing_completes_explains_and_plays(app, table, hands):
    hands.type("/mo")
    hands.key("tab")
    hands.type("bb1 red bb3 orange")
    hands.key("enter")
    assert "both contain red" in looking.words(app)
    hands.key("ctrl+a")
    hands.type("move bb1 red bd")
    hands.key("tab")
    hands.key("enter")
    assert (last_action(table), len(app.shell.screens)) == ("move Bb1 red Bd1 blue", 1)


@pytest.mark.parametrize("button", ["left", "right"])
def test_a_drag_on_nothing_orbits_and_a_key_brings_the_view_back(table, hands, button):
    camera, usual = table.stage.camera, table.stage.camera.orbit
    hands.move((300, 400))
    hands.press(button)
    hands.move((400, 430))
    hands.release(button)
    hands.wait()
    assert camera.orbit.yaw < usual.yaw - 20
    hands.key("1")
    hands.wait()
    assert camera.orbit == usual


def test_a_click_in_the_log_looks_back_and_takes_nothing_back(app, table, hands):
    hands.play("move Bb1 red Bd1 blue", "move Dd4 red Dd3 orange")
    hands.key("f5")
    hands.use(("log", 1))
    assert (table.match.step, table.session.latest, dict(table.picker.offered)) == (1, 2, {})
    hands.use("To the end")
    assert table.match.step == 2
    hands.use(("log", 1))
    hands.use("Play from here")
    assert (table.session.latest, table.session.seat) == (1, 2)


def test_a_long_log_scrolls_and_still_takes_clicks(app, hands):
    app.play(played("phasic", {}, 1, 40))
    hands.key("f5")
    hands.move(looking.control(app, ("log", 40)))
    assert looking.control(app, ("log", 2)) is None
    app.shell.scroll(-50)
    hands.use(("log", 2))
    assert looking.step(app) == 2


def test_undo_goes_back_to_the_humans_own_decision_and_redo_repeats_the_reply(app, hands):
    app.play(rules.new_match("phasic", seat2="random"))
    hands.play("enter king Aa1 red")
    record = rules.dumps(app.table.match)
    hands.use("Undo")
    assert app.table.match.step == 0
    hands.use("Redo")
    assert (app.table.match.step, rules.dumps(app.table.match)) == (2, record)


def test_with_animation_off_an_action_is_shown_at_once(app, table, hands):
    app.prefer(replace(app.preferences, animation="off"))
    looking.controller(app).submit(table.session.game.parse("move Bb1 red Bd1 blue"))
    hands.tick(0)
    assert not app.stage.animator.busy


def test_a_still_table_asks_for_no_drawing(app, table, hands):
    ui, app.stage.changed = app.shell.ui, False
    hands.tick()
    assert app.shell.ui is ui
    assert not app.stage.changed


def test_a_name_is_shown_as_typed(app, hands):
    app.play(rules.new_match("phasic", name1="<Bob>; \x01"))
    assert "<Bob>; \ufffd" in looking.words(app)
    assert app.picture().size == (1280, 720)


def test_a_pick_on_a_hidden_level_shows_that_level(table, hands):
    hands.key("a")
    hands.key("f6")  # the small map shows every level
    hands.pick(ROOK)
    assert table.scene.view_settings()[1] == 1


def test_the_cursor_starts_on_the_hint(app, table, hands):
    action = table.session.game.parse("move Bb1 red Bd1 blue")
    looking.controller(app).hint = Hint(action, "takes a bishop", (ROOK, cell("Bd1")))
    for _ in range(3):
        hands.key("enter")
    assert last_action(table) == "move Bb1 red Bd1 blue"


def test_a_hint_can_be_played_at_once_and_is_silent_about_another_piece(app, table, hands):
    action = table.session.game.parse("move Bb1 red Bd1 blue")
    looking.controller(app).hint = Hint(action, "takes a bishop", (ROOK, cell("Bd1")))
    hands.pick(PiecePick(CELLS["aa1"], Phase.RED))
    assert "takes a bishop" not in looking.words(app)
    hands.key("escape")
    hands.use("Play it")
    assert last_action(table) == "move Bb1 red Bd1 blue"


def test_a_win_against_a_computer_offers_the_next_level(app, hands):
    position = "white king Aa1 red, rook Bb1 red / black king Dd4 red, bishop Bd1 blue"
    match = rules.new_match("phasic", position=position, target=1, seat2="beginner")
    match.play("move Bb1 red Bd1 blue")
    app.play(match)
    hands.wait()
    hands.use("Try easy")
    assert "seat2 = easy" in rules.dumps(app.table.match) and not app.table.match.outcome


def test_a_click_outside_a_dialog_closes_it(app, table, hands):
    hands.key("?")
    hands.click((640, 360))
    assert "Ctrl+Q Quit" in looking.words(app)
    hands.click((3, 3))
    assert len(app.shell.screens) == 1


def test_the_menu_opens_on_the_game_just_left_and_can_quit(app, table, hands):
    hands.drag(ROOK, cell("Bd1"))
    show(app, rules.new_match("coasters"))
    hands.key("ctrl+n")
    hands.key("enter")
    assert (app.table.match.game, app.has_quit) == ("coasters", False)
    hands.key("ctrl+n")
    hands.use("Continue")
    assert app.table.match.game == "phasic"
    hands.key("ctrl+n")
    hands.use("Quit")
    assert app.has_quit


def test_a_piece_that_has_just_moved_shows_no_reach_until_the_pointer_moves(table, hands):
    hands.pick(ROOK, cell("Bd1"))
    hands.wait()
    assert table.hover is None
    hands.move((5, 5))
    hands.move(hands.aim(captor := PiecePick(CELLS["bd1"], Phase.BLUE)))
    hands.tick()
    assert table.hover == captor
