"""The scenario format, and every game's campaign."""

import re
from pathlib import Path

import pytest

import rules
from rules.core.seating import amend
from rules.lessons.campaign import campaign
from rules.lessons.scenario import Result, read_scenario
from rules.lessons.sections import BadLesson

HEAD = "game = gathering\ntitle = Mine\nsay = Win.\n"
THREE = f"""{HEAD}[setup]
players = 3
seat1 = easy
seat3 = hard
position = seat 1 twin a1, snake h4 / seat 2 twin h8 / seat 3 twin c7
"""
SHIPPED = [scenario for game in rules.games() for scenario in campaign(game)]


@pytest.mark.parametrize("scenario", SHIPPED, ids=lambda it: it.key)
def test_a_shipped_scenario_is_briefly_told_and_not_won_in_one_action(scenario):
    for text in (scenario.text, scenario.hint, scenario.praise):
        assert 1 <= len(re.findall(r"[.!?](?: |$)", text)) <= 3 and len(text) <= 220
    match = scenario.new_match()
    assert match.to_act == scenario.seat
    for action in match.actions():
        match.play(action)
        assert scenario.result(match) is None
        match.undo()


def test_the_manuals_example_reads():
    page = (Path(__file__).parents[3] / "docs/teachers/scenarios.md").read_text("utf-8")
    [example] = re.findall(r"```scenario\n(.*?)```", page, re.DOTALL)
    assert read_scenario(example).new_match().name(2) == "Gaoler"


def test_the_player_has_the_seat_with_no_level_and_has_lost_once_out():
    scenario = read_scenario(THREE)
    match = scenario.new_match()
    match.play("move h4 h8")
    assert (scenario.seat, match.outcome, scenario.result(match)) == (2, None, Result.LOST)


def test_a_saved_try_is_known_again_unless_it_was_made_easier():
    scenario = campaign("gathering")[-1]
    match = scenario.new_match()
    match.play(match.actions()[0])
    amend(match, {"date": "2026-01-01"})
    record = rules.dumps(match)
    assert scenario.is_played_in(rules.loads(record))
    for old, new in [("seat2 = hard", "seat2 = random"), ("eagle:7", "eagle:9")]:
        assert not scenario.is_played_in(rules.loads(record.replace(old, new)))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("game = gathering\ntitle = Mine", "line 1: the scenario needs a line 'say = ...'"),
        (f"format = 2\n{HEAD}", "line 1: format 2 needs a later Oddboard"),
        (f"{HEAD}goal = won", "line 4: 'goal' is no key"),
        (HEAD, "line 1: the scenario needs a [setup]"),
        (f"{THREE}[step]", "line 9: a scenario has one [setup], and no other section"),
        (f"{HEAD}[setup]", "line 4: one seat is the player’s"),
        (f"{HEAD}[setup]\nseat1 = easy\nseat2 = easy", "line 4: one seat is the player’s"),
        (f"{HEAD}[setup]\nseat2 = mine.py", "line 4: one seat is the player’s"),
        (f"{HEAD}[setup]\nseat2 = easy\ndeck2 = fish:4", "line 6: deck2: it has 4 cards"),
        (f"{THREE}move h4 h8", "line 4: the game is over for the player before it begins"),
    ],
)
def test_a_fault_names_its_line(text, cause):
    with pytest.raises(BadLesson, match=re.escape(f"my.scenario: {cause}")):
        read_scenario(text, source="my.scenario")
