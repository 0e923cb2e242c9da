from rules.games.coasters import events as happened
from rules.games.coasters.board import CORNER_OF, PORTALS
from rules.games.coasters.pieces import Face
from tests.playouts import played
from tests.rules.coach.games import check_claims, steps, warning


def jumps(moved):
    return any(step.arrow is None for step in moved.path)


def test_the_reasons_are_true():
    claims = {
        r"is the player’s colour": lambda before, it, _: (
            it.pyramid.colour is before.colour(it.seat)
        ),
        r"stood on": lambda before, it, _: CORNER_OF[it.path[0].origin] is before.corner(it.seat),
        r"(\d) step": lambda _, it, after, most: it.pyramid.size == int(most) >= len(it.path),
        r"captive scores (\d)": lambda before, it, after, points: (
            after.points(it.seat) - before.points(it.seat) == int(points)
        ),
        r"portal jump": lambda _, it, after: jumps(it),
        r"along the arrows": lambda _, it, after: not jumps(it),
        r"second move:": lambda before, *_: before.face is Face.WILD and before.moved,
        r"^WILD stands": lambda before, *_: before.face is Face.WILD,
        r"^(AIM|DIG|HOP|SWAP|TIP)": lambda before, _, after, word: before.face.word == word,
        r"AIM turns": lambda _, it, after: isinstance(it, happened.Aimed),
        r"TIP spins": lambda before, it, after: before.colours == after.colours,
        r"SWAP exchanges": lambda _, it, after: [bool(j.quarters) for j in it.journeys] == [1, 1],
        r"DIG takes": lambda before, it, _: it.pyramid.colour is before.colour(it.seat),
        r"from the box": lambda before, it, _: it.pyramid in before.box,
        r"empty portal": lambda before, it, _: it.portal in PORTALS and not before.board[it.portal],
        r"own portal": lambda before, it, _: it.portal == before.portal(it.seat),
        r"one part": lambda before, *_: before.half_done,
    }
    check_claims(
        claims, steps("coasters", {}, {"players": 2, "black": True}, {"scoring": "captures"})
    )


def test_the_staged_game_rolls_every_face_and_takes_by_portal():
    events = [events[0] for _, events, _, _ in steps("coasters")]
    assert {it.face for it in events if isinstance(it, happened.Rolled)} == set(Face)
    assert any(it.captive and jumps(it) for it in events if isinstance(it, happened.Moved))


def test_the_last_action_is_warned_of_just_when_it_gives_the_win_away():
    verdicts = set()
    for seed in range(40):
        match = played("coasters", {"players": 2, "rounds": 3}, seed, 99)
        match.undo()
        losses = {}
        for action in match.actions():
            match.play(action)
            losses[str(action)] = match.outcome and 2 not in match.outcome.winners
            match.undo()
        for action, loses in losses.items():
            warned = bool(warning(match, action))
            assert warned == (loses and not all(losses.values()))
            verdicts.add(warned)
    assert verdicts == {True, False}
