"""What every game's coach and showcase must do."""

import inspect
from importlib import import_module

import pytest

import rules
from rules import CHANCE, Event
from rules.ai.chances import shares
from rules.coach.captions import pages
from rules.coach.remarks import latest_remark, remark_on
from rules.coach.showcases import branch, fresh, playlist, seated, showcase
from rules.core.view import View
from rules.registry import GAMES, MANIFESTS
from tests.playouts import playout, variants
from tests.staged import staged


def events_of(match):
    view = View(match, frozenset(View(match).seats))
    return [event for step in range(match.length) for event in view.events_at(step + 1)]


@pytest.mark.parametrize("game", rules.games())
def test_a_staged_game_has_every_kind_of_event_and_a_winner(game):
    module = import_module(f"rules.games.{game}.events")
    kinds = {
        kind
        for _, kind in inspect.getmembers(module, inspect.isclass)
        if issubclass(kind, Event) and kind.__module__ == module.__name__
    }
    match = staged(game)
    events = events_of(match)
    assert kinds
    assert {kind for kind in kinds if not any(isinstance(it, kind) for it in events)} == set()
    assert len(match.outcome.winners) == 1


@pytest.mark.parametrize("game", rules.games())
def test_a_showcase_is_a_won_game_of_the_first_preset_and_opens_with_how_to_win(game):
    match = showcase(game)
    view = View(match, frozenset(View(match).seats))
    opening = rules.new_match(
        game, **{**GAMES[game].presets[0].headers, "players": len(view.seats)}
    )
    assert view.state_at(0) == View(opening, view.eyes).state
    assert len(match.outcome.winners) == 1
    assert " win" in pages(view.annotation_at(0).note)[0]
    assert view.annotation_at(match.length).note
    assert any(view.variations_at(step + 1) for step in range(match.length))


@pytest.mark.parametrize(("game", "headers"), variants())
def test_a_coach_works_from_one_seats_view_at_every_step(game, headers):
    for match in playout(game, headers, seed=3, steps=70):
        seat = match.to_act if isinstance(match.to_act, int) else 1
        view = View(match, frozenset({seat}))
        coach, state = MANIFESTS[view.game.key].coach(), view.state
        if match.step % 7 == 0:
            assert sum(shares(view.game, state).values()) == pytest.approx(1)
        if match.step and view.actor_at(match.step) is not CHANCE:
            remark = remark_on(view, match.step)
            assert remark.reason[0].isupper() and remark.reason.endswith("."), remark
            assert ". " not in remark.reason
            assert latest_remark(view)
        for action in match.actions()[:2] if match.to_act == seat else ():
            assert (coach.warning(state, action, match.name) or ".").endswith(".")


def test_the_programme_has_every_showcase_and_then_fresh_games_without_end():
    games = rules.games()
    shows = playlist(games)
    for round_ in range(3):
        for game in games:
            match = next(shows)
            view = View(match)
            assert (match.game, match.length > 0) == (game, round_ == 0)
            assert "human" not in {view.player(seat).kind for seat in view.seats}
    assert rules.dumps(fresh("coasters")) != rules.dumps(fresh("coasters"))


def test_a_branch_leaves_its_original_whole():
    original = showcase("coasters")
    record = rules.dumps(original)
    copy = seated(branch(original, 4), 2)
    copy.play(copy.actions()[0])
    assert [View(copy).player(seat).kind for seat in (1, 2)] == ["medium", "human"]
    assert (copy.length, rules.dumps(original)) == (5, record)
