CHEAP = "fish:1 snake:1 eagle:2 twin:1 ricochet:0 wrap:0 swamp:0 wall:1"
SKIRMISH = (
    "seat 1 twin a1, twin c1, eagle d4 ricochet wrap, fish b5 ricochet, mana 6, "
    "hand twin fish ricochet wrap swamp wall:2, deck fish wall / seat 2 out / "
    "seat 3 twin h8, twin f8, snake g6 wrap, fish e7, mana 3, hand eagle wrap, pile 1 / "
    "swamp e7 c3 b2 / wall f5 f6, a7 b7 / turn 3"
)

VARIANTS = {
    "room": {},
    "two-rooms-6.0": {"map": "two-rooms", "edition": "6.0"},
    "three-rooms-cast-first": {"map": "three-rooms", "players": 3, "order": "cast-first"},
    "cloister-6.0-cast-first": {
        "map": "cloister",
        "edition": "6.0",
        "order": "cast-first",
        "costs": CHEAP,
    },
    "crossing": {"map": "crossing", "players": 4},
    "catacombs": {"map": "catacombs", "deck": "fish:4 snake:4 eagle:4 ricochet:3 wrap:3 swamp:1"},
    "reshuffle": {
        "reshuffle": "true",
        "deck": "fish:1 ricochet:1 swamp:2 wall:2",
        "twins": 1,
        "costs": CHEAP,
    },
    "homes-own-decks": {
        "map": "11..##..22/11..~~..22/....##..../#~######~#/..~....~../44..33..~.",
        "players": 3,
        "deck1": "fish:5",
        "deck3": "snake:9 eagle:9 wrap:9 swamp:9 wall:9",
    },
    "gatehouse": {"map": "gatehouse", "deck2": "fish:6 snake:6 swamp:3"},
    "skirmish": {"players": 3, "position": SKIRMISH},
}
