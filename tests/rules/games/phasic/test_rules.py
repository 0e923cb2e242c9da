import random
from itertools import combinations, product

import pytest

import rules
from rules import BadSetup, IllegalAction, MalformedAction, Outcome
from rules.core.perft import divide
from rules.games.phasic.actions import CELLS, Enter, Move
from rules.games.phasic.field import CELL_NAMES, Kind, reach
from rules.games.phasic.objections import objection
from rules.games.phasic.phases import RING, Phase
from rules.games.phasic.picks import PiecePick
from rules.games.phasic.queries import could_be_taken, is_sealed
from rules.games.phasic.state import BOX, SIDES, Piece, imprint
from tests.playouts import playout
from tests.rules.games.phasic.variants import CROWDED

CAPTURES = {
    "red": {"yellow", "green", "blue"},
    "orange": {"blue"},
    "yellow": {"blue", "purple", "red"},
    "green": {"red"},
    "blue": {"red", "orange", "yellow"},
    "purple": {"yellow"},
}


def position(white="", black="", turn="white"):
    """The kings stand out of the way, and never in check from each other."""
    text = f"white king Aa1 red, {white} / black king Dd3 red, {black} / turn {turn}"
    return rules.new_match("phasic", position=text)


def legal(match, prefix=""):
    return {str(action) for action in match.actions() if str(action).startswith(prefix)}


@pytest.mark.parametrize(
    ("kind", "total"),
    {"rook": 576, "bishop": 672, "unicorn": 288, "queen": 1536, "king": 936, "knight": 576}.items(),
)
def test_move_sums(kind, total):
    assert sum(reach(Kind(kind), cell, 0).bit_count() for cell in range(64)) == total


@pytest.mark.parametrize(("depth", "count"), [(1, 384), (2, 133_920), (3, 238_086_240)])
def test_perft(depth, count):
    assert sum(n for _, n in divide(rules.new_match("phasic"), depth)) == count


@pytest.mark.parametrize(("captor", "captive"), list(product(CAPTURES, repeat=2)))
def test_the_capture_table(captor, captive):
    match = position(f"rook Bb1 {captor}", f"rook Bb4 {captive}")
    expected = {f"move Bb1 {captor} Bb4 {captive}"} if captive in CAPTURES[captor] else set()
    assert legal(match, f"move Bb1 {captor} Bb4") == expected


def test_red_takes_blue_and_yellow_together_and_is_green():
    match = position("rook Bb1 red", "rook Bb4 blue, rook Bb4 yellow")
    match.play("move Bb1 red Bb4 green")
    assert [(p.side, str(p.phase)) for p in match._state.at(CELLS["bb4"])] == [(1, "green")]
    assert len(match._state.field) == 3


@pytest.mark.parametrize("phase", CAPTURES)
def test_a_cell_with_all_three_tokens_cannot_be_taken(phase):
    match = position(f"rook Bb1 {phase}", "rook Bb4 blue, rook Bb4 orange")
    assert not legal(match, f"move Bb1 {phase} Bb4")
    assert is_sealed(match._state, CELLS["bb4"])


def test_a_piece_defends_only_friends_that_it_does_not_clash_with():
    def can_retake(defender):
        match = position("rook Bb1 red", f"knight Bb3 blue, rook Bb4 {defender}")
        match.play("move Bb1 red Bb3 blue")
        return bool(legal(match, f"move Bb4 {defender} Bb3"))

    assert can_retake("orange")
    assert not can_retake("green")


def test_sharing_goes_by_the_phase_after_the_shift():
    match = position("rook Bb1 orange, knight Bb3 red")
    assert legal(match, "move Bb1 orange Bb3") == {"move Bb1 orange Bb3 yellow"}
    assert not legal(match, "move Bb1 orange Bb4")


def test_a_pinned_piece_keeps_to_its_line_unless_its_cell_is_shared():
    pinned = position("rook Aa2 red", "rook Aa4 blue")
    assert {move.split()[3] for move in legal(pinned, "move Aa2")} == {"Aa3", "Aa4"}
    assert legal(position("rook Aa2 red, knight Aa2 blue", "rook Aa4 blue"), "move Aa2 red Ab2")


def test_a_king_cannot_retreat_along_the_line_that_checks_it():
    match = rules.new_match(
        "phasic", position="white king Aa2 red / black king Dd4 red, rook Aa4 blue"
    )
    assert legal(match, "move Aa2 red Aa1") == {"move Aa2 red Aa1 purple"}


def test_only_the_king_answers_checks_from_two_cells():
    match = position("queen Ac3 red, rook", "rook Aa4 blue, rook Ad1 blue")
    assert legal(match) == legal(match, "move Aa1") != set()


def test_a_piece_gives_check_by_its_own_phase_not_its_cells():
    match = position("knight Dc1 red", "rook Aa4 blue, knight Aa4 red")
    assert not legal(match, "move Dc1")


@pytest.mark.parametrize(
    ("action", "reason"),
    [
        ("move Bb1 red Bb3 orange", "a red rook cannot capture orange: both contain red"),
        ("move Bb1 red Bb4 orange", "the orange knight on Bb3 is in the way"),
        ("move Bb1 red Bb2 red", "red must turn purple or orange"),
        ("move Bb1 red Bc2 orange", "a rook cannot go from Bb1 to Bc2"),
        ("move Bb1 red Bd1 red", "it turns blue, not red"),
        ("move Bb1 red Cb1 orange", "orange cannot share a cell with the yellow bishop"),
        ("move Bb1 blue Bb2 green", "there is no blue piece on Bb1"),
        ("move Bb3 orange Bb2 red", "is Black’s, and it is White’s turn"),
        ("move Aa1 red Bb1 purple", "a king never shares a cell"),
        ("enter queen Cc1 red", "White has no queen in reserve"),
        ("enter rook Bb1 blue", "Bb1 is occupied"),
        ("enter rook Dd1 blue", "an entry may not give check"),
        ("move Aa1 red Ab1 orange", "would be in check from the blue knight on Bd1"),
    ],
)
def test_an_illegal_action_explains_itself(action, reason):
    match = position("rook Bb1 red, bishop Cb1 yellow, rook", "knight Bb3 orange, knight Bd1 blue")
    with pytest.raises(IllegalAction, match=reason):
        match.play(action)
    assert match.step == 0


def test_the_first_turn_enters_the_king():
    with pytest.raises(IllegalAction, match="first turn must enter the king"):
        rules.new_match("phasic").play("enter rook Aa1 red")


@pytest.mark.parametrize("text", ["", "jump", "enter king", "enter king Ea1 red", "move Aa1 Aa2"])
def test_malformed_is_not_illegal(text):
    with pytest.raises(MalformedAction):
        rules.new_match("phasic").play(text)


def test_the_fast_list_is_the_plain_judgement_of_every_conceivable_action():
    for seed in range(3):
        for match in playout("phasic", {"position": CROWDED}, seed, 60):
            state = match._state
            if match.step % 4 or match.outcome:
                continue
            cells = range(64)
            entries = [Enter(*parts) for parts in product(Kind, cells, RING)]
            moves = [Move(p.cell, p.phase, *to) for p in state.field for to in product(cells, RING)]
            assert {a for a in entries + moves if not objection(state, a)} == set(match.actions())


@pytest.mark.parametrize("headers", [{}, {"position": CROWDED}], ids=["opening", "crowded"])
def test_indexing_the_lazy_list_agrees_with_going_through_it(headers):
    for match in playout("phasic", headers, 4, 40):
        lazy, listed = match._game.actions(match._state), match.actions()
        assert [lazy[index] for index in range(len(lazy))] == listed
        assert (lazy[-1], lazy[1:3]) == (listed[-1], listed[1:3])
        with pytest.raises(IndexError):
            lazy[len(listed)]


def test_the_layout_keeps_up_with_the_field():
    for match in playout("phasic", {"position": CROWDED}, 4, 120):
        state = match._state
        assert state.layout == sum(map(imprint, state.field))
        assert state.occupied() == sum({1 << piece.cell for piece in state.field})


def test_a_layout_tells_apart_every_way_to_fill_a_cell():
    pieces = [
        Piece(BOX.index((side, kind)), side, kind, 63, phase)
        for side, kind, phase in product(SIDES, Kind, RING)
    ]
    stacks = [
        stack
        for count in (1, 2, 3)
        for stack in combinations(pieces, count)
        if all(a.side == b.side and not a.phase & b.phase for a, b in combinations(stack, 2))
    ]
    assert len({sum(map(imprint, stack)) for stack in stacks}) == len(stacks)


def test_bare_kings_are_a_draw_but_not_with_a_piece_in_reserve():
    for reserve, outcome in ("", Outcome((), "only the kings are left")), ("unicorn", None):
        match = position(black=f"knight Aa2 blue, {reserve}")
        match.play("move Aa1 red Aa2 blue")
        assert match.outcome == outcome


def test_stalemate():
    white = "white king Bd2 red, queen Ba3 blue, rook Cd4 blue, rook Db1 blue"
    match = rules.new_match("phasic", position=f"{white} / black king Aa1 orange / turn black")
    assert match.outcome == Outcome((), "stalemate")


def shuffle(match, rng, count):
    """Quiet moves that neither repeat a position nor end the game early."""
    for _ in range(count):
        quiet = [
            a for a in match.actions() if isinstance(a, Move) and not match._state.at(a.target)
        ]
        for move in rng.sample(quiet, len(quiet)):
            match.play(move)
            if not match.outcome or "100" in match.outcome.reason:
                break
            match.undo()


def test_the_hundredth_quiet_action_draws_and_an_entry_starts_the_count_again():
    match, rng = position("knight Bb1 red, unicorn", "knight Cc4 red, unicorn"), random.Random(0)
    shuffle(match, rng, 99)
    assert (match.step, match.outcome) == (99, None)
    shuffle(match, rng, 1)
    assert match.outcome == Outcome((), "100 actions with no entry and no capture")
    assert match.actions() == []
    assert match._game.count_actions(match._state) == 0
    match.undo()
    match.play(min(legal(match, "enter")))
    shuffle(match, rng, 10)
    assert (match.step, match.outcome) == (110, None)


def test_a_capture_starts_the_count_again():
    match = position("rook Bb1 red", "knight Bb3 blue")
    game, late = match._game, match._state._replace(earlier=(0,) * 99)
    actions = "move Bb1 red Bb3 blue", "move Bb1 red Bb2 orange"
    after = [game.apply(late, game.parse(action))[0] for action in actions]
    assert [game.outcome(state) is None for state in after] == [True, False]


def test_mate_on_the_hundredth_action_wins():
    text = "white king Cc3 red, queen Bb3 purple / black king Aa1 orange"
    match = rules.new_match("phasic", position=text)
    game, late = match._game, match._state._replace(earlier=(0,) * 99)
    mated, _ = game.apply(late, game.parse("move Bb3 purple Bb2 blue"))
    assert game.outcome(mated) == Outcome((1,), "checkmate")


def test_like_pieces_are_interchangeable_in_a_repetition():
    match = position("rook Bb1 red, rook Bc2 red")
    king = ["move Dd3 red Dd4 orange", "move Dd4 orange Dd3 red"] * 4
    exchange = [
        "Bb1 red Bb2 orange",
        "Bc2 red Bc1 orange",
        "Bb2 orange Bc2 red",
        "Bc1 orange Bb1 red",
    ]
    for white, black in zip(
        [*exchange, "Bb1 red Ba1 orange", "Ba1 orange Bb1 red"], king, strict=False
    ):
        assert match.outcome is None
        match.play(f"move {white}")
        match.play(black)
    assert match.outcome == Outcome((), "the same position for the third time")


def test_advice_on_being_taken():
    match = position("rook Bb1 orange", "rook Bd2 blue")
    risks = {
        str(a.after): could_be_taken(match._state, a)
        for a in match.actions()
        if "Bb1 orange Bb2" in str(a)
    }
    assert risks == {"red": True, "yellow": True}
    assert not could_be_taken(match._state, match._game.parse("move Bb1 orange Bb3 red"))


def test_a_position_is_written_in_one_spelling():
    match = rules.new_match("phasic", position="BLACK unicorn unicorn king dd4 blue white king")
    expected = "position = white king / black king Dd4 blue, 2 unicorn / turn white\n"
    assert expected in rules.dumps(match)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("white king Aa1 red", "Black needs a king"),
        ("white king, 3 rook / black king", "3 rooks, and the box holds 2"),
        ("white king Aa1 red / black king Aa1 blue", "both sides have a piece on Aa1"),
        ("white king Aa1 red rook Aa1 blue / black king", "never shares"),
        ("white king rook Aa1 red rook Aa1 orange / black king", "clash"),
        ("white king Aa1 red / black king Aa2 blue", "Black is in check"),
        ("white king Za1 red", "'za1' is not a cell"),
        ("king", "'king' is not a side"),
    ],
)
def test_a_bad_position_is_refused(text, reason):
    with pytest.raises(BadSetup, match=reason):
        rules.new_match("phasic", position=text)


@pytest.mark.parametrize(
    ("white", "black", "phase", "cell", "reason"),
    [
        (
            "king Aa1 red, bishop Ab1 yellow",
            "king Dd4 purple, rook Ad1 blue",
            Phase.YELLOW,
            "Ab1",
            "that bishop is pinned: it shields its king from the blue rook on Ad1",
        ),
        (
            "king Bb2 red, unicorn Aa1 yellow",
            "king Dd4 purple",
            Phase.YELLOW,
            "Aa1",
            "that unicorn has nowhere to go: it is hemmed in",
        ),
        (
            "king Dd4 green, rook Aa4 red",
            "king Cd2 red, queen Ca1 red, rook Bc4 red",
            Phase.GREEN,
            "Dd4",
            "the king has nowhere to go: every cell round him is blocked or attacked",
        ),
    ],
)
def test_a_piece_with_no_move_is_told_the_reason_that_applies(white, black, phase, cell, reason):
    match = rules.new_match("phasic", position=f"white {white} / black {black}")
    pick = PiecePick(CELL_NAMES.index(cell), phase)
    assert pick not in {match._game.picks(match._state, it)[0] for it in match.actions()}
    assert match._game.why_not(match._state, 1, (pick,)) == reason
