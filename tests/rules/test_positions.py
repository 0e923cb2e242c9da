"""Any position of play can be written down, and the copy plays on as the original does."""

import pytest

import rules
from rules import BadSetup, OddboardError
from rules.core import View
from tests.playouts import playout, variants

SEEDS, STEPS = 2, 150

TWINS = "seat 1 twin a1, twin c1 / seat 2 twin h8, twin f8"
KINGS = "white king Aa1 red, rook / black king Dd4 blue"
SHUFFLE = "Aa1 red Aa2 orange, Dd4 blue Dd3 green, Aa2 orange Aa1 red, Dd3 green Dd4 blue"


def written(match):
    return match._game.write_position(match._state)


def copy_of(match):
    players = match._game.seat_count(match._state)
    options = match._setup.options
    return rules.new_match(match.game, **options, players=players, position=written(match))


def summary(match):
    choices = set(match.actions()), set(match.interrupts())
    odds = match.to_act is rules.CHANCE and match._game.odds(match._state)
    return written(match), match.to_act, match.outcome, choices, odds


def check_every_step(steps):
    """Each copy also takes the next action, which brings out whatever it has forgotten."""
    copy = None
    for match in steps:
        expected = summary(match)
        if copy:
            copy.play(match._line[match.step - 1].action)
            assert summary(copy) == expected
        copy = copy_of(match)
        assert summary(copy) == expected
    return copy


def scripted(game, headers, actions):
    match = rules.new_match(game, **headers)
    yield match
    for action in actions.split(", "):
        match.play(action)
        yield match


@pytest.mark.parametrize("seed", range(SEEDS))
@pytest.mark.parametrize(("game", "headers"), variants())
def test_every_position_of_random_play(game, headers, seed):
    check_every_step(playout(game, headers, seed, STEPS))


@pytest.mark.parametrize(
    ("game", "headers", "actions", "winners"),
    [
        (
            "phasic",
            {"position": KINGS},
            ", move ".join(f"move {SHUFFLE}, {SHUFFLE}".split(", ")),
            (),
        ),
        ("gathering", {"position": "seat 1 twin a1 / seat 2 twin a2"}, "move a1 a2", (1,)),
        ("gathering", {"position": f"{TWINS} / quiet 99"}, "move a1 a2, draw deck, deal fish", ()),
        (
            "gathering",
            {"position": "seat 1 twin a1, hand fish:7 / seat 2 twin h8 / quiet 99"},
            "move a1 a2, draw twin, discard fish",
            (),
        ),
        (
            "wheel",
            {"position": "seat 1 king H1 in / seat 2 king H2 in"},
            "move H1 H2",
            (1,),
        ),
        (
            "coasters",
            {"position": "hand 2 red pawn / round 3 / turn 4", "rounds": 3},
            "roll tip, tip 90, end",
            (2,),
        ),
    ],
)
def test_a_game_that_is_over_stays_over(game, headers, actions, winners):
    assert check_every_step(scripted(game, headers, actions)).outcome.winners == winners


def test_the_hundredth_quiet_action_draws_a_copy_too():
    match = rules.new_match("phasic", position=KINGS)
    seen = {written(match)}
    while not match.outcome:
        for move in [it for it in match.actions() if str(it).startswith("move")]:
            match.play(move)
            if (pieces := written(match).partition(" / after")[0]) not in seen:
                seen.add(pieces)
                break
            match.undo()
        else:
            match.play(move)
    assert "100 actions" in copy_of(match).outcome.reason
    match.undo()
    assert copy_of(match).outcome is None


def test_every_redraw_is_remembered():
    deals = ["deal fish"] * 5
    hands = [", ".join(deals[:size]) for size in (5, 5, 4, 3, 2, 1)]
    actions = "place a1, place h8, place c1, place f8, " + ", redraw, ".join(hands)
    copy = check_every_step(scripted("gathering", {}, actions))
    assert list(map(str, copy.actions())) == ["keep"]


def test_the_cc_of_the_longest_game_can_be_written():
    match = rules.new_match("wheel", position="seat 1 2000000 cc / list 1")
    match.play("end")
    assert "2000010 cc" in written(copy_of(match))


def test_hidden_cards_are_not_written():
    view = View(rules.new_match("gathering", position=TWINS), frozenset({1}))
    with pytest.raises(OddboardError, match="seat 2’s cards are hidden"):
        view.game.write_position(view.state)


@pytest.mark.parametrize(
    ("game", "position", "reason"),
    [
        ("coasters", "acted", "needs its 'roll'"),
        ("coasters", "roll tip / moved red pawn", "must be on the board"),
        ("coasters", "board red pawn a1 / roll tip / moved red pawn / acted", "a whole turn"),
        ("phasic", f"{KINGS} / after", "needs a cell"),
        ("phasic", f"{KINGS} / after Aa2 orange Aa1 red", "Black has no red piece on Aa1"),
        ("phasic", f"{KINGS} / after Db4 green Dd4 blue", "'Db4 green Dd4 blue' cannot have been"),
        ("phasic", f"{KINGS} / after Dd3 red Dd4 blue", "'Dd3 red Dd4 blue' cannot have been"),
        ("phasic", f"{KINGS} / after Aa1 green Dd4 blue", "both sides have a piece on Aa1"),
        ("phasic", f"{KINGS} / after {SHUFFLE} {SHUFFLE} {SHUFFLE}", "drawn before 'Aa1 red"),
        ("phasic", f"{KINGS} / after {f'{SHUFFLE} ' * 26}", "104 moves"),
        ("wheel", "due deal 0 for 1", "1 card or more"),
        ("wheel", "seat 2 99 urn / due deal 2 for 2", "past the limit of 100"),
        ("wheel", "due deal 1 to 2", "'to' is not the word 'for'"),
        ("wheel", "due roll urn for 1", "not a card that rolls"),
        ("wheel", "due roll cat for 2", "not on turn"),
        ("wheel", "due roll record for 1", "needs a piece"),
        ("wheel", "due pick 2", "needs a piece"),
        ("wheel", "due pick 5", "'5' is not a Record’s roll"),
        ("wheel", "due deal 1 for 1 / due deal 1 for 2", "given twice"),
        ("wheel", "seat 2 king H1 in / winner 1", "the only king"),
        ("wheel", "seat 1 king H1 in, king H2 in / winner 1", "the only king"),
        ("wheel", "seat 1 king H1 in / winner 1 / due pick 1", "nothing is due"),
        ("gathering", "seat 1 out / seat 2 out", "at least one seat"),
        ("gathering", "seat 1 twin a1 / seat 2 out / turn 1 cast", "the game is over"),
        ("gathering", "seat 1 twin a1 resting / seat 2 twin h8", "cannot be resting"),
        ("gathering", "seat 1 twin a1, deck / seat 2 twin h8 / turn 1 deal", "no card in its deck"),
        ("gathering", f"{TWINS} / turn 1 discard", "a hand of 8"),
        ("gathering", f"{TWINS}, hand fish:8 / turn 1 discard", "limit of 7"),
        ("gathering", f"{TWINS} / redraws 1", "belongs to the step 'opening'"),
        ("gathering", f"{TWINS} / eventful 1", "left over"),
        ("gathering", f"{TWINS} / turn 1 place", "seat 1 must have 1 twin and"),
        ("gathering", "seat 1 / seat 2 / turn 2 place", "seat 1 must have 1 twin and"),
        ("gathering", "seat 1 / seat 2 / swamp a1 / turn 1 place", "no turn has been played"),
        ("gathering", f"{TWINS} / turn 2 opening", "seat 1 cannot hold 0 cards"),
        ("gathering", f"{TWINS}, hand fish / turn 1 opening", "seat 2 cannot hold 1 card"),
        ("gathering", f"{TWINS}, deck fish / turn 1 opening", "the cards that the options give"),
    ],
)
def test_a_position_that_play_cannot_reach_is_refused(game, position, reason):
    with pytest.raises(BadSetup, match=f"^position: .*{reason}"):
        rules.new_match(game, position=position)
