"""The review of a turn, a second try at it, and the write-up."""

import pytest

import rules
from rules.analysis.retry import judge_retry
from rules.analysis.write_up import add_review
from rules.core import View
from scripts.benchmarks.blunders import turns_to_lose
from tests.rules.analysis.reviews import after, open_view, report_on, skewer
from tests.staged import staged

# A record, and the step of its blunder.
BLUNDERS = {
    "phasic": (
        "game = phasic\nenter king Cc3 red\nenter king Aa1 orange\nenter queen Bb3 purple\n"
        "enter unicorn Dd1 red",
        4,
    ),
    "gathering": (
        "game = gathering\nposition = seat 1 twin a1, twin c2, snake d4 / "
        "seat 2 twin h8, twin e7, snake b6\nmove a1 b1\ndraw twin",
        1,
    ),
    "wheel": (
        "game = wheel\nrest = true\nposition = seat 1 king 1A5 in, rook 1C1 in / "
        "seat 2 king 2A5 in, rook 1E4 in\nmove 1A5 1A4\nend",
        1,
    ),
}


@pytest.fixture(scope="module")
def skewered():
    return report_on(skewer(), 21)


@pytest.mark.parametrize("game", BLUNDERS)
def test_a_blunder_has_a_better_turn_and_a_line_that_punishes_it(game):
    text, step = BLUNDERS[game]
    match = rules.loads(text)
    mistake = report_on(match, step).mistake
    assert mistake.step == step and "loses by force" in mistake.reason
    assert after(match, mistake.end, mistake.punishment).outcome.winners == (3 - mistake.seat,)
    view = open_view(after(match, step - 1, mistake.better))
    assert turns_to_lose(view.game, view.state, mistake.seat) is None


def test_the_move_that_lines_up_the_twins_is_the_mistake(skewered):
    mistake = skewered.mistake
    assert (mistake.step, mistake.seat, mistake.mark) == (21, 1, "??")
    assert "skewer your twins on d3 and f3" in mistake.reason and not skewered.luck
    assert skewered.chances[20].shares[1] > 0.4 > 0.01 > skewered.chances[21].shares.get(1, 0)


def test_a_computer_is_spoken_of_by_name():
    text = BLUNDERS["wheel"][0].replace("\n", "\nseat1 = easy\nname1 = Al\nname2 = Thank you\n", 1)
    reason = report_on(rules.loads(text), 1).mistake.reason
    assert "Thank you’s rook on 1E4 could then take Al’s king." in reason


def test_a_turn_that_was_lost_already_is_no_mistake():
    report = report_on(skewer(), 29)
    assert report.mistake is None
    assert {it.shares.get(1, 0) for it in report.chances.values()} == {0}


def test_a_running_game_is_judged_without_the_other_hand():
    text = rules.dumps(skewer(), 28)
    other = text.replace("deal wall\ndeal eagle", "deal wrap\ndeal fish")
    assert other != text
    for step in (21, 25):
        assert report_on(rules.loads(text), step, {1}) == report_on(rules.loads(other), step, {1})
    assert report_on(rules.loads(text), 21, {2}).mistake is None


def test_a_card_that_was_hardly_to_be_expected_is_bad_luck():
    match = rules.loads(
        "game = gathering\ndeck = snake:1 wrap:200\n"
        "position = seat 1 twin d3, twin f2, hand wrap / "
        "seat 2 twin d6, twin h8, mana 8, hand snake, deck wrap:200\nmove f2 f3\ndraw twin"
    )
    report = report_on(match, 1)
    assert report.mistake is None and "could not be seen" in report.luck.words


LAST_TURN = (
    "game = coasters\nplayers = 2\nrounds = 1\nscoring = hand\nposition = board {mine} pawn f6 / "
    "hand 1 {mine} drone / turn 2\n"
)


def last_turn(*actions):
    """Only a DIG, on DIG or WILD, wins for seat 2."""
    opening = rules.new_match("coasters", players=2)
    mine = opening.view()["seats"][1]["colour"]
    return rules.loads(LAST_TURN.format(mine=mine) + "\n".join(actions).format(mine=mine))


def test_a_bad_roll_is_told_apart_from_a_missed_win():
    unlucky = report_on(last_turn("roll aim", "aim cw", "end"), 1)
    assert unlucky.mistake is None and "“roll aim”" in unlucky.luck.words
    assert unlucky.chances[0].shares[2] == pytest.approx(1 / 3)
    careless = report_on(last_turn("roll wild", "aim cw", "end"), 1)
    assert careless.luck is None and careless.mistake.step == 2
    assert "misses a forced win" in careless.mistake.reason
    assert after(last_turn("roll wild"), 1, careless.mistake.better).outcome.winners == (2,)


@pytest.mark.parametrize(
    ("answer", "is_good"),
    [
        (["move f2 g2", "cast snake e4", "draw deck"], True),
        (["move f2 g2", "draw twin"], True),
        (["move f2 f3", "cast snake h7", "draw deck"], False),
        (["move f2 f3", "draw twin"], False),
    ],
)
def test_any_good_answer_passes_a_retry(skewered, answer, is_good):
    view = open_view(skewer())
    actions = tuple(map(view.game.parse, answer))
    judgement = judge_retry(view.game, view.state_at(20), skewered.mistake, actions, seconds=0)
    assert judgement.is_good == is_good, judgement.words
    assert "g2" not in judgement.words


def test_a_short_better_turn_is_told_whole_and_a_partial_gain_is_credited():
    match = staged("coasters")
    view, mistake = open_view(match), report_on(match, 2).mistake
    assert "Then: Player 1 moves the green pawn from b1 to b2" in mistake.reason
    as_played = tuple(map(view.action_at, range(2, mistake.end + 1)))
    words = [
        judge_retry(view.game, view.state_at(1), it, as_played, seconds=0).words
        for it in (mistake._replace(share=1.0), mistake._replace(share=0.0, better_share=1.0))
    ]
    assert words[0].startswith("That leaves your chances at")
    assert words[1].startswith("That lifts your chances from 0% to")


def test_the_write_up_keeps_what_the_record_held(skewered):
    match = skewer()
    match.go_to(21)
    match.annotate(note="Mine.", mark="!?")
    line = [*map(View(match).action_at, range(1, match.length + 1))]
    add_review(match, [skewered.mistake])
    once = rules.dumps(match, whole=True)
    add_review(match, [skewered.mistake])
    assert rules.dumps(match, whole=True) == once and match.step == 21
    view = View(rules.loads(once))
    assert [*map(view.action_at, range(1, view.match.length + 1))] == line
    assert view.annotation_at(21).note == f"Mine.\n{skewered.mistake.reason}"
    assert (view.annotation_at(21).mark, view.variations_at(21)) == ("!?", 1)
