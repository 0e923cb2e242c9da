import pytest

import rules
from rules.coach.showcases import showcase
from rules.core import CHANCE, View, limits
from rules.core.marking import step_to_mark
from tests.viewer import looking
from tests.viewer.legibility import cut_short
from tests.viewer.libraries import kept_files, restart, snapshot, write
from tests.viewer.modes.analysis.boards import main_line, new_action, reviewed, running
from viewer.modes.analysis.launch import open_analysis
from viewer.modes.analysis.screen import AnalysisScreen
from viewer.modes.demo.screen import DemoScreen, open_demo
from viewer.modes.play.screen import PlayScreen
from viewer.storage import paths

pytestmark = pytest.mark.usefixtures("no_workers")

KINGS = "game = phasic\nenter king Cc3 red\nenter king Aa1 orange\n"
QUEEN, ROOK = "enter queen Dd4 blue", "enter rook Dd1 blue"
STEPS = {"phasic": 6, "coasters": 4, "gathering": 30, "wheel": 6}


def is_up(app, kind):
    return isinstance(app.shell.screens[-1], kind)


@pytest.mark.parametrize("game", rules.games())
def test_a_running_game_is_explored_and_kept_and_goes_on_unharmed(app, hands, game):
    app.play(match := running(game, STEPS[game]))
    before, step = main_line(match), match.step
    hands.key("f4")
    board = reviewed(app)
    hands.play(new_action(app))
    assert board.tree.is_in_variation and "Variation" in looking.words(app)
    for _ in range(3):  # on into other seats' turns
        hands.key("j")
        hands.wait()
    end, position = match.step, match.view()
    assert end >= step + 4
    hands.key(";")
    hands.type("Worth a try")
    hands.use(("mark", "!?"))
    hands.key("escape")
    assert "Worth a try" in looking.words(app)

    hands.key("escape")
    assert is_up(app, PlayScreen) and (match.step, match.length) == (step, step)
    assert main_line(match) == before
    restart(app, is_killed=True)
    hands.key("g")
    hands.key("a")
    again = app.table.match
    assert (main_line(again), again.step) == (before, step)
    hands.key("right")
    hands.key("end")
    mark = View(again).annotation_at(step_to_mark(again)).mark
    assert (again.view(), again.annotation.note, mark) == (
        position, "Worth a try", "!?"
    )  # fmt: skip


def test_undone_actions_and_clocks_stay_as_they_were(app, hands):
    text = f"time = 5m\n{KINGS}{QUEEN}\n;%step 2\n;%time-left 100.0 200.0\n"
    app.play(match := rules.loads(text))
    before = main_line(match)
    hands.key("f4")
    hands.play(ROOK)
    hands.tick(30)
    hands.key("home")
    app.close()
    assert main_line(rules.load(*kept_files())) == before


def test_looking_at_a_library_game_and_its_suggestions_writes_nothing(app, hands):
    write(paths.games_folder() / "a.game", f"{KINGS}{QUEEN}\n(\n{ROOK}\n)\n")
    restart(app)
    before = snapshot()
    hands.key("g")
    hands.key("f4")
    reviewed(app)
    for key in "left", ".", "h", "g", "right", "f5", "home", "escape":
        hands.key(key)
    assert "Games" in looking.words(app)
    app.close()
    assert snapshot() == before


def test_the_tree_promotes_deletes_and_leads_back_to_the_game(app, hands):
    open_analysis(app, match := rules.loads(f"{KINGS}{QUEEN}\n"), step=2)
    hands.play(ROOK)
    hands.use("Delete from here")
    assert list(map(str, match.continuations())) == [QUEEN]
    hands.key("ctrl+z")
    hands.use("Back to the game")
    assert (match.step, looking.controller(app).tree.is_in_variation) == (2, False)
    hands.key("delete")
    hands.use(("turn", 4))
    hands.use("Promote")
    hands.use("Open a copy")
    games = {str(main_line(rules.load(path))[0][-1]) for path in kept_files()}
    assert games == {QUEEN, ROOK} and "Main line" in looking.words(app)


def test_an_empty_table_becomes_a_study_that_opens_on_the_board_again(app, hands):
    app.start()
    hands.use(("game", "coasters"))
    hands.use("Analyse")
    assert kept_files() == []
    hands.use("Choose")
    hands.use(("chance", "roll tip"))
    assert "TIP" in looking.words(app)
    hands.use("Review")
    assert reviewed(app).findings.review.chances.keys() == {0, 1}
    restart(app)
    hands.use("Continue")
    assert is_up(app, AnalysisScreen) and app.table.match.step == 1
    hands.key("delete")
    assert looking.controller(app).findings is None


def test_the_dice_fall_by_themselves_unless_the_user_wants_to_choose(app, hands):
    def finish_the_turn():
        seat = match.to_act
        while match.to_act == seat:
            hands.key("j")
            hands.wait()

    open_analysis(app, match := running("coasters", 1))
    hands.wait()
    finish_the_turn()
    assert match.to_act == 2
    hands.use("Choose rolls and deals")
    finish_the_turn()
    assert match.to_act is CHANCE
    hands.key("k")
    hands.key("enter")
    assert str(View(match).action_at(match.step)) == "roll aim"


def test_a_line_is_drawn_when_pointed_at_and_played_when_clicked(app, hands):
    open_analysis(app, match := rules.loads(KINGS))
    board = reviewed(app)
    first, second, _ = board.adviser.lines.values()
    hands.move(looking.control(app, ("line", 2)))
    hands.wait()
    assert app.table.guides == (View(match).game.picks(View(match).state, *second.actions),)
    assert second.reason in looking.words(app)
    hands.use(("line", 1))
    assert (View(match).action_at(3),) == first.actions


def test_the_keyboard_alone_plays_and_escape_first_drops_what_is_picked(app, hands):
    open_analysis(app, match := rules.loads(KINGS))
    for key in "tab", "enter", "escape", "escape":
        hands.key(key)
    assert is_up(app, AnalysisScreen) and not looking.chosen(app)
    hands.key("tab")
    while match.step == 2:
        hands.key("enter")
    assert is_up(app, AnalysisScreen)


def test_play_from_here_is_a_game_of_its_own_against_the_computer(app, hands):
    open_analysis(app, match := rules.loads(f"time = 5m\n{KINGS}{QUEEN}\nresign 2"), step=2)
    hands.play(ROOK)
    record = rules.dumps(match, whole=True)
    hands.key("enter")
    copy = app.table.match
    assert is_up(app, PlayScreen) and app.table.session.humans == [2]
    assert (copy.length, str(View(copy).action_at(3))) == (3, ROOK)
    assert rules.dumps(match, whole=True) == record


def test_a_demo_leads_to_the_board_and_goes_on_afterwards(app, hands):
    open_demo(app, "phasic")
    app.table.session.look_at(4)
    hands.key("f4")
    looking.controller(app).play(app.table.match.actions()[0])
    hands.key("escape")
    assert is_up(app, DemoScreen)
    assert (looking.step(app), app.table.session.latest) == (4, showcase("phasic").length)


def press_everything(app, hands):
    for key in [*"hhj.,gk", "up", "down", "left", "right", "home", "end", "f5", "l"]:
        hands.key(key)
        if not is_up(app, AnalysisScreen):
            hands.key("escape")
        hands.tick()
        assert cut_short(app.shell.ui) == [], key


@pytest.mark.parametrize("game", rules.games())
@pytest.mark.parametrize("ending", ["", "resign 1"])
def test_an_empty_game_works_finished_or_not(app, hands, game, ending):
    open_analysis(app, rules.loads(f"game = {game}\nplayers = 2\nseed = 1\n{ending}"))
    reviewed(app)
    press_everything(app, hands)


def test_a_tree_at_its_deepest_works_and_says_why_it_cannot_grow(app, hands):
    match = rules.new_match("coasters", rounds=0, seed=1)
    while match._depth() < limits.VARIATION_DEPTH:
        if match.to_act is CHANCE:
            match.branch("roll tip")
            match.undo()
        match.branch(match.actions()[0])
    app.shell.resize((1024, 640))
    open_analysis(app, rules.loads(rules.dumps(match, whole=True)))
    tree = reviewed(app).tree
    deepest = max(tree.outline.rows, key=lambda row: row.line.depth)
    tree.go(deepest.line, deepest.steps[0])
    assert "200 deep" in looking.words(app)
    hands.key("left")
    hands.use("Choose")
    hands.use(("chance", "roll hop"))  # beside the deepest, and so no deeper
    hands.play(new_action(app))
    tree.go_along(deepest.steps[0])
    hands.key("/")
    hands.type(new_action(app))
    hands.key("enter")
    assert "limit of 200 deep" in looking.words(app)
    hands.key("escape")
    press_everything(app, hands)
    assert rules.load(*kept_files()).length == 1
