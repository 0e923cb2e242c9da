"""Nothing on screen tells one seat what another holds."""

from dataclasses import replace

import pytest

import rules
from rules.core.seats import PUBLIC
from rules.core.view import View
from rules.games.gathering.cards import Card
from rules.games.gathering.picks import CardPick, Pile, PilePick
from tests.rules.games.gathering.tables import play
from tests.viewer import looking
from tests.viewer.screens import show
from viewer.capture.offscreen import offscreen_table
from viewer.capture.picture import Picture
from viewer.capture.shot import take_shot

SMALL = (1024, 640)
FIRST = ["deal swamp"] * 2 + ["deal fish"] * 3


def game(secret, **headers):
    """Seat 2 is dealt `secret` at the start, and again in its first turn. Seat 1 is to move."""
    match = rules.new_match("gathering", seed=1, **headers)
    play(match, "place a1", "place a8", "place h1", "place h8", *FIRST, "keep")
    play(match, *["deal snake"] * 4, f"deal {secret}", "keep", "move a1 a2", "draw twin")
    return play(match, "move a8 a7", "draw deck", f"deal {secret}")


def screen(app):
    """Every stroke of every panel, and every spot: more than a picture would tell."""
    looking.controller(app).update(0)
    app.shell.focus(None)
    ui = app.shell.ui
    return ui.sheets(), [(spot.key, spot.rect, spot.stands_for, spot.tip) for spot in ui.spots]


def both(app, watch, **headers):
    seen = []
    for secret in ("eagle", "wall"):
        show(app, game(secret, **headers))
        seen.append(list(watch(app.table)))
    return seen


def test_an_onlooker_is_told_whose_turn_it_is_and_not_that_a_human_is_thinking(app):
    with offscreen_table(app, game("eagle"), PUBLIC, hud=True):
        assert "Player 1’s turn…" in looking.words(app)
        assert "step in" not in looking.words(app)


def test_views_events_logs_and_pictures_differ_only_for_the_holder(app):
    def through(seat, secret):
        match = game(secret)
        view, steps = View(match, frozenset({seat} - {None})), range(1, match.step + 1)
        told = [(view.state_at(s), view.events_at(s), view.log_line_at(s)) for s in steps]
        return told, take_shot(app, match, Picture(SMALL, seat=seat)).tobytes()

    for seat in (1, None):
        assert through(seat, "eagle") == through(seat, "wall")
    for one, other in zip(through(2, "eagle"), through(2, "wall"), strict=True):
        assert one != other


@pytest.mark.parametrize("rival", ["human", "easy"])
def test_stepping_back_and_replaying_shows_nothing_even_in_mid_flight(app, rival):
    def watch(table):
        for step in range(table.match.length):
            table.session.look_at(step)
            yield screen(app)
            table.match.redo()
            for _ in range(3):
                app.stage.animator.advance(0.1)
                yield screen(app)

    one, other = both(app, watch, seat2=rival)
    assert one == other


def test_the_tally_shows_nothing_of_another_deck_or_hand(app, hands):
    def watch(table):
        hands.key("c")
        assert "Spent" in looking.words(app)
        yield screen(app)  # behind the curtain
        hands.use("Show my hand")
        yield screen(app)

    one, other = both(app, watch)
    assert one == other


def test_undo_and_redo_never_show_the_other_hand(app, hands):
    def watch(table):
        hands.wait()
        hands.use("Show my hand")
        yield screen(app)
        hands.key("ctrl+z")
        assert "has been seen" in looking.words(app)
        hands.use("Go back anyway")
        assert "Pass the table to Player 2" in looking.words(app)
        yield screen(app)
        for _ in range(2):
            hands.key("ctrl+y")
            app.stage.animator.advance(0.2)
            yield screen(app)

    one, other = both(app, watch)
    assert one == other


def test_the_hand_over_shows_the_drawn_card_only_to_whoever_drew_it(app, hands):
    def watch(table):
        app.prefer(replace(app.preferences, log=True))
        table.session.take_back_to(table.match.step - 2)
        hands.wait()
        hands.use("Show my hand")
        hands.click(hands.aim(PilePick(Pile.DECK)))
        looking.controller(app).skip_ahead()
        card = table.context.state.player(2).hand[-1]
        assert f"Player 2 is dealt {card.phrase}" in table.session.view.log_line_at(
            table.match.step
        )
        hands.move(hands.aim(CardPick(card)))  # the pointer stays there as the curtain falls
        assert card.label in looking.words(app)
        hands.wait()
        assert "Pass the table to Player 1" in looking.words(app)
        yield screen(app)
        hands.key("enter")
        assert table.context.eyes == {1}
        yield screen(app)

    one, other = both(app, watch)
    assert one == other


def test_a_finished_game_is_reviewed_with_open_hands_until_play_goes_on(app, hands):
    match = play(game("eagle"), "move a2 a3", "draw twin", "move a7 a6", "draw twin")
    table = show(app, play(match, "move a3 a4", "draw deck", "deal wall", "discard wall"))
    play(match, "move a6 a5", "draw twin", "discard twin", "move a4 a5")
    hands.wait()
    table.session.look_at(20)
    screen(app)
    assert table.context.state.turn == 2
    assert looking.control(app, ("card", Card.EAGLE))
    table.session.take_back_to(20)
    screen(app)
    assert not looking.control(app, ("card", Card.EAGLE))


def test_handing_your_seat_to_a_computer_does_not_show_the_other_hand(app, hands):
    table = show(app, game("eagle"))
    hands.use("Show my hand")
    table.session.assign(1, "easy")
    assert table.session.eyes == frozenset()
