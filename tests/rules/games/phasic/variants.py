CROWDED = (
    "white king Aa1 red, queen Bb2 blue, rook Bb2 yellow, rook Ab3 green, bishop Ca2 orange, "
    "knight Ad2 purple, unicorn Bc1 red, unicorn Bc1 green, knight, 2 unicorn / "
    "black king Dd4 orange, queen Cc3 red, rook Cc3 yellow, bishop Cc3 blue, rook Db1 purple, "
    "knight Bd4 green, unicorn Da3 blue, bishop, unicorn"
)

VARIANTS = {
    "opening": {},
    "crowded": {"position": CROWDED},
    "race": {"position": f"{CROWDED}, captures 1", "target": 4},
}
