"""Changes of seat, view and mode are events, and nobody steers the table from outside."""

import ast
from pathlib import Path

import rules
import viewer
from rules import Event
from tests.playouts import played
from viewer.table.events import ModeChanged, SeatChanged, ViewChanged


def listen(match):
    heard = []
    match.bus.subscribe(Event, heard.append)
    return heard


def test_lifting_the_curtain_changes_the_view_and_then_the_seat(app, hands):
    app.play(match := played("gathering", {}, 1, 30))
    hands.wait()
    heard = listen(match)
    hands.use("Show my hand")
    assert heard == [ViewChanged(frozenset({match.to_act})), SeatChanged()]
    assert app.table.picker.offered


def test_giving_a_seat_away_changes_only_the_seat(app):
    app.play(match := rules.new_match("phasic"))
    assert app.table.picker.offered
    heard = listen(match)
    app.table.session.assign(1, "hard")
    assert (heard, dict(app.table.picker.offered)) == ([SeatChanged()], {})


def test_photo_mode_takes_the_table_stops_the_game_and_hands_both_back(app, hands):
    app.play(match := rules.new_match("phasic", seat1="random"))
    heard = listen(match)
    hands.key("f11")
    for _ in range(10):
        hands.tick()
    hands.key("escape")
    assert heard == [ModeChanged(offers_picks=False), ModeChanged(offers_picks=True)]
    hands.wait()
    assert match.step == 1


def test_nothing_assigns_to_the_table_or_its_parts_from_outside():
    guarded = {"table", "session", "controller", "stage", "camera", "scene", "log", "app"}
    offences = [
        f"{path}:{node.lineno}"
        for path in Path(viewer.__file__).parent.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
        if guarded & {part.lstrip("_") for part in ast.unparse(node.value).split(".")}
    ]
    assert offences == []
