"""Chess the Gathering in a real window, with xdotool."""

import rules
from rules import CHANCE
from rules.games.gathering.cards import Card
from tests.rules.games.gathering.tables import FREE
from tests.viewer import looking

HEADERS = {"costs": FREE, "deck": "fish:1 snake:1 eagle:1 ricochet:1 wrap:1 swamp:1 wall:1"}
CASTS = {
    1: "fish c3, snake a3, eagle c1, ricochet c1, wrap c1, swamp e3, wall f2 f3, twin h4",
    2: "fish c6, snake a6, eagle c8, ricochet c6, wrap a6, swamp e6, wall e7 f7, twin h5",
}
PACING = {1: ["h1 h2", "h2 h1"], 2: ["h8 h7", "h7 h8"]}


def whole_game():
    """Each seat casts its cards as they come, a twin last, and then seat 1 takes that twin."""
    match, actions = rules.new_match("gathering", seed=1, **HEADERS), []

    def play(*texts):
        for text in texts:
            match.play(text)
            actions.append(text)
            while match.to_act is CHANCE:
                match.play_chance()

    play("place a1", "place a8", "place h1", "place h8", "keep", "keep")
    for turn, pile in enumerate(["deck", "deck", "twin", "twin"]):
        for seat in (1, 2):
            play(f"move {PACING[seat][turn % 2]}")
            for cast in CASTS[seat].split(", "):
                if f"cast {cast}" in map(str, match.actions()):
                    play(f"cast {cast}")
            play(f"draw {pile}")
    play("move h4 h5")
    return actions


def test_two_humans_cast_every_card_and_play_to_a_win(window, tmp_path):
    actions = whole_game()
    casts = [action.split()[1] for action in actions if action.startswith("cast")]
    assert sorted(casts) == sorted(2 * list(Card))
    rules.save(rules.new_match("gathering", seed=1, **HEADERS), tmp_path / "new.game")
    user = window("play", tmp_path / "new.game")
    user.play(*actions)
    assert user.see(looking.winners) == (1,)
    assert "Player 1 wins" in user.see(looking.words)
