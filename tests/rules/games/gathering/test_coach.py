import rules
from rules.ai.chances import shares
from rules.analysis.review import turns_of
from rules.coach.remarks import latest_remark, remark_on
from rules.coach.showcases import branch
from rules.core.view import View
from rules.games.gathering import events as happened
from rules.games.gathering.cards import Card
from rules.games.gathering.sight import sight_lines
from rules.games.gathering.state import HAND_LIMIT
from rules.registry import MANIFESTS
from tests.rules.analysis.reviews import report_on
from tests.rules.coach.games import check_claims, steps, warning
from tests.staged import staged


def is_seen_from(before, paid, after, tile):
    (new,) = set(after.board.pieces) - set(before.board.pieces)
    lines = [it for it in sight_lines(before.board, paid.seat) if str(it.twin.tile) == tile]
    return any(new.tile in it.seen and not new.tile.touches(it.twin.tile) for it in lines)


def spells(state):
    return sum(len(piece.spells) for piece in state.board.pieces)


def test_the_reasons_are_true():
    claims = {
        r"For (\d+) mana": lambda before, it, after, cost: (
            before.mover.mana - after.mover.mana == int(cost)
        ),
        r"twin on (\w+) sees": is_seen_from,
        r"takes the first away": lambda before, _, after: spells(after) == spells(before) - 1,
        r"mana, (?:Ricochet|Wrap)": lambda before, _, after: spells(after) == spells(before) + 1,
        r"Its Ricochet": lambda _, it, after: Card.RICOCHET in it.before.spells and it.path.bounce,
        r"leave at (\w+) and come in at (\w+)": lambda _, it, after, *ends: (
            Card.WRAP in it.before.spells and tuple(map(str, it.path.wrap)) == ends
        ),
        r"by landing": lambda before, it, _: before.board.piece_on(it.after.tile),
        r"stops whatever": lambda before, it, _: it.after.tile in before.board.terrain.swamps,
        r"both are lost": lambda before, it, after: (
            len(after.board.terrain.walls) < len(before.board.terrain.walls)
            and not after.board.piece_on(it.after.tile)
        ),
        r"puts a player out": lambda before, _, after: len(after.survivors) < len(before.survivors),
        r"both empty": lambda before, *_: not before.mover.deck and not before.mover.twin_pile,
        r"refill": lambda before, _, after: not before.mover.deck and after.mover.deck,
        r"hand limit": lambda before, *_: len(before.mover.hand) > HAND_LIMIT,
    }
    cheap = {"costs": "fish:0 snake:0 eagle:0 ricochet:0 wrap:0"}
    games = steps("gathering", {}, cheap, cheap, {**cheap, "order": "cast-first"}, length=250)
    check_claims(claims, games)


def test_the_staged_game_casts_every_card_and_uses_every_spell():
    events = [event for _, events, _, _ in steps("gathering") for event in events]
    paths = [it.path for it in events if isinstance(it, happened.Moved)]
    assert {it.card for it in events if isinstance(it, happened.Paid)} == set(Card)
    assert any(path.bounce for path in paths) and any(path.wrap for path in paths)
    assert any(it.cancelled for it in events if isinstance(it, happened.Enchanted))


def forked():
    """Player 2 is to move. An eagle attacks two of their twins, and they hold a swamp."""
    whole = staged("gathering")
    return branch(whole, whole.length - 4)


def test_a_move_is_warned_of_only_if_no_cast_can_make_up_for_it():
    match = forked()
    assert warning(match, "move a5 a4") is None
    assert "eagle on c5 could then take your twin" in warning(match, "move a5 b5")
    match.play("move a5 a4")
    assert warning(match, "cast swamp c6") is None
    assert "eagle on c5 could then take your twin on c7" in warning(match, "end")
    assert warning(match, "cast twin d4")


def test_the_review_finds_the_blocker_that_was_not_cast():
    whole = staged("gathering")
    mistake = report_on(whole, turns_of(View(whole))[-2].start).mistake
    assert mistake.seat == 2 and mistake.better_share > mistake.share
    assert warning(branch(whole, mistake.step - 1), str(mistake.better[0])) is None


def test_nothing_that_the_coach_says_depends_on_another_hand():
    def said(card):
        text = "game = gathering\nplace a1\nplace h8\nplace c1\nplace f8\n"
        text += "deal fish\n" * 5 + "keep\n" + f"deal {card}\n" * 3 + "deal fish\n" * 2 + "keep\n"
        view = View(rules.loads(text), frozenset({1}))
        coach, match = MANIFESTS[view.game.key].coach(), view.match
        return (
            [remark_on(view, step + 1) for step in range(match.step)],
            latest_remark(view),
            MANIFESTS[view.game.key].danger()(view.state, 1, match.name),
            [coach.warning(view.state, action, match.name) for action in match.actions()],
            shares(view.game, view.state),
        )

    assert said("eagle") == said("swamp")
