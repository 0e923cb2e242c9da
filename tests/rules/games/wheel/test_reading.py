"""Options, notation and set-up positions."""

import re

import pytest

import rules
from rules import BadSetup, MalformedAction
from rules.games.wheel.game import ChessWheel
from rules.registry import MANIFESTS
from tests.rules.games.wheel.tables import game, listed
from tests.rules.games.wheel.variants import RAGGED


@pytest.mark.parametrize(
    ("key", "value", "reason"),
    [
        ("prices", "king:0", "the least is 1"),
        ("prices", "urn:-2", "the least is 1"),
        ("prices", "queen:9", "'queen' is not king"),
        ("prices", "random:1", "'random' is not king"),
        ("prices", "king", "NAME:NUMBER"),
        ("prices", "king:1.5", "not a whole number"),
        ("prices", "king:1 king:2", "named twice"),
        *[("clock", bad, "s, m or h") for bad in ("", "24", "h", "2d", "-5m", "1e9s", "nanh")],
        ("players", 1, "2 to 8"),
        ("players", 9, "2 to 8"),
        ("start", "queens", "empty or kings"),
        ("rest", "maybe", "true nor false"),
    ],
)
def test_bad_options_are_refused_with_the_reason(key, value, reason):
    with pytest.raises(BadSetup, match=f"^{key}: .*{reason}"):
        game(**{key: value})


def test_a_record_spells_out_every_option():
    record = rules.dumps(game(prices="URN: 7, king:9", clock="090.0 M"))
    assert "clock = 90m\n" in record
    assert "king:9 rook:5 bishop:3 knight:3 pawn:1 urn:7 record:3 cat:5 grin:5 sand:5\n" in record
    assert "start = empty\nrest = false\n" in record


def test_the_quick_game_comes_first_and_then_the_defaults():
    quick, as_written = (game(**preset.headers)._state for preset in ChessWheel.presets)
    assert quick == game(start="kings", rest=True, prices="rook:7 bishop:5 knight:5")._state
    assert as_written == game()._state


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        *[
            (f"play grin {bad}", "not a square")
            for bad in ["1H3", "C5", "1I1", "1V1", "1A13", "1A-4", "9A1"]
        ],
        ("play grin", "needs a square"),
        ("play urn H9", "left over"),
        ("place pawn 1A1 up", "not a bearing"),
        ("deal random", "not a card"),
        ("@2 move H1 H2", "takes no @2"),
        ("@2 deal urn", "takes no @2"),
        ("@0 rejoin", "not a seat"),
        ("rejoin", "'@2 rejoin'"),
    ],
)
def test_malformed_actions(text, reason):
    with pytest.raises(MalformedAction, match=reason):
        ChessWheel().parse(text)


def test_the_rulebooks_examples_are_canonical():
    text = MANIFESTS[ChessWheel().key].rulebook.read_text("utf-8")
    notation = text[text.index("## Notation") : text.index("A deal or a roll has no")]
    examples = re.findall("`(.+?)`", notation)
    assert len(examples) > 15
    assert [str(ChessWheel().parse(example)) for example in examples] == examples
    assert "H1" in listed(game(re.search("`position = (.+)`", text)[1]), "move H9 ")


def test_a_position_survives_writing():
    match = game(f"{RAGGED} / moved".swapcase(), players=3, rest=True)
    state = match._state
    assert (state.moved, state.vanishing, state.turn_list) == (True, True, (1, 2))
    assert (state.inventory(1).pc, state.inventory(1).cc, state.inventory(1).cat_turns) == (6, 9, 4)
    assert game(ChessWheel().write_position(state), players=3, rest=True)._state == state
    assert state == ChessWheel().start(match._setup)


@pytest.mark.parametrize(
    ("position", "reason"),
    [
        ("king 1A1 in", "not a part of a position"),
        ("seat 3 pawn", "no seat 3"),
        ("seat 1 queen", "not something that a seat has"),
        ("seat 1 pawn 1A1", "needs a bearing"),
        ("seat 1 pawn 3A1 in", "no board 3"),
        ("seat 1 pawn H9 in", "no square to stand on"),
        ("seat 1 pawn H1 in / vanished H1", "no square to stand on"),
        ("seat 1 pawn H1 in / seat 2 rook H1 in", "two pieces"),
        ("seat 1 pawn H1 in resting", "rest = true"),
        ("seat 1 60 urn, 41 cat", "limit of 100"),
        ("seat 1 21 cat-turns", "at most 20"),
        ("added 1A1", "from the start"),
        ("added H9 / vanished H9", "both added and vanished"),
        ("vanished 3A1", "no board 3"),
        ("list 1 1", "twice"),
        ("list", "needs a seat"),
    ],
)
def test_bad_positions_are_refused_with_the_reason(position, reason):
    with pytest.raises(BadSetup, match=f"^position: .*{reason}"):
        game(position)
