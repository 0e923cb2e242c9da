"""What the others did since a human's last turn: marked on the board, and replayed with Z."""

from dataclasses import replace
from itertools import groupby

import pytest

import rules
from rules.core import View
from rules.core.you import addressed
from rules.games.coasters.events import Moved, Rolled
from tests.playouts import playout
from tests.rules.core.test_you import BAD_GRAMMAR
from tests.viewer import looking
from tests.viewer.screens import show
from viewer.table import offers
from viewer.table.last_turns import last_events, recap_steps
from viewer.table.session import Session

CLOCKS = {"wheel": {"clock": "5m"}}


def at_the_humans_turn(game, after=20, **headers):
    """A random game, at the first decision of a turn of seat 1."""
    for match in playout(game, headers, 3, 300):
        view = View(match)
        is_due = match.step > after and match.to_act == 1
        if is_due and view.turn_at(view.last_turn(1)[0]).seat != 1:
            return match
    raise AssertionError("the turn never came")


def skip_chance(match):
    while match.to_act is rules.CHANCE:
        match.play_chance()


def states_shown(app, hands):
    """Each position that the table shows until the recap ends."""
    shown = []
    while looking.controller(app).recap.is_playing:
        shown.append(app.table.context)
        looking.words(app)  # every panel must be able to draw the past
        hands.tick(1)
    return [next(same) for _, same in groupby(shown, key=lambda context: context.state)]


def test_every_rivals_turn_is_marked_until_the_human_acts_on_the_board():
    match = at_the_humans_turn("coasters", players=4, seat2="easy", seat3="easy", seat4="easy")
    session = Session(match)
    assert [it.seat for it in last_events(session) if isinstance(it, Rolled)] == [2, 3, 4]
    session.look_at(match.step - 1)
    assert [it.seat for it in last_events(session) if isinstance(it, Rolled)] == [4]
    session.look_at(session.latest)
    match.play(next(it for it in match.actions() if str(it).startswith("move")))
    assert [it.seat for it in last_events(session) if isinstance(it, Moved | Rolled)] == [1, 1]


def test_the_prompt_tells_the_last_turn_until_a_pick_is_made(app):
    match = rules.new_match("phasic", seat1="easy")
    match.play("enter king Aa1 red")
    table = show(app, match)
    assert "Last turn, White: Red king enters on Aa1 Pick your king" in looking.words(app)
    app.shell.attempt(lambda: looking.controller(app).choose(next(iter(table.picker.offered))))
    assert "Last turn" not in looking.words(app)


def test_a_purchase_leaves_the_marks():
    match = rules.new_match("wheel", players=2, seed=1, seat2="easy")
    for action in ("end", "buy pawn", "place pawn 2A1 in", "end", "buy pawn"):
        skip_chance(match)
        marked = last_events(Session(match))
        match.play(action)
    assert last_events(Session(match)) == marked
    assert "Placed" in [type(event).__name__ for event in marked]


def test_the_recap_is_bounded():
    view = View(at_the_humans_turn("coasters", players=4))
    assert view.steps_of_others(1, 4) == view.steps_of_others(1, 99)[-4:]


@pytest.mark.parametrize("game", rules.games())
def test_z_replays_the_others_and_changes_nothing(app, hands, game):
    match = at_the_humans_turn(game, players=2, seat2="easy", **CLOCKS.get(game, {"time": "5m"}))
    table, heard = show(app, match), []
    view, steps = table.session.view, recap_steps(table.session)
    clocks = list(table.session.clocks.time_left)
    match.bus.subscribe(rules.Event, heard.append)
    hands.key("z")
    shown = [context.state for context in states_shown(app, hands)]
    assert shown == [view.state_at(step) for step in (steps.start - 1, *steps)]
    assert (heard, list(table.session.clocks.time_left)) == ([], clocks)
    assert table.context.state == view.state and table.context.offered


def test_the_replay_may_begin_before_a_player_joined(app, hands):
    match = rules.new_match("wheel", players=2, seed=1, seat2="easy")
    for action in ("end", "join", "end"):
        skip_chance(match)
        match.play(action)
    skip_chance(match)
    show(app, match)
    hands.key("z")
    counts = [len(context.state.seats) for context in states_shown(app, hands)]
    assert (counts[0], counts[-1]) == (2, 3)


def test_a_refusal_speaks_to_a_lone_human():
    match = rules.new_match("wheel", players=2, seed=1, seat2="easy")
    skip_chance(match)
    session = Session(match)
    picks = session.game.picks(session.view.state, session.game.parse("buy king"))
    assert addressed(offers.why_not(session, picks)).endswith("you have 2")


def test_a_click_during_the_replay_skips_it_and_counts(app, hands):
    table = show(app, at_the_humans_turn("phasic", after=6, seat2="easy"))
    hands.wait()
    pick = next(it for it in table.picker.offered if looking.aim(app, it))
    pixel = hands.aim(pick)
    hands.click(looking.control(app, "Replay"))
    assert table.context.state != table.session.view.state
    hands.click(pixel)
    assert (table.context.state, looking.chosen(app)) == (table.session.view.state, (pick,))


def test_with_animation_off_each_action_still_stays_long_enough_to_read(app, hands):
    app.prefer(replace(app.preferences, animation="off"))
    table = show(app, at_the_humans_turn("phasic", after=6, seat2="easy"))
    hands.key("z")
    for _ in range(4):
        hands.tick(0.2)
    assert table.session.view.log_line_at(table.match.step) in looking.words(app)
    hands.key("h")
    assert looking.controller(app).wants_hint and not looking.controller(app).recap.is_playing


def test_the_replay_waits_for_the_curtain_and_shows_no_other_hand(app, hands):
    table = show(app, at_the_humans_turn("gathering"))
    hands.key("z")
    assert not looking.controller(app).recap.is_playing
    table.session.lift_curtain()
    hands.key("z")
    shown = states_shown(app, hands)
    assert len(shown) > 2 and table.session.seat == 1
    assert {str(card) for it in shown for card in it.state.player(2).hand} <= {"None", "twin"}


@pytest.mark.parametrize("game", rules.games())
def test_prompts_and_notes_speak_to_a_lone_human_in_good_grammar(app, game):
    table, told = show(app, rules.new_match(game, players=2)), []
    for match in playout(game, {"players": 2, "seat2": "easy"}, 5, 60):
        session = Session(match)
        session.close()
        if session.seat and len(session.humans) == 1:
            offered = offers.narrowing(session).offered
            context = replace(table.context, state=session.view.state, names=session.name)
            context = replace(context, seat=1, focus_seat=1, eyes=session.eyes, offered=offered)
            told.append(table.panels.prompt(context))
            for pick in list(offered)[:6]:
                told += table.panels.describe(pick, context) or ()
    told = list(map(addressed, told))
    assert told and [it for it in told if BAD_GRAMMAR.search(it) or "Player 1" in it] == []


def test_undoing_past_a_deal_asks_once_a_game(app, hands):
    table = show(app, at_the_humans_turn("gathering", after=40, seat2="easy"))
    undo_to = looking.controller(app).take_back_to
    undo_to(20)
    hands.click(looking.control(app, "Go back anyway"))
    undo_to(2)
    assert (table.match.step, len(app.shell.screens)) == (2, 1)
