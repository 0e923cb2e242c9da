"""Chess Wheel With Cards in a real window, with xdotool."""

import rules
from rules.games.wheel.actions import Join
from rules.games.wheel.picks import ButtonPick
from tests.viewer import looking

QUICK = {"start": "kings", "rest": "true", "prices": "rook:1 urn:1 record:1 cat:1 grin:1 sand:1"}

TO_A_WIN = [
    *("buy rook", "place rook 1G4 in"),
    *("buy record", "play record", "turn 2B5"),
    *("buy urn", "play urn", "buy grin", "play grin 1Z4"),
    "end",
    *("buy cat", "play cat", "@1 buy sand", "@1 play sand"),
    "leave",
    *("move 1G4 H4", "end", "move H4 2A4", "end", "move 2A4 2A5"),
]


def test_a_quick_game_with_every_card_a_newcomer_and_a_win(window, tmp_path):
    rules.save(rules.new_match("wheel", seed=1, **QUICK), tmp_path / "quick.game")
    user = window("play", tmp_path / "quick.game")
    user.play(*TO_A_WIN[:-1])
    user.pick(ButtonPick(Join()))
    user.use(("plays", "easy"))
    assert user.see(humans) == [1, 2]
    user.key("f5")
    user.wait()
    assert "Player 3 joins" in user.see(looking.words)
    user.key("ctrl+z")
    user.play(TO_A_WIN[-1])
    assert user.see(looking.winners) == (1,)
    assert "The last king standing" in user.see(looking.words)


def humans(app):
    return app.table.session.humans
