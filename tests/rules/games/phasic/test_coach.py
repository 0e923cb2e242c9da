from rules.ai.chances import shares
from rules.coach.showcases import branch
from rules.core.view import View
from rules.games.phasic.attacks import checkers
from rules.games.phasic.events import Entered, Moved
from rules.games.phasic.field import Kind
from rules.games.phasic.phases import SHIFTS, Phase, together
from tests.rules.analysis.reviews import report_on
from tests.rules.coach.games import check_claims, steps, warning
from tests.staged import staged


def phases(words):
    return [Phase[word.upper()] for word in words.replace(" and ", ", ").split(", ")]


def captures(before, moved, after, captor, prey, result):
    (captor,), prey, (result,) = phases(captor), phases(prey), phases(result)
    return (
        before.piece(moved.before.cell, captor)
        and prey == [piece.phase for piece in before.at(moved.after.cell)]
        and not captor & together(prey)
        and [piece.phase for piece in after.at(moved.after.cell)] == [result] == [together(prey)]
    )


def joins(before, moved, after, joiner, others):
    mix = [*phases(joiner), *phases(others)]
    there = [piece.phase for piece in after.at(moved.after.cell)]
    return sorted(mix) == sorted(there) and sum(mix) == together(mix)


def test_the_reasons_are_true():
    claims = {
        r"first turn": lambda before, *_: before.king(before.turn) is None,
        r"block a check": lambda before, _, after: (
            checkers(before, before.turn) and not checkers(after, before.turn)
        ),
        r"gives no check": lambda before, it, after: (
            not before.at(it.piece.cell) and not checkers(after, after.turn)
        ),
        r"check because the (\w+) (\w+) reaches the (\w+) king": lambda _, it, after, p, kind, k: (
            (p, kind) in [(str(c.phase), c.kind) for c in checkers(after, after.turn)]
            and phases(k) == [after.king(after.turn).phase]
            and not phases(p)[0] & phases(k)[0]
        ),
        r"(\w+) may take (.+) because .* turns (\w+)": captures,
        r"(\w+) may join (.+) because": joins,
        r"all three": lambda _, it, after: sum(p.phase for p in after.at(it.after.cell)) == 7,
        r"^An? (\w+) .* shifts": lambda _, it, after, kind: (
            it.after.kind == kind and it.after.phase in SHIFTS[it.before.phase] and not it.captives
        ),
    }
    check_claims(claims, steps("phasic", {}, {}))


def test_the_staged_game_has_every_piece_and_phase_and_fills_a_cell():
    played = [(events[0], after) for _, events, after, _ in steps("phasic")]
    entered = [event.piece for event, _ in played if isinstance(event, Entered)]
    moves = [(event, after) for event, after in played if isinstance(event, Moved)]
    assert {piece.kind for piece in entered} == set(Kind)
    assert {piece.phase for piece in entered} == set(Phase)
    assert {len(move.captives) for move, _ in moves} == {0, 1, 2}
    assert {len(after.at(move.after.cell)) for move, after in moves} == {1, 2, 3}


def test_a_warning_comes_just_when_a_mate_can_follow():
    whole = staged("phasic")
    match = branch(whole, whole.length - 2)
    game, state = View(match).game, View(match).state
    verdicts = set()
    moves = [it for it in match.actions() if str(it).startswith("move")]
    for action in [*moves[::4], whole._line[-2].action]:
        after = game.apply(state, action)[0]
        replies = (it for it in game.actions(after) if str(it).startswith("move"))
        endings = (game.outcome(game.apply(after, it)[0]) for it in replies)
        loses = any(ending and ending.winners for ending in endings)
        assert bool(warning(match, str(action))) == loses
        verdicts.add(loses)
    assert verdicts == {True, False}


def test_the_review_finds_the_action_that_allowed_mate_and_one_that_does_not():
    whole = staged("phasic")
    mistake = report_on(whole, whole.length - 1).mistake
    assert (mistake.step, mistake.share) == (whole.length - 1, 0)
    assert warning(branch(whole, mistake.step - 1), str(*mistake.better)) is None


def test_who_is_ahead_does_not_swing_with_whose_turn_it_is():
    view = View(staged("phasic"))
    white = [shares(view.game, view.state_at(step))[1] for step in range(26, 33)]
    assert max(white) - min(white) < 0.1
