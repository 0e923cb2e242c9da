import re
from collections import Counter

from rules.coach.danger import Danger
from rules.coach.showcases import branch
from rules.core import View
from rules.games.gathering.actions import Enchant, Move, Summon
from rules.games.gathering.cards import Card, in_order
from rules.games.gathering.events import Moved
from rules.games.gathering.game import Gathering
from rules.games.gathering.state import Stage
from rules.games.gathering.teaching.danger import find_threats
from rules.games.gathering.turns import begin_turn
from tests.playouts import playout
from tests.rules.games.gathering import tables
from tests.rules.games.gathering.tables import table
from tests.rules.games.gathering.variants import VARIANTS
from tests.staged import staged

GAME = Gathering()
CREATURES = (Card.FISH, Card.SNAKE, Card.EAGLE)
IN_LINE = "seat 1 twin d3, twin f3 / seat 2 twin e7, twin h8, {}"


def threats(match, seat, kind):
    found = find_threats(View(match, frozenset({seat})).state, seat, match.name)
    return {str(it.place): it for it in found if it.kind is kind}


def lines(threat):
    return [" ".join(map(str, line)) for line in threat.route]


def listed(state, kind):
    return [action for action in GAME.actions(state) if isinstance(action, kind)]


def holding(state, *cards, **more):
    return state.with_mover(state.mover._replace(hand=in_order(cards), **more))


def captures(turn, seat):
    """Each capture by the seat on turn, also after any one spell on a piece."""
    for state in (turn, *(GAME.apply(turn, spell)[0] for spell in listed(turn, Enchant))):
        for move in listed(state, Move):
            if state.board.piece_on(move.target):
                (moved,) = (it for it in GAME.apply(state, move)[1] if isinstance(it, Moved))
                if moved.captive.seat == seat:
                    yield moved.path.tiles, move.target


def twins_caught(state, tile, seat):
    """How many twins the piece on `tile` could take, were each lifted off in turn."""
    stage = Stage.CAST if state.settings.cast_first else Stage.MOVE
    state = holding(state._replace(stage=stage, resting=frozenset()))
    for twin in state.board.twins_of(seat):
        if GAME.objection(state, Move(tile, twin.tile)) is None:
            lifted = state._replace(board=state.board.with_pieces(gone=[twin]))
            return 1 + twins_caught(lifted, tile, seat)
    return 0


def traps(turn, seat):
    moved = [GAME.apply(turn, move)[0] for move in listed(turn, Move)]
    for state in moved if turn.stage is Stage.MOVE else [turn]:
        twins = list(state.board.twins_of(seat))
        for cast in listed(state, Summon):
            in_line = sum(bool(cast.tile.heading_to(twin.tile)) for twin in twins)
            if in_line > 1 and twins_caught(GAME.apply(state, cast)[0], cast.tile, seat) > 1:
                yield cast.tile


def compare(state, seat):
    """Hold what the seat is shown to searches of the open `state`, and count the kinds."""
    found = find_threats(state.seen_by(frozenset({seat})), seat, str)
    for rival in set(state.survivors) - {seat}:
        shown = {
            kind: [it for it in found if (it.kind, it.seat) == (kind, rival)] for kind in Danger
        }
        fresh = begin_turn(state._replace(owed=0, resting=frozenset()), rival)[0]
        casting = state.turn == rival and state.stage in (Stage.MOVE, Stage.CAST)
        turn = state if casting else fresh
        (note,) = shown[Danger.NOTE]
        assert re.search(r"(\d+) mana", note.words)[1] == str(turn.mover.mana)

        routes = [
            (tuple(pick.tile for line in it.route for pick in line), it.place.tile)
            for it in shown[Danger.CAPTURE]
        ]
        armed = holding(fresh, Card.RICOCHET, Card.WRAP, mana=10)
        assert sorted(routes) == sorted(set(captures(armed, seat)))

        casts = listed(holding(fresh._replace(stage=Stage.CAST), Card.FISH, mana=10), Summon)
        watched = {it.place.tile for it in shown[Danger.WATCHED] if "too near" not in it.words}
        assert watched == {cast.tile for cast in casts}

        # A face-down card could be any that the rival has not shown.
        player = state.player(rival)
        drawing = (state.turn, state.stage) == (rival, Stage.DRAW) and player.deck
        face_down = drawing or len(player.hand) > player.twin_cards_held
        possible = [kind for kind in CREATURES if face_down and kind in player.hand + player.deck]
        expected = set(traps(holding(turn, *possible), seat))
        assert sorted(it.place.tile for it in shown[Danger.TRAP]) == sorted(expected)
    pattern = "fork|skewer|could move|bounce|wrapping"
    return Counter(word for it in found for word in (it.kind.name, *re.findall(pattern, it.words)))


def running(name, seed, steps, every):
    for match in playout("gathering", VARIANTS[name], seed, steps):
        state = tables.state(match)
        started = state.stage not in (Stage.PLACE, Stage.OPENING)
        if match.step % every == 0 and started and not match.outcome:
            yield state


def test_threats_are_those_of_a_search_of_the_rivals_turn():
    met = Counter()
    for name in ("room", "two-rooms-6.0", "three-rooms-cast-first", "cloister-6.0-cast-first"):
        for number, state in enumerate(running(name, 1, 110, 17)):
            met += compare(state, state.survivors[number % 2])
    assert set(met) >= {"CAPTURE", "WATCHED", "NOTE", "fork", "skewer", "could move"}


def test_threats_are_the_same_whatever_a_hidden_hand_holds():
    changed = Counter()
    for state in running("room", 1, 120, 5):
        player = state.player(2)
        twins = (Card.TWIN,) * player.twin_cards_held
        cards, held = (
            in_order(player.hand[len(twins) :] + player.deck),
            len(player.hand) - len(twins),
        )
        seen = find_threats(state.seen_by(frozenset({1})), 1, str)
        for order in (cards, cards[::-1]):  # all creatures, then all spells
            dealt = player._replace(
                hand=in_order(twins + order[:held]), deck=in_order(order[held:])
            )
            assert find_threats(state.with_player(2, dealt), 1, str) == seen  # even if it is shown
            changed.update(it.kind for it in seen if dealt.hand != player.hand)
    assert changed[Danger.TRAP] > 5


def test_both_twins_of_a_fork_could_be_taken():
    whole = staged("gathering")
    found = threats(branch(whole, whole.length - 4), 2, Danger.CAPTURE)
    assert set(found) == {"piece on a5", "piece on c7"}


def test_a_twins_step_can_prepare_a_skewer():
    trap = threats(table(IN_LINE.format("mana 2, hand wall")), 1, Danger.TRAP)["a3"]
    assert trap.words == "Player 2 could cast a snake here, and skewer your twins on d3 and f3."
    trap = threats(table(IN_LINE.format("mana 2, hand wall")), 1, Danger.TRAP)["b3"]
    assert trap.words.startswith("Player 2 could move the twin on e7 to f7, then cast a snake")
    assert lines(trap) == ["e7 f7", "f7 b3", "b3 d3", "b3 f3"]


def test_a_trap_needs_the_mana_and_a_card_that_could_be_the_creature():
    for holds in ("mana 1, hand snake", "mana 8, hand twin", "mana 2, hand wall, played snake:6"):
        assert "a3" not in threats(table(IN_LINE.format(holds)), 1, Danger.TRAP)


def test_bounces_and_wraps_follow_their_real_paths():
    match = table(
        "seat 1 twin c5, twin b7 / seat 2 twin h1, fish c1 ricochet, snake g7 wrap / swamp e7"
    )
    found = threats(match, 1, Danger.CAPTURE)
    assert lines(found["piece on c5"]) == ["c1 b2 a3 b4 c5"]
    assert lines(found["piece on b7"]) == ["g7 h7", "a7 b7"]
    assert compare(tables.state(match), 1).keys() >= {"bounce", "wrapping"}
