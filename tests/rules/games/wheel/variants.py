CHEAP = "king:2 rook:1 bishop:1 knight:1 urn:2 record:1 cat:1 grin:2 sand:1"

RAGGED = (
    "seat 1 king 1A5 in, rook H9 out, bishop 2F3 left, pawn H2 out, pawn 3G5 right resting, "
    "knight, 2 record, grin, 6 pc, 9 cc, 4 cat-turns / "
    "seat 2 king 2B2 in, knight H5 in, pawn H7 left, 48 urn, 50 sand, 30 cc / "
    "seat 3 king 3Z4 out, rook 1D4 in, grin, cat, 3 pc / "
    "added H9 H10 1G9 3Z4 2C0 2C-1 / vanished H4 1D5 2E4 1F9 / list 1 2 / vanishing"
)

VARIANTS = {
    "as-written": {},
    "quick": {"start": "kings", "rest": "true"},
    "three-cheap": {"players": 3, "prices": CHEAP},
    "eight": {"players": 8, "start": "kings", "clock": "90s"},
    "ragged": {"players": 3, "rest": "true", "position": RAGGED},
}
