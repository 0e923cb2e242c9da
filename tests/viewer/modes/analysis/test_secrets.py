"""While a game runs, the board is the same whatever another seat holds."""

import pytest

from rules.core import CHANCE, View
from rules.games.gathering.cards import Card
from tests.rules.games.gathering.tables import play
from tests.viewer import looking
from tests.viewer.games.gathering.test_secrecy import game, screen
from tests.viewer.modes.analysis.boards import reviewed

pytestmark = pytest.mark.usefixtures("no_workers")


def typed(hands, action):
    hands.key("/")
    hands.type(action)
    hands.key("enter")
    hands.wait()


@pytest.mark.parametrize("rival", ["easy", "human"])
def test_nothing_on_the_board_depends_on_another_hand(app, hands, rival):
    def watch(secret):
        app.play(match := game(secret, seat2=rival))
        hands.key("f4")
        reviewed(app)
        yield screen(app)
        for action in "move a2 a3", "draw twin", "move a7 a6", "cast wall d4 d5":
            typed(hands, action)
            yield screen(app)
        assert "as far as you can see" in looking.words(app)
        hands.key("escape")
        typed(hands, "draw deck")
        hands.key("left")
        assert match.to_act is CHANCE and not looking.control(app, "Choose")
        typed(hands, f"deal {secret}")
        assert "secret" in looking.words(app)
        hands.key("escape")
        for key in "right", "f5", "g", "left", "left", "left":
            hands.key(key)
            hands.wait()
            yield screen(app)

    assert [*watch("eagle")] == [*watch("wall")]


def won_in_a_variation(app, hands):
    app.play(match := game("eagle", seat2="easy"))
    hands.key("f4")
    line = "move a2 a3", "draw twin", "move a7 a6", "draw twin", "move a3 a4", "draw twin"
    for action in *line, "discard twin", "move a6 a5", "draw twin", "discard twin", "move a4 a5":
        if not looking.controller(app).session.game.objection(match._state, match._read(action)):
            looking.controller(app).submit(match._read(action))
    assert match.outcome
    hands.wait()
    return match


def test_a_variation_that_ends_the_game_opens_no_hand(app, hands):
    won_in_a_variation(app, hands)
    assert app.table.context.eyes == {1}
    hands.key("p")
    assert len(app.shell.screens) == 1  # a copy would be a study, with open hands
    hands.key("f11")
    hands.use("GIF of the game")
    assert "still secret" in looking.notice(app)
    hands.key("escape")
    hands.key("ctrl+e")
    assert "dealt afresh" in looking.notice(app)


def test_playing_on_from_the_board_deals_the_other_hands_afresh(app, hands):
    seen = set()
    for _ in range(3):
        app.play(match := game("eagle", seat2="easy"))
        hands.key("f4")
        hands.key("enter")
        copy = View(app.table.match, frozenset({1, 2})).state
        assert copy.player(1).hand == View(match, frozenset({1})).state.player(1).hand
        seen.add(copy.player(2).hand)
    assert View(match, frozenset({2})).state.player(2).hand not in seen


def test_a_finished_game_has_open_hands_and_any_deal_can_be_chosen(app, hands):
    app.play(match := play(game("eagle", seat2="easy"), "resign 1"))
    hands.key("f4")
    hands.key("left")
    hands.key("left")
    hands.use("Choose")
    hands.use(("chance", "deal wall"))
    assert Card.WALL in app.table.context.state.player(2).hand and match.to_act == 1
