"""The dungeon's meshes."""

import numpy as np
import pytest

from models.games.gathering import dungeon, plinth
from models.games.gathering.floor_plan import Plan
from models.games.gathering.torchlight import torch_strengths, torchlit
from rules.games.gathering.maps.built_in import BUILT_IN
from rules.games.gathering.maps.dungeon import read_drawing
from viewer.games.gathering.scene.scene import GatheringScene

DUNGEONS = {name: each.dungeon for name, each in BUILT_IN.items()} | {
    "one passage": read_drawing("." * 16),
    "corners only": read_drawing("/".join([".#.#.#", "#.#.#."] * 3)),
    "in a sea of rock": read_drawing("/".join(["#" * 20] * 9 + ["#" * 9 + "...."] * 4 + ["#"] * 5)),
}
SCENERY = dungeon.masonry, dungeon.braziers, plinth.bedrock


@pytest.mark.parametrize("is_fine", [False, True])
@pytest.mark.parametrize("name", DUNGEONS)
def test_no_scenery_stands_on_a_tile_or_hides_the_middle_of_one(name, is_fine):
    plan = Plan(DUNGEONS[name].floor)
    points = np.vstack(
        [plinth.frame(plan).vertices, *(it(plan, is_fine).vertices for it in SCENERY)]
    )
    points = points[points[:, 1] > 0.02]

    def over_floor(places, half):
        tiles = places.round()
        inside = tiles[np.abs(places - tiles).max(axis=1) < half]
        return set(map(tuple, inside.astype(int).tolist())) & set(plan.tiles)

    assert not over_floor(points[:, ::2], 0.49)
    for view in GatheringScene.viewpoints.keys() - {"portrait"}:
        sight = GatheringScene.viewpoints[view].axes()[2]
        assert not over_floor((points - points[:, 1:2] * sight / sight[1])[:, ::2], 0.1)


def test_doorways_are_where_corridors_meet_rooms_and_each_has_a_torch():
    plan = Plan(DUNGEONS["two-rooms"].floor)
    assert sorted(tile for tile, _ in plan.doorways) == [(7, 3), (7, 4), (11, 3), (11, 4)]
    torches = np.array([(x, z) for x, z, has_torch in plan.pillars if has_torch])
    for tile, _ in plan.doorways:
        assert np.linalg.norm(torches - tile, axis=1).min() < 2


@pytest.mark.parametrize("name", DUNGEONS)
def test_no_flame_stands_in_front_of_a_tile(name):
    plan = Plan(DUNGEONS[name].floor)
    dx, _, dz = (np.insert(plan.tiles, 1, 0, axis=1) - dungeon.torch_places(plan)[:, None]).T
    assert not ((abs(dx) < 0.5) & (dz > 0) & (dz < 1.5)).any()


@pytest.mark.parametrize("name", DUNGEONS)
def test_the_bedrock_lies_under_every_wall_and_under_no_tile(name):
    plan = Plan(DUNGEONS[name].floor)
    ground = plinth.bedrock(plan)
    middles = ground.vertices[ground.triangles].mean(axis=1)[:, ::2].round().astype(int)
    covered = set(map(tuple, middles.tolist()))
    assert not covered & set(plan.tiles)
    assert covered >= {(x + dx, z + dz) for (x, z), (dx, dz) in plan.walls}


@pytest.mark.parametrize("name", DUNGEONS)
def test_the_rooms_are_all_the_open_space(name):
    plan = Plan(DUNGEONS[name].floor)
    assert sorted(tile for area in plan.areas for tile in area) == sorted(plan.rooms)


def test_the_baked_light_is_warm_by_a_torch_and_cold_far_from_one():
    plan = Plan((x, z) for x in range(30) for z in range(30))
    floor = dungeon.flagstones(plan)
    light = torchlit(floor, plan).colours / floor.colours
    corner, middle = light[0], light[len(light) // 2 + 60]
    assert corner[0] > corner[2] and middle[2] > middle[0] and corner[0] > middle[0]


def test_two_rooms_are_two_areas():
    assert list(map(len, Plan(DUNGEONS["two-rooms"].floor).areas)) == [64, 64]


@pytest.mark.parametrize("name", DUNGEONS)
def test_the_runs_are_the_walls_each_once(name):
    plan = Plan(DUNGEONS[name].floor)
    laid = [
        ((x + step * abs(dz), z + step * abs(dx)), (dx, dz))
        for (x, z), (dx, dz), length in plan.runs
        for step in range(length)
    ]
    assert sorted(laid) == sorted(plan.walls)


@pytest.mark.parametrize(("side", "is_fine"), [(8, False), (8, True), (30, False)])
def test_the_floor_stays_under_the_marks_and_is_open_over_a_swamp(side, is_fine):
    plan = Plan((x, z) for x in range(side) for z in range(side))
    floor = dungeon.flagstones(plan, {(2, 3)}, is_fine)
    middles = floor.vertices[floor.triangles].mean(axis=1)
    paved = middles[middles[:, 1] > -0.05, ::2].round().astype(int)
    assert floor.high[1] < 0.005
    assert set(plan.tiles) - set(map(tuple, paved.tolist())) == {(2, 3)}


def test_torches_that_stand_close_burn_lower():
    plan = Plan(DUNGEONS["two-rooms"].floor)
    strengths, (x, _, z) = torch_strengths(plan), dungeon.torch_places(plan).T
    assert strengths[np.hypot(x - 9, z - 3.5).argmin()] < 0.7 * strengths[np.hypot(x, z).argmin()]
