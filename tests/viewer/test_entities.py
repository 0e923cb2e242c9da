"""Scenes are trees of Ursina entities, and a closed one leaves none behind."""

import gc
import random
from itertools import cycle

import pytest
import ursina

import rules
from tests.playouts import play_randomly, played
from tests.viewer.screens import show
from viewer.render.entity import SceneObject

KINDS = {
    "phasic": {"Stand", "Level", "Tray", "Chessman", "Token"},
    "coasters": {"Board", "Coaster", "Pyramid", "Die", "Trays"},
    "gathering": {"Dungeon", "Torches", "Figurine"},
    "wheel": {"Wheel", "Paddle", "Chessman"},
}


def census(app):
    gc.collect()
    alive = sum(isinstance(it, ursina.Entity) for it in gc.get_objects())
    nodes = app.stage.world.get_top().find_all_matches("**;+s").get_num_paths()
    return alive, nodes, len(ursina.scene.entities), len(ursina.scene.children)


@pytest.mark.parametrize("game", KINDS)
def test_the_things_on_the_table_are_entities(app, game):
    things = list(show(app, played(game, {}, 1, 30)).scene.root.descendants())
    assert {type(it).__name__ for it in things} >= KINDS[game]
    assert all(isinstance(it, ursina.Entity) and it.get_parent() == it.parent for it in things)


def test_many_changes_of_game_leave_no_entity_and_no_node(app):
    before, rng = census(app), random.Random(1)
    for seed, game in zip(range(32), cycle(rules.games())):
        table = show(app, match := played(game, {}, seed, 24))
        for _ in range(4):
            if not match.outcome:
                play_randomly(match, rng)
            table.animate(rng.choice([0.2, 0.5, 9]), 1)  # some are cut short
            table.hover_over(rng.choice([None, *table.picker.offered]))
            table.mark(())
        match.undo()
    assert census(app) > before
    del table, match
    app.shell.clear()
    assert census(app) == before


def test_the_census_sees_an_entity_that_is_only_detached(app):
    before = census(app)
    SceneObject(holder := SceneObject(app.stage.world, "holder"), "lost").detach_node()
    assert census(app)[0] == before[0] + 2
    holder.destroy()
    del holder
    assert census(app) == before
