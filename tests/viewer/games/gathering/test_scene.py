"""What the table shows of Chess the Gathering, and its own gestures."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

import rules
from rules.games.gathering.cards import Card, Pile
from rules.games.gathering.picks import CardPick, PiecePick, PilePick, TilePick, WallPick
from rules.games.gathering.queries import CARD_TEXT
from rules.games.gathering.tiles import Wall
from rules.games.gathering.tiles import tile_named as tile
from tests.rules.games.gathering.tables import story
from tests.viewer import looking, visibility
from tests.viewer.screens import show
from viewer.capture.offscreen import draw_board_alone, offscreen_table
from viewer.games.gathering.highlights import find_highlights
from viewer.games.gathering.panels.cards import (
    HEIGHT,
    RULE_STYLE,
    RULE_WIDTH,
    WIDTH,
    Face,
    _draw_face,
    rule_lines,
    tilted,
)
from viewer.games.gathering.scene.dungeon import point
from viewer.render import nodes
from viewer.ui import Ui, theme
from viewer.ui.frame import blank_panel
from viewer.ui.marks import Mark
from viewer.ui.strokes import Label, Picture
from viewer.ui.text import measure, wrap

CROWDED = Path(__file__).parents[2] / "crowded"
POSITION = (
    "seat 1 twin a1, fish c3 ricochet, snake g2 wrap, mana 4, hand twin fish eagle wall / "
    "seat 2 twin a8, twin e8, hand twin:2 snake / swamp a4"
)


def marked(shown, name):
    """The least and greatest (x, z) of the marks with this name."""
    shown.animate(0, 1)
    shown.mark(())
    bounds = [node.get_tight_bounds() for node in shown.scene.marks.find_all_matches(f"**/{name}")]
    return [[(round(end.x), round(end.z)) for end in pair] for pair in bounds]


def test_every_panel_shows_mana_cards_and_twin_cards_all_through_the_draw(app, hands, sit):
    shown = sit(POSITION, "move a1 b1")
    assert "4 mana 4 cards,  1 of them a twin" in looking.words(app)
    hands.click(hands.aim(PilePick(Pile.DECK)))
    for _ in range(12):
        assert "3 cards,  2 of them twins" in looking.words(app)
        assert "1 of them a twin" in looking.words(app)
        hands.tick(0.1)
    assert shown.session.view.state.turn == 2
    assert "5 cards,  1 of them a twin" in looking.words(app)


def faces(app):
    strokes = [stroke for panel in app.shell.ui.panels for stroke in panel.strokes]
    return [s.art.args[0] for s in strokes if isinstance(s, Picture) and s.art.make is tilted]


def test_cards_that_cannot_be_paid_for_are_dim(app, sit):
    sit(POSITION)
    assert [(face.card, face.cost, face.is_dim) for face in faces(app)] == [
        ("twin", 4, False), ("fish", 3, False), ("eagle", 7, True), ("wall", 2, False),
    ]  # fmt: skip


def test_a_spell_with_no_target_is_dim_and_says_why(app, hands, sit):
    sit("seat 1 twin a1, mana 4, hand ricochet wrap / seat 2 twin a8, snake h7")
    assert {face.card: face.is_dim for face in faces(app)} == {"ricochet": True, "wrap": False}
    hands.move(hands.aim(CardPick(Card.RICOCHET)))
    hands.tick(1)
    assert "There is no fish or eagle to cast it on." in looking.words(app)


@pytest.mark.parametrize(("mana", "step"), [(3, "Cast"), (2, "Draw")])
def test_the_lit_step_is_the_first_that_can_be_taken(app, sit, mana, step):
    sit(f"seat 1 twin a1, mana {mana}, hand fish / seat 2 twin a8 / turn 1 cast")
    lit = {label.text for label in looking.labels(app) if label.style.colour == theme.INK}
    assert lit & {"Mana", "Move", "Cast", "Draw"} == {step}


def test_once_every_hand_is_open_the_one_on_the_table_is_named(app, sit):
    sit("seat 1 twin a1, snake b8, hand fish / seat 2 twin a8, hand wall", "move b8 a8")
    assert "Player 1’s hand" in looking.words(app)


def test_a_lone_human_who_has_lost_still_sees_their_own_hand(app, sit):
    position = "seat 1 twin a1, hand fish / seat 2 twin a8, snake h1, hand wall / turn 2 move"
    sit(position, "move h1 a1", seat2="easy")
    assert [face.card for face in faces(app)] == ["fish"]


def test_the_board_keeps_still_from_the_first_twin_to_the_first_turn(app, hands):
    show(app, rules.new_match("gathering", seed=1))
    seen = set()
    for action in ("place a1", "place h8", "place c1", "place f8", "keep", "keep", "move a1 a2"):
        hands.play(action)
        seen.add(tuple(map(round, app.stage.camera.project(point(tile("a1"))))))
    assert len(seen) == 1


def test_the_walls_name_the_columns_and_rows(sit):
    [lettering] = [it for it in sit(POSITION).scene.root.descendants() if it.name == "lettering"]
    places = {(name, round(x), round(z)) for name, x, z in lettering.names}
    assert len(places) == 32 and {("c", 2, -1), ("c", 2, 8), ("5", -1, 4), ("5", 8, 4)} < places


def test_the_last_turn_stays_marked_whole(sit):
    shown = sit(POSITION, "move a1 b1", "cast wall g5 g6", "draw twin")
    low, high = shown.scene.marks.find("LAST").get_tight_bounds()
    assert [(round(end.x), round(end.z)) for end in (low, high)] == [(0, 0), (6, 5)]


@pytest.mark.parametrize("card", Card)
def test_a_rule_fits_on_its_card(card):
    assert len(wrap(CARD_TEXT[card], RULE_STYLE, RULE_WIDTH)) <= 3
    half_hidden = rule_lines(Face(card, 1, covered=35))
    assert " ".join(half_hidden) == CARD_TEXT[card]
    assert max(measure(line, RULE_STYLE) for line in half_hidden) <= RULE_WIDTH - 35


@pytest.mark.parametrize("card", Card)
def test_a_card_in_a_crowded_hand_shows_its_name_uncut(card):
    for covered in range(0, 72, 3):
        panel = blank_panel((WIDTH, HEIGHT))
        _draw_face(panel, panel.rect, Face(card, 1, covered=covered))
        written = {stroke.text for stroke in panel.strokes if isinstance(stroke, Label)}
        assert written & {card.label, card.label.split()[0]}, covered


def test_sight_is_drawn_as_far_as_what_ends_it(hands, sit):
    shown = sit(POSITION + " / wall e1 e2 / turn 1 cast")
    assert not marked(shown, "sight")
    hands.pick(CardPick(Card.FISH))
    assert marked(shown, "sight") == [[(0, 0), (3, 2)]]  # short of the wall and of the swamp


def test_a_bounce_and_a_wrap_are_shown_before_the_move(hands, sit):
    shown = sit(POSITION.replace("a4", "g4"))
    hands.pick(PiecePick(tile("c3")))
    hands.move(hands.aim(TilePick(tile("f2"))))
    assert marked(shown, "path") == [[(2, 0), (5, 2)]]  # down to e1, on the first row
    hands.pick(PiecePick(tile("g2")))
    hands.move(hands.aim(TilePick(tile("g7"))))
    shown.animate(0, 1)
    shown.mark(())
    gates = shown.scene.marks.find_all_matches("**/gates/*")
    assert sorted((gate.get_x(), gate.get_z()) for gate in gates) == [(6, -0.5), (6, 7.5)]


@pytest.mark.parametrize(
    ("position", "move", "way"),
    [
        (POSITION, "c3 g3", "c3 d2 e1 f2 g3"),
        (POSITION.replace("a4", "g4"), "g2 g6", "g2 g1 g8 g7 g6"),
    ],
)
def test_a_piece_travels_its_real_path(app, sit, position, move, way):
    shown = sit(position)
    node = shown.scene.root.find("**/1 fish" if move.startswith("c") else "**/1 snake")
    shown.match.play(f"move {move}")
    crossed = []
    while app.stage.animator.busy:
        crossed.append((round(node.get_x()), round(node.get_z())))
        app.stage.animator.advance(0.01)
    on_floor = [at for at in dict.fromkeys(crossed) if 0 <= at[1] < 8]
    assert on_floor == [tile(name) for name in way.split()]


def test_r_turns_a_wall_under_the_pointer_and_under_the_cursor(hands, sit):
    shown = sit(POSITION + " / turn 1 cast")
    hands.pick(CardPick(Card.WALL))
    pixel = hands.aim(WallPick(Wall(tile("d5"), tile("e5"))))
    hands.move(pixel)
    for key in ("r", "left", "r", "r"):
        before = shown.hover.wall
        hands.key(key)
        hands.move(pixel)  # as the window does after any input
        if key == "r":
            assert (shown.hover.wall.first.x == shown.hover.wall.second.x) != (
                before.first.x == before.second.x
            )
            assert set(before) & set(shown.hover.wall)
    wall = shown.hover.wall
    hands.key("enter")
    assert story(shown.match) == f"Player 1 casts a wall on {wall}."


def test_a_card_can_be_dragged_onto_the_board(hands, sit):
    shown = sit(POSITION + " / turn 1 cast")
    hands.drag(CardPick(Card.FISH), TilePick(tile("d1")))
    assert story(shown.match) == "Player 1 casts a fish on d1."


def test_a_player_with_no_secret_to_unveil_can_still_cast(hands, sit):
    shown = sit("seat 1 twin a1, mana 4, hand twin, deck / seat 2 twin a8 / turn 1 cast")
    assert not shown.context.eyes
    hands.play("cast twin c1")


def test_a_twin_under_attack_is_marked(sit):
    assert not marked(sit(POSITION), "TARGET")
    [[low, high]] = marked(sit(POSITION, "move g2 e2"), "TARGET")
    assert (low, high) == ((3, 6), (5, 8))  # round e8


def test_the_attacker_sees_cross_hairs_and_a_bare_picture_has_no_marks(sit):
    context = sit(POSITION, "move g2 e2").context
    kinds = {it.kind for it in find_highlights(context).marks}
    assert kinds == {Mark.LAST, Mark.TARGET}
    assert not any(find_highlights(replace(context, is_bare=True)))


def test_a_click_on_a_head_or_a_fin_picks_the_piece(app, hands):
    shown = show(app, rules.load(CROWDED / "tall-pieces.game"))
    hands.wait()
    for name, height in ("c3", 0.85), ("d2", 0.95), ("g1", 0.95):
        hands.click(tuple(map(round, app.stage.camera.project(point(tile(name), height)))))
        assert shown.picker.chosen == (PiecePick(tile(name)),)
        hands.key("escape")


def test_a_mark_that_shows_through_the_chosen_twin_can_be_clicked(app, hands, sit):
    shown = sit("seat 1 twin c2, twin f2 / seat 2 twin c7, twin f7")
    base, mark = (
        tuple(map(round, app.stage.camera.project(point(tile(it))))) for it in ("c2", "c3")
    )
    hands.click(mark)
    assert shown.picker.chosen == (PiecePick(tile("c2")),)  # its crown is in front of c3
    hands.click(mark)
    assert (shown.picker.chosen, shown.match.step) == ((), 0)
    hands.click(base)
    hands.click(mark)
    assert rules.dumps(shown.match).endswith("move c2 c3\n")


def test_the_hand_rises_to_be_cast_and_when_pointed_at_but_never_over_a_piece(app, hands, sit):
    def shown_of(card):
        return app.shell.ui.spot(("card", card)).rect.height

    position = "seat 1 twin c1, twin h4, mana 3, hand fish eagle wall swamp / seat 2 twin a8"
    sit(position)
    tucked, corner = shown_of(Card.FISH), app.stage.camera.project(point(tile("a1")))
    hands.play("move h4 h5")
    assert shown_of(Card.EAGLE) == tucked < shown_of(Card.FISH)
    for card in (Card.WALL, Card.FISH, Card.EAGLE):
        hands.move(hands.aim(CardPick(card)))
        hands.wait()
        cover = visibility.panel_cover(app)
        x, y = map(round, app.stage.camera.project(point(tile("c1")) - (0, 0, 0.38)))
        assert not cover[y - 60 : y, x - 25 : x + 25].any()
        assert shown_of(card) >= HEIGHT if card is Card.WALL else shown_of(card) > tucked
    assert app.stage.camera.project(point(tile("a1"))) == corner


def test_the_tally_counts_my_deck_and_what_everyone_has_spent(app, hands, sit):
    sit("seat 1 twin a1, deck fish:9, played wall:2 / seat 2 twin a8, deck eagle:7, played swamp:4")
    hands.use("tally")
    [panel] = [it for it in app.shell.ui.panels if "Spent" in str(it.strokes)]
    assert [it.text for it in panel.strokes if isinstance(it, Label) and it.text.isdigit()] == [
        "9",
        "2",
        "4",
    ]


def test_the_board_keeps_still_when_the_last_card_is_cast(app, hands, sit):
    shown = sit("seat 1 twin a1, mana 1, hand swamp / seat 2 twin h8 / turn 1 cast")
    before = shown.stage.camera.project(point(tile("d4")))
    hands.play("cast swamp d4")
    assert shown.stage.camera.project(point(tile("d4"))) == pytest.approx(before)


def test_the_torches_flicker_as_a_wall_crumbles_and_are_then_as_they_were(app, sit):
    shown = sit("seat 1 twin a1, snake d1 / seat 2 twin a8 / wall d4 e4")
    lamp, floor = (shown.scene.root.find(f"**/{it}") for it in (nodes.LAMP, "masonry/baked"))
    seen = [(lamp.get_sa(), floor.get_sr())]
    shown.match.play("move d1 d4")
    while app.stage.animator.busy:
        app.stage.animator.advance(0.03)
        seen.append((lamp.get_sa(), floor.get_sr()))
    assert all(min(it) < 0.85 * it[0] and it[-1] == it[0] for it in zip(*seen, strict=True))


def test_a_portrait_closes_in_on_the_fullest_room(app):
    position = "seat 1 twin a1, twin m2, fish r7 / seat 2 twin s1, twin l8"
    match = rules.loads(f"game = gathering\nmap = two-rooms\nposition = {position}")
    with offscreen_table(app, match, frozenset(), hud=False) as screen:
        camera, ui = app.stage.camera, Ui((1280, 720))
        camera.look(screen.table.scene.viewpoints["portrait"])
        draw_board_alone(ui, screen.table, ui.screen)
        places = {it: camera.project(point(tile(it))) for it in ("a1", "m2", "r7", "s1", "l8")}
    assert [name for name, at in places.items() if not ui.screen.holds(at)] == ["a1"]


def test_the_miniatures_are_brighter_than_the_floor(app, sit):
    sit("seat 1 twin a1, fish c3, eagle f2 / seat 2 twin a8, snake e6, eagle h5")
    light, camera = np.asarray(app.picture().convert("L"), dtype=float), app.stage.camera

    def near(name, height):
        x, y = map(round, camera.project(point(tile(name), height)))
        return light[y - 8 : y + 8, x - 8 : x + 8].mean()

    floor = np.mean([near(it, 0) for it in ("b4", "b5", "g7", "g8")])
    assert min(near(it, 0.7) for it in ("a1", "c3", "f2", "a8", "e6", "h5")) > 1.15 * floor
