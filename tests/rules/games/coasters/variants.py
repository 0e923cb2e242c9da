SCATTERED = (
    "coasters green red blue yellow / tip 270 / board red queen b2, red pawn c4, green drone d3, "
    "blue queen f2, yellow pawn a5, yellow queen e4, black drone c2 / hand 1 blue pawn, black pawn "
    "/ hand 2 green queen, green pawn / hand 4 red drone, blue drone / round 2 / turn 3 / roll wild"
)

VARIANTS = {
    "opening": {},
    "two-players": {"players": 2, "black": "true"},
    "short": {
        "rounds": 6,
        "trios": "blue green yellow red",
        "drones": "right left left right",
        "scoring": "captures",
    },
    "scattered": {"position": SCATTERED, "black": "true"},
}
