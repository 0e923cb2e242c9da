"""The dungeon's meshes."""

import numpy as np
import pytest

from models.games.gathering import dungeon, plinth
from models.games.gathering.dressing import floor_tints
from models.games.gathering.floor_plan import Plan
from models.games.gathering.torchlight import torch_strengths, torchlit
from rules.games.gathering.maps.built_in import BUILT_IN
from rules.games.gathering.maps.dungeon import read_drawing
from viewer.games.gathering.places import plan_of
from viewer.games.gathering.scene.scene import GatheringScene

DUNGEONS = {name: each.dungeon for name, each in BUILT_IN.items()} | {
    "one passage": read_drawing("." * 16),
    "corners only": read_drawing("/".join([".#.#.#", "#.#.#."] * 3)),
    "in a sea of rock": read_drawing("/".join(["#" * 20] * 9 + ["#" * 9 + "...."] * 4 + ["#"] * 5)),
}
SCENERY = dungeon.masonry, dungeon.braziers, dungeon.ornaments, plinth.bedrock


@pytest.mark.parametrize("is_fine", [False, True])
@pytest.mark.parametrize("name", DUNGEONS)
def test_no_scenery_stands_on_a_tile_or_hides_the_middle_of_one(name, is_fine):
    plan = plan_of(DUNGEONS[name], 4)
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
    plan = plan_of(DUNGEONS["two-rooms"], 4)
    assert sorted(tile for tile, _ in plan.doorways) == [(7, 3), (7, 4), (11, 3), (11, 4)]
    torches = np.array([(x, z) for x, z, has_torch in plan.pillars if has_torch])
    for tile, _ in plan.doorways:
        assert np.linalg.norm(torches - tile, axis=1).min() < 2


@pytest.mark.parametrize("name", DUNGEONS)
def test_no_flame_stands_in_front_of_a_tile(name):
    plan = plan_of(DUNGEONS[name], 4)
    dx, _, dz = (np.insert(plan.tiles, 1, 0, axis=1) - dungeon.torch_places(plan)[:, None]).T
    assert not ((abs(dx) < 0.5) & (dz > 0) & (dz < 1.5)).any()


@pytest.mark.parametrize("name", DUNGEONS)
def test_the_bedrock_lies_under_every_wall_and_under_no_tile(name):
    plan = plan_of(DUNGEONS[name], 4)
    ground = plinth.bedrock(plan)
    middles = ground.vertices[ground.triangles].mean(axis=1)[:, ::2].round().astype(int)
    covered = set(map(tuple, middles.tolist()))
    assert not covered & set(plan.tiles)
    assert covered >= {(x + dx, z + dz) for (x, z), (dx, dz) in plan.walls}


def test_each_room_has_a_floor_of_its_own():
    plan = plan_of(DUNGEONS["catacombs"], 4)
    tints = dict(zip(plan.tiles, map(tuple, floor_tints(plan)), strict=True))
    assert len({frozenset(map(tints.get, area)) for area in plan.areas}) == len(plan.areas) == 6


@pytest.mark.parametrize("players", [2, 4])
def test_a_home_room_is_hung_with_its_colour_unless_its_seat_is_absent(players):
    citadel = DUNGEONS["citadel"]
    hung, plan = dungeon.ornaments(plan_of(citadel, players)), plan_of(citadel, 4)
    for seat, home in citadel.homes.items():
        glaze = floor_tints(plan)[plan.tiles.index(home[0]), :3]
        is_dyed = np.ptp(hung.colours[:, :3] / glaze, axis=1) < 1e-6
        cloths = hung.vertices[is_dyed, ::2]
        assert bool(len(cloths)) == (seat <= players)
        assert (np.abs(cloths - np.mean(home, axis=0)) < 4).all()


def test_a_swamp_breaks_a_homes_inlay():
    plan = plan_of(DUNGEONS["gatehouse"], 2)
    floor = dungeon.flagstones(plan, {(1, 3), (2, 4)})
    paved = floor.vertices[floor.triangles].mean(axis=1)[:, ::2].round().astype(int)
    assert set(plan.tiles) - set(map(tuple, paved.tolist())) == {(1, 3), (2, 4)}


def test_the_baked_light_is_warm_by_a_torch_and_cold_far_from_one():
    plan = Plan((x, z) for x in range(30) for z in range(30))
    floor = dungeon.flagstones(plan)
    light = torchlit(floor, plan).colours / floor.colours
    corner, middle = light[0], light[len(light) // 2 + 60]
    assert corner[0] > corner[2] and middle[2] > middle[0] and corner[0] > middle[0]


def test_two_rooms_are_two_areas():
    assert list(map(len, plan_of(DUNGEONS["two-rooms"], 4).areas)) == [64, 64]


@pytest.mark.parametrize("name", DUNGEONS)
def test_the_runs_are_the_walls_each_once(name):
    plan = plan_of(DUNGEONS[name], 4)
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
    plan = plan_of(DUNGEONS["two-rooms"], 4)
    strengths, (x, _, z) = torch_strengths(plan), dungeon.torch_places(plan).T
    assert strengths[np.hypot(x - 9, z - 3.5).argmin()] < 0.7 * strengths[np.hypot(x, z).argmin()]
