"""The events and the advice are enough to keep a table in step with the rules."""

import pytest

from rules.core.view import View
from rules.games.coasters import queries
from rules.games.coasters.board import PORTALS, PRINTED_ARROWS, Direction
from rules.games.coasters.events import (
    Dug,
    Entered,
    Hopped,
    Moved,
    Rearranged,
    Recoloured,
    TurnBegan,
)
from rules.games.coasters.queries import Control, Part
from tests.playouts import playout
from tests.rules.games.coasters.tables import GAME, piece, square, table
from tests.rules.games.coasters.variants import VARIANTS


def snapshot(state):
    """Every piece with its place, every coaster, and every seat's colour."""
    places = [(pyramid, at) for at, pyramid in state.standing().items()]
    places += [(pyramid, f"hand {seat}") for seat in state.seats for pyramid in state.hand(seat)]
    places += [(pyramid, "box") for pyramid in state.box]
    assert len(dict(places)) == len(places), "a pyramid is in two places"
    coasters = {coaster.colour: coaster for coaster in state.coasters()}
    return dict(places), coasters, {seat: state.colour(seat) for seat in state.seats}


def follow(event, places, coasters, colours):
    def carry(pyramid, origin, target):
        assert places[pyramid] == origin
        places[pyramid] = target

    match event:
        case Moved(seat, pyramid, path, captive):
            for step in path:
                carry(pyramid, step.origin, step.target)
            if captive:
                carry(captive, path[-1].target, f"hand {seat}")
        case Entered(seat, pyramid, portal) | Hopped(seat, pyramid, None, portal):
            carry(pyramid, f"hand {seat}", portal)
        case Hopped(_, pyramid, origin, portal):
            carry(pyramid, origin, portal)
        case Dug(seat, pyramid, holder):
            carry(pyramid, f"hand {holder}" if holder else "box", f"hand {seat}")
        case Rearranged(_, journeys):
            for before, after, quarters, riders in journeys:
                assert coasters[before.colour] == before
                assert (before.turns + quarters) % 4 == after.turns
                coasters[before.colour] = after
                for rider in riders:
                    carry(*rider)
        case Recoloured(changes):
            colours.update(changes)


@pytest.mark.parametrize("headers", VARIANTS.values(), ids=VARIANTS)
def test_events_lead_to_each_state_and_no_pyramid_is_made_or_lost(headers):
    for match in playout("coasters", headers, 7, 400):
        if match.step == 0:
            followed = snapshot(match._state)
        for event in View(match).events_at(match.step):
            follow(event, *followed)
        assert followed == snapshot(match._state)


def test_the_artwork_as_it_lies_is_the_arrows_that_the_rules_use():
    for match in playout("coasters", {}, 8, 150):
        state = match._state
        for coaster in state.coasters():
            for spot, at in enumerate(coaster.squares):
                drawn = {way.turned(coaster.turns) for way in PRINTED_ARROWS[spot]}
                assert drawn == queries.exits(state, at).keys()


def test_every_path_is_one_that_the_piece_may_walk():
    jumps = 0
    for match in playout("coasters", {}, 9, 90):
        state = match._state
        for origin, pyramid in state.standing().items():
            for target in queries.destinations(state, pyramid):
                path = state.path(origin, target)
                assert [origin, *(s.target for s in path)] == [*(s.origin for s in path), target]
                assert len(path) <= pyramid.size
                assert path[0].arrow is not None
                for start, end, arrow in path:
                    assert state.board[start] in (None, pyramid)
                    if arrow is None:
                        assert {start, end} <= {*PORTALS}
                        jumps += 1
                    else:
                        assert queries.exits(state, start)[arrow] == end
    assert jumps


def test_a_preview_holds_the_whole_path():
    state = table("board red queen b1, blue pawn f5 / roll tip")._state
    moved = queries.preview(state, GAME.parse("move b1 f5"))
    assert moved.captive == piece("blue pawn")
    assert moved.path == (
        (square("b1"), square("b2"), Direction.NORTH),
        (square("b2"), square("e5"), None),
        (square("e5"), square("f5"), Direction.EAST),
    )


@pytest.mark.parametrize(
    ("action", "story"),
    [
        ("move b1 e5", "moves the red drone from b1 to e5 by portal and takes the blue pawn."),
        ("move b1 a1", "moves the red drone from b1 to a1."),
        ("enter green pawn", "re-enters the green pawn on b2."),
        ("hop green pawn b5", "hops the green pawn from hand to b5."),
        ("dig red pawn", "digs the red pawn out of Player 2’s hand."),
        ("dig black pawn", "digs the black pawn out of the box."),
        ("tip 270", "tips every coaster 270° clockwise."),
        ("swap se nw", "swaps the yellow and blue coasters."),
        ("swap sw se", "swaps the red and yellow coasters. Now Ada is yellow."),
        ("aim cw", "turns the board clockwise. Now Ada is yellow and Player 2 is blue."),
    ],
)
def test_the_log(action, story):
    position = "board red drone b1, blue pawn e5 / hand 1 green pawn / hand 2 red pawn / roll wild"
    match = table(position, action, players=2, black=True, name1="Ada")
    assert View(match).log_line_at(1) == f"Ada {story}"


def test_the_die_is_passed_on_unless_the_rounds_are_over():
    def began(rounds):
        match = table("turn 4 / roll tip", "tip 90, end", rounds=rounds)
        return [event for event in View(match).events_at(2) if isinstance(event, TurnBegan)]

    assert (began(2), began(1)) == ([TurnBegan(1, 2)], [])


def test_control_comes_with_its_reasons():
    state = table("board red pawn a1, red drone f6, blue pawn a2, blue drone f5")._state
    both = Control.COLOUR | Control.COASTER
    assert queries.control(state, 1) == {
        piece("red pawn"): both,
        piece("red drone"): Control.COLOUR,
        piece("blue pawn"): Control.COASTER,
    }
    assert queries.explain_control(both) == "it is your colour and it stands on your coaster"


@pytest.mark.parametrize(
    ("actions", "left", "possible"),
    [
        ("", "roll move die", "roll"),
        ("roll dig", "move die", "move"),
        ("roll tip, tip 90", "move", "move"),
        ("roll wild, move a2 a3", "die", "die"),
    ],
)
def test_the_parts_of_a_turn(actions, left, possible):
    state = table(actions=actions)._state
    assert " ".join(queries.parts_left(state)) == left
    assert " ".join(part for part in Part if queries.is_possible(state, part)) == possible


def test_two_hops_to_one_portal_are_told_apart_in_the_log():
    hops = [Hopped(1, piece("red pawn"), origin, square("e2")) for origin in (square("a1"), None)]
    assert [it.brief(str).words for it in hops] == ["HOP a1 → e2", "HOP hand → e2"]
