"""The campaign's page, and a scenario at the table."""

import pytest

import rules
from rules.core import View
from rules.lessons.campaign import campaign
from tests.viewer import looking
from tests.viewer.libraries import name_file, restart, write
from viewer.modes.campaign.page import picture_file
from viewer.storage import paths
from viewer.storage.progress import read_progress

SECOND = campaign("gathering")[1]
OWN = """game = gathering
title = Mine
say = Take a twin.
hint = Use the snake.
done = Well taken.
[setup]
players = 3
seat2 = easy
seat3 = easy
position = seat 1 twin a1, snake h4 / seat 2 twin h8, snake a7 / seat 3 {}
"""


def play_for_both(app, *actions):
    """Play at once, before any computer can, with whatever is dealt."""
    for action in actions:
        while app.table.match.to_act is rules.CHANCE:
            app.table.match.play_chance()
        app.table.match.play(action)


def open_campaign(app, hands):
    app.show_menu()
    hands.use(("game", "gathering"))
    hands.use("Campaign")


def load_own(app, hands, third_seat):
    write(paths.saves_folder() / "my.scenario", OWN.format(third_seat))
    app.start()
    name_file(hands, "Load", "my.scenario")


def test_every_scenario_has_its_picture_and_nothing_else_does():
    pictures = {picture_file(it) for game in rules.games() for it in campaign(game)}
    assert pictures == {it for picture in pictures for it in picture.parent.iterdir()}


def test_a_scenario_is_continued_after_a_restart_and_its_win_is_kept(app, hands):
    open_campaign(app, hands)
    hands.use("Start")
    play_for_both(app, "move b7 b8", "draw deck", "move p7 p8", "draw deck")
    play_for_both(app, "move b8 b7", "cast snake p4", "draw deck", "move p8 q7", "draw deck")
    app.table.match.play_chance()
    restart(app)
    hands.use("Continue")
    assert "Scenario 1 of 8" in looking.words(app) and not read_progress().done
    hands.play("move p4 p2")
    hands.use("Next scenario")
    assert (View(app.table.match).title, looking.step(app)) == (SECOND.title, 0)
    assert read_progress().done == {"gathering": ("campaign/corridor",)}
    open_campaign(app, hands)
    assert "1 of 8" in looking.words(app) and "Against Hermit (easy)" in looking.words(app)


@pytest.mark.parametrize(("third", "news"), [("out", "Player 2 wins"), ("twin e2", "You are out")])
def test_a_lost_scenario_tells_its_idea_and_offers_another_try(app, hands, third, news):
    load_own(app, hands, third)
    play_for_both(app, "move h4 g4", "draw twin", "move a7 a1")
    app.stage.animator.finish()
    app.shell.focus(None)
    assert news in looking.words(app) and "Use the snake." in looking.words(app)
    hands.use("Try again")
    assert looking.step(app) == 0 and "Take a twin." in looking.words(app)


def test_a_players_own_scenario_is_won_but_is_no_part_of_the_campaign(app, hands):
    load_own(app, hands, "out")
    hands.use("Idea")
    assert "Use the snake." in looking.words(app)
    hands.play("move h4 h8")
    assert "Well taken." in looking.words(app) and not read_progress().done


def test_a_scenario_loads_though_an_editor_has_added_txt(app, hands):
    write(paths.saves_folder() / "my.scenario.txt", OWN.format("out"))
    app.start()
    name_file(hands, "Load", "my.scenario.txt")
    assert "Take a twin." in looking.words(app)
