"""What one seat may know of another's cards."""

import pytest

from rules import Event
from rules.core.view import View
from tests.playouts import playout
from tests.rules.games.gathering.tables import play, story, table
from tests.rules.games.gathering.variants import VARIANTS


def game_with(secret):
    """Player 1 is dealt `secret` in a hand that goes back, in the hand kept, and in a draw."""
    hand = ["deal snake", f"deal {secret}", "deal swamp", "deal snake", "deal wrap"]
    return [
        *("place a1", "place h8", "place c1", "place f8", *hand, "redraw", *hand, "keep"),
        *(*["deal fish"] * 5, "keep"),
        *("move a1 a2", "cast swamp d4", "draw twin", "move h8 h7", "draw twin"),
        *("move a2 a3", "draw deck", f"deal {secret}", "move h7 h6", "draw twin"),
        *("move a3 a4", "draw twin", "move h6 h5", "cast fish h3", "draw twin"),
        *("move a4 a5", "draw twin", "discard snake"),
    ]


def witnessed(secret, *seats, **headers):
    match, heard = table(**headers), []
    view = View(match, frozenset(seats))
    view.subscribe(Event, heard.append)
    play(match, *game_with(secret))
    steps = range(match.step + 1)
    return {
        "states": [view.state_at(step) for step in steps],
        "events": [view.events_at(step) for step in steps],
        "log": [view.log_line_at(step) for step in steps],
        "bus": heard,
    }


@pytest.mark.parametrize("seats", [(), (2,)])
def test_games_that_differ_in_a_hidden_card_look_the_same_to_others(seats):
    assert witnessed("fish", *seats) == witnessed("wall", *seats)


def test_a_hidden_card_stays_hidden_with_homes_swamps_and_unequal_decks():
    headers = {
        "map": "/".join([".....2.2", *["....~..."] * 6, "1.1....."]),
        "deck1": "fish:2 snake:2 wrap:1 swamp:1 wall:9",
        "deck2": "fish:6",
    }
    assert witnessed("fish", 2, **headers) == witnessed("wall", 2, **headers)


def test_the_holder_sees_the_difference_everywhere():
    fish, wall = witnessed("fish", 1), witnessed("wall", 1)
    assert all(fish[part] != wall[part] for part in fish)


def test_only_deals_hold_secrets():
    actions = game_with("fish")
    view = View(table("", *actions), frozenset({1, 2}))
    for step, action in enumerate(actions, start=1):
        assert view.holds_secret(step) == action.startswith("deal")


def test_the_log_names_the_pile_and_not_the_card():
    position = "seat 1 twin a1 / seat 2 twin h8 / turn 1 cast"
    assert story(table(position, "draw twin")).startswith("Player 1 draws from the twin pile.")
    match = table(position, "draw deck")
    assert story(match) == "Player 1 draws from the deck."
    assert story(play(match, "deal eagle")).startswith("Player 1 is dealt a card.")
    assert View(match, frozenset({1})).log_line_at(2).startswith("Player 1 is dealt an eagle.")


def panel(player):
    return player.mana, len(player.hand), player.twin_cards_held, len(player.deck), player.twin_pile


@pytest.mark.parametrize("variant", ["room", "reshuffle", "homes-own-decks", "skirmish"])
def test_panels_stay_public_and_cards_hidden_at_every_step(variant):
    for match in playout("gathering", VARIANTS[variant], 1, 200):
        game, whole, public = match._game, match._state, View(match).state
        assert list(map(panel, public.players)) == list(map(panel, whole.players))
        if whole.stage != "place":  # until the first deal, the decks are as the options list them
            assert {card for p in public.players for card in p.hand + p.deck} <= {None, "twin"}
        for question in (game.to_act, game.turn, game.outcome):
            assert question(public) == question(whole)
