"""Objections, picks and prompts."""

from itertools import product

import pytest

from rules import IllegalAction, MalformedAction
from rules.games.coasters.actions import Dig, End, Enter, Hop, Move
from rules.games.coasters.board import PORTALS, SQUARE_NAMES, SQUARES
from rules.games.coasters.legal import AIMS, ROLLS, SWAPS, TIPS
from rules.games.coasters.picks import EndPick, FacePick, HandlePick, PiecePick, SquarePick
from rules.games.coasters.pieces import PYRAMIDS, Face
from rules.games.coasters.prompts import prompt
from tests.playouts import playout
from tests.rules.games.coasters.tables import GAME, table
from tests.rules.games.coasters.variants import VARIANTS

POSITION = (
    "board red drone a1, red pawn a2, blue pawn b1, red queen f1, green pawn e2, yellow drone b5 "
    "/ hand 1 green queen / hand 2 blue queen, black pawn"
)
EVERY_ACTION = [
    *(*ROLLS, *AIMS, *SWAPS, *TIPS, End()),
    *(Move(*pair) for pair in product(SQUARES, SQUARES)),
    *(Hop(*pair) for pair in product([*SQUARES, *PYRAMIDS], [*PORTALS, 0])),
    *(kind(pyramid) for kind in (Enter, Dig) for pyramid in PYRAMIDS),
]
PICKS = {
    str(pick): pick
    for pick in [
        *map(PiecePick, PYRAMIDS),
        *map(SquarePick, range(len(SQUARE_NAMES))),
        *map(FacePick, Face),
        *map(HandlePick, (*AIMS, *SWAPS, *TIPS)),
        EndPick(),
    ]
}


def after(actions):
    return table(POSITION, actions, black=True)


def pointing(names):
    return tuple(PICKS[name] for name in names.split(", ") if name)


@pytest.mark.parametrize("headers", VARIANTS.values(), ids=VARIANTS)
def test_exactly_the_listed_actions_meet_no_objection(headers):
    for match in playout("coasters", headers, 11, 70):
        if match.step % 2 and not match.outcome:
            allowed = {it for it in EVERY_ACTION if GAME.objection(match._state, it) is None}
            assert allowed == set(match.actions())


@pytest.mark.parametrize(
    ("actions", "reason"),
    [
        ("move a2 a3", "begins with a roll"),
        ("roll tip, roll aim", "already rolled: it shows TIP"),
        ("roll tip, end", "may not pass"),
        ("roll tip, aim cw", "shows TIP, not AIM"),
        ("roll wild, tip 90, aim cw", "already used the die"),
        ("roll tip, move a2 a3, enter green queen", "already moved"),
        ("roll wild, move a2 a3, move a3 a4", "the red pawn made the first"),
        ("roll tip, move c3 c4", "no piece on c3"),
        ("roll tip, move e2 e3", "it is not red, and it stands on the yellow coaster"),
        ("roll tip, move a1 a1", "end on another square"),
        ("roll tip, move a2 a4", "a pawn has 1 step"),
        ("roll tip, move a1 a3", "the red pawn on a2 is in the way"),
        ("roll tip, move a1 a2", "the same colour"),
        ("roll hop, hop a1 b2, move b2 e5", "jumps only from a portal that it has just stepped"),
        ("roll tip, enter blue queen", "not in your hand"),
        ("roll hop, hop a1 b2, enter green queen", "the red drone stands on b2"),
        ("roll hop, hop a1 c3", "ends on a portal: b2, e2, e5 or b5"),
        ("roll dig, dig blue queen", "you are red now"),
        ("roll dig, dig red queen", "not in another player’s hand"),
        ("roll dig, dig green queen", "already in your hand"),
        ("roll dig, dig black pawn", "only from the box"),
        ("roll swap, swap se se", "two different coasters"),
    ],
)
def test_an_illegal_action_explains_itself(actions, reason):
    earlier, _, last = actions.rpartition(",")
    match = after(earlier)
    with pytest.raises(IllegalAction, match=reason):
        match.play(last)


@pytest.mark.parametrize("text", ["tip 360", "aim", "hop red e5", "swap sw", "move a1 a7", "end 1"])
def test_malformed_actions(text):
    with pytest.raises(MalformedAction):
        GAME.parse(text)


@pytest.mark.parametrize(
    ("actions", "action", "names"),
    [
        ("roll hop", "move a2 b2", "red pawn, b2"),
        ("roll hop", "hop a2 b2", "HOP, red pawn, b2"),
        ("roll hop", "enter green queen", "green queen, b2"),
        ("roll hop", "hop green queen b2", "HOP, green queen, b2"),
        ("roll hop, move a2 a3", "hop a3 b2", "red pawn, b2"),
        ("roll wild, move a2 a3", "hop a3 b2", "HOP, red pawn, b2"),
        ("roll dig", "dig black queen", "black queen"),
        ("roll swap", "swap se nw", "swap the south-east and north-west coasters"),
        ("roll wild", "tip 180", "TIP, tip 180° clockwise"),
        ("roll aim, aim cw", "end", "end the turn"),
    ],
)
def test_picks(actions, action, names):
    assert GAME.picks(after(actions)._state, GAME.parse(action)) == pointing(names)


@pytest.mark.parametrize(
    ("actions", "names", "reason"),
    [
        ("roll tip", "green pawn", "not yours to control"),
        ("roll tip", "d4", "there is no piece on d4"),
        ("roll tip", "blue queen", "not in your hand"),
        ("roll tip", "red drone, red pawn", "the same colour"),
        ("roll tip", "green queen, e5", "pick your own portal, b2"),
        ("roll tip", "end the turn", "may not pass"),
        ("roll tip", "AIM", "shows TIP, not AIM"),
        ("roll hop", "red pawn, e5", "pick HOP from the die first"),
        ("roll hop", "HOP, red pawn, e2", "must be empty"),
        ("roll hop, move a2 a3", "red pawn, a4", "ends on a portal"),
        (
            "roll wild",
            "swap the south-east and north-west coasters",
            "pick SWAP from the die first",
        ),
        ("roll wild", "black queen", "pick DIG from the die first"),
        ("roll wild", "DIG, blue queen", "you are red now"),
    ],
)
def test_a_wrong_pick_is_explained(actions, names, reason):
    assert reason in GAME.why_not(after(actions)._state, 1, pointing(names))


@pytest.mark.parametrize(
    ("position", "names", "reason"),
    [
        ("board red queen a1, red pawn a2, red drone b1", "red queen", "nowhere to go"),
        ("board red queen a1", "DIG", "no other player holds a red piece"),
        ("board blue queen f6", "HOP", "you control no piece"),
        ("board red pawn b2, red drone e2, red queen e5, blue pawn b5", "HOP", "all four portals"),
    ],
)
def test_a_dead_end_is_explained(position, names, reason):
    assert reason in GAME.why_not(table(f"{position} / roll wild")._state, 1, pointing(names))


@pytest.mark.parametrize(
    ("actions", "names", "expected"),
    [
        ("", "", "roll the die"),
        ("roll hop", "", "move a piece or pick the die to hop a piece to a portal"),
        ("roll hop", "HOP", "pick a piece to hop"),
        ("roll hop", "HOP, red pawn", "pick an empty portal for the red pawn"),
        ("roll hop", "red pawn", "pick a square for the red pawn"),
        ("roll hop, move a2 a3", "", "pick a piece to hop or end the turn"),
        ("roll wild, tip 90", "", "move a piece or end the turn"),
    ],
)
def test_prompts(actions, names, expected):
    assert prompt(after(actions)._state, pointing(names)) == expected


def test_a_step_against_the_arrows_is_not_blamed_on_distance():
    with pytest.raises(IllegalAction, match="no arrow on c3 points at d3"):
        table("board red pawn c3", "roll aim").play("move c3 d3")
