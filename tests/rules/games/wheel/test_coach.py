import rules
from rules.coach.showcases import branch
from rules.games.wheel import events as happened
from rules.games.wheel.cards import ANY_TIME, Card
from rules.games.wheel.movement import neighbours
from rules.games.wheel.pieces import Kind
from rules.games.wheel.squares import AXLE
from tests.rules.coach.games import check_claims, steps, warning
from tests.staged import staged


def has_a_friend_beside(before, placed, after):
    around = map(before.wheel.at, neighbours(before.wheel, placed.piece.square))
    return any(piece and piece.owner == placed.piece.owner for piece in around)


def spent(before, bought, after, counters):
    had, has = (getattr(it.inventory(bought.seat), counters.lower()) for it in (before, after))
    return had - has == bought.price


def test_the_reasons_are_true():
    claims = {
        r"their own board": lambda _, it, after: it.piece.square.board in (AXLE, it.piece.owner),
        r"next to one": has_a_friend_beside,
        r"rests": lambda _, it, after: after.is_resting(it.piece),
        r"^A piece on the axle": lambda _, it, after: it.before.square.board == AXLE,
        r"axle is rank H": lambda _, it, after: str(it.after.square).startswith("H"),
        r"passes over": lambda before, it, _: set(it.path) & set(before.wheel.vanished()),
        r"square left vanishes": lambda _, it, after: not after.wheel.is_present(it.before.square),
        r"^An? (\w+) (?:slides|leaps|steps|takes)": lambda _, it, after, kind: (
            it.before.kind == kind
        ),
        r"\((PC|CC)\) buy": spent,
        r"buy, even out": lambda before, it, _: it.seat != before.turn,
        r"^Even out": lambda before, it, _: it.seat != before.turn and it.card in ANY_TIME,
        r"(Urn|Record|Cat|Grin|Sand) (?:deals|rolls|adds|is a)": lambda _, it, after, card: (
            it.card == card.lower()
        ),
        r"back of the list": lambda before, _, after: after.turn_list[-1] == before.turn,
        r"may leave": lambda before, _, after: before.turn not in after.turn_list,
        r"before they move": lambda before, *_: not before.moved,
        r"rejoin": lambda _, it, after: after.turn_list[-1] == it.seat,
        r"newcomer": lambda before, _, after: after.wheel.boards == before.wheel.boards + 1,
    }
    check_claims(claims, steps("wheel", {}, {"start": "kings", "rest": True}))


def test_the_staged_game_has_every_card_piece_and_way_to_end_a_turn():
    played = list(steps("wheel"))
    events = [event for _, events, _, _ in played for event in events]
    assert {it.card for it in events if isinstance(it, happened.Played)} == set(Card)
    assert {piece.kind for _, _, after, _ in played for piece in after.wheel.pieces()} == set(Kind)
    assert {it.how for it in events if isinstance(it, happened.TurnEnded)} == set(happened.Exit)
    assert {it.restored for it in events if isinstance(it, happened.Added)} == {True, False}


def test_a_slide_at_the_king_is_warned_of_once_it_can_no_longer_be_blocked():
    whole = staged("wheel")
    match = branch(whole, whole.length - 4)
    assert warning(match, "move 1E2 1C3") is None
    assert warning(match, "end") == "Player 1’s rook on 2A2 could then take your king."
    match.play("buy pawn")
    match.play("place pawn 2A4 in")
    assert warning(match, "end") is None


def test_a_step_into_a_knights_reach_is_warned_of_at_once():
    position = "seat 1 king 1A5 in, 9 pc / seat 2 king 2A5 in, knight 1D4 in"
    match = rules.new_match("wheel", position=position, rest=True)
    assert "knight on 1D4" in warning(match, "move 1A5 1B5")
    assert warning(match, "move 1A5 1A6") is None


def test_without_rest_a_piece_that_is_yet_to_be_placed_is_a_danger():
    position = "seat 1 king 1A5 in / seat 2 king 2A5 in, 5 pc"
    match = rules.new_match("wheel", position=position)
    assert warning(match, "end") == "Player 2 could then place a rook on H5, and take your king."
    for action in ("end", "deal urn", "buy rook", "place rook H5 in", "move H5 1A5"):
        match.play(action)
    assert match.outcome.winners == (2,)
    assert warning(rules.new_match("wheel", position=position, rest=True), "end") is None


def test_taking_a_king_for_someone_else_is_warned_of():
    position = "seat 1 rook 2C5 in / seat 2 king 2A5 in / seat 3 king 3A5 in"
    match = rules.new_match("wheel", players=3, position=position)
    assert "Player 3 with the only king" in warning(match, "move 2C5 2A5")


def test_a_record_that_could_turn_a_pawn_onto_the_king_is_warned_of():
    position = "seat 1 king 1A5 in / seat 2 king 2A5 in, pawn 1B3 in, 4 record"
    match = rules.new_match("wheel", position=position, rest=True)
    assert warning(match, "move 1A5 1A6") is warning(match, "end") is None
    words = warning(match, "move 1A5 1A4")
    assert words.startswith("Player 2 could turn the pawn on 1B3 with a Record")
    match.play("move 1A5 1A4")
    assert warning(match, "end") == words
