"""The flat view."""

from dataclasses import replace

import pytest

from rules.games.coasters.legal import AIMS, SWAPS, TIPS
from rules.games.coasters.picks import HandlePick, PiecePick, SquarePick
from rules.games.coasters.pieces import PYRAMIDS
from tests.rules.games.coasters.tables import square, table
from tests.viewer import legibility, looking
from tests.viewer.screens import show
from viewer.games.coasters.handles import label
from viewer.table.diagram import places_in
from viewer.ui.strokes import Picture, Shape


def flat(app, hands, match):
    app.prefer(replace(app.preferences, flat=True))
    shown = show(app, match)
    hands.wait()
    assert shown.is_flat
    return shown


def strokes(app):
    return [stroke for panel in app.shell.ui.panels for stroke in panel.strokes]


def test_a_whole_game_can_be_clicked_through(app, hands):
    hands_held = "hand 1 yellow queen / hand 2 green drone"
    match = table(f"board red pawn a2, blue pawn a3 / {hands_held}", players=2, rounds=3, seed=32)
    flat(app, hands, match)
    hands.play("move a2 a3", "aim ccw", "hop green drone e5", "end", "swap se nw")
    hands.play("enter blue pawn", "tip 90", "end", "hop b2 b5", "end", "dig yellow queen", "end")
    assert match.outcome.winners == (2,)


def test_every_piece_of_the_fullest_hand_can_be_clicked(app, hands):
    flat(app, hands, table(f"hand 1 {', '.join(map(str, PYRAMIDS))} / roll aim", black="true"))
    assert len({hands.aim(PiecePick(it)) for it in PYRAMIDS}) == len(PYRAMIDS)
    assert not any(isinstance(it, Picture) for it in strokes(app))


@pytest.mark.parametrize(("turn", "nearest"), [(1, "a1"), (3, "f6")])
def test_it_is_turned_for_the_seat(app, hands, turn, nearest):
    flat(app, hands, table(f"board red pawn c3, green pawn d4 / turn {turn} / roll aim"))
    squares = {k: v for k, v in places_in(app.shell.ui.spots).items() if isinstance(k, SquarePick)}
    assert max(squares, key=lambda it: squares[it].y - squares[it].x) == SquarePick(square(nearest))


@pytest.mark.parametrize("actions", [AIMS, SWAPS, TIPS])
def test_each_handle_has_its_own_label_and_shows_its_result(app, hands, actions):
    shown = flat(app, hands, table(actions=f"roll {actions[0].face}"))
    labels = {" ".join(label(HandlePick(it), shown.context.state.colours)) for it in actions}
    assert len(labels) == len(actions)
    assert all(it in looking.words(app) for it in labels)

    def pyramids():
        panels = app.shell.ui.panels
        return {(it.rect, it.strokes[1]) for it in panels if is_pyramid(it.strokes)}

    before = pyramids()
    hands.move(hands.aim(HandlePick(actions[-1])))
    hands.tick(0)
    ghost = pyramids()
    hands.pick(HandlePick(actions[-1]))
    assert len(ghost) == 12 and before != ghost == pyramids()


def test_every_handle_can_be_clicked_in_the_smallest_window_with_the_log_open(app, hands):
    app.shell.resize((1024, 640))
    flat(app, hands, table(actions="roll swap"))
    hands.key("f5")
    assert len({hands.aim(HandlePick(it)) for it in SWAPS}) == len(SWAPS)
    assert all(it.style.size >= 14 and "…" not in it.text for it in looking.labels(app))


@pytest.mark.parametrize("is_light", [False, True])
def test_its_words_can_be_read_in_both_themes(app, hands, is_light):
    flat(app, hands, table(actions="roll swap", black="true"))
    app.shell.set_look(1, is_light)
    assert not legibility.faint(app.shell.ui)


def is_pyramid(drawn):
    """An outline, its fill, and then pips."""
    return [isinstance(it, Shape) for it in drawn[:3]] == [True, True, False]
