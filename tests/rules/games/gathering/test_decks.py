"""Deck files and names, and the odds that the builder shows."""

from itertools import combinations

import pytest

import rules
from rules.games.gathering.cards import Card
from rules.games.gathering.decks.built_in import BUILT_IN
from rules.games.gathering.decks.deck import opening_odds
from rules.games.gathering.decks.files import load_deck, save_deck
from rules.games.gathering.decks.lists import DeckList, read_list

DECK = {"fish": 7, "snake": 6, "wrap": 3}


def header(deck, key="deck1"):
    return rules.new_match("gathering", **{key: deck}).view()["options"][key]


@pytest.mark.parametrize(
    "text",
    [
        "fish 7\nsnake 6\nwrap 3\nwall 0\n",
        "Fish deck\nfish \uff17\nsnake 6\nwrap 3",
        "deck2 = wrap:3 fish:7 snake:6",
        "Fish = 7\rSNAKE:\xa06\r\rWrap Around\t3",
        "7 fish, 6 snakes, 3 wraps.",
        "7x Fish\n6 × Snake\nWrap-around x3",
        "My best deck, 2nd try\n\n- fish - 7\n- snake (6)\n- wrap 3 ; for the corridors",
        "> Date: 12 March 2026\n> ```\n> 1. fish 7\n> 2. snake 6\n> 3. wrap 3\n> ```",
        'card,count\n"fish","7"\nsnake,6.0\n,\nwrap,3\nTotal,16',
        "Card;Count;\nfish;7;\n6;snake\n;;\nwrap;3",
        "fish 7 ; 2 fewer\n; 4 eagles\n;eagle 4\n# wall 2\nsnake 6\nwrap 3",
    ],
)
def test_a_deck_reads_the_same_however_it_is_written(text):
    assert read_list(text).deck == DECK


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_in_any_encoding_keeps_its_notes_when_saved(tmp_path, encoding):
    path = tmp_path / "a.deck"
    path.write_text("Zoë’s deck\nfish 7 ; or 8\nsnake 6\nwrap 3", encoding)
    save_deck(load_deck(path), path)
    assert load_deck(path) == DeckList(DECK, ("Zoë’s deck", "or 8"))
    assert header(path) == "fish:7 snake:6 wrap:3"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("fish 4", "it has 4 cards, and needs at least 5"),
        ("", "it has 0 cards"),
        ("fish 500\nwall 1", "it has 501 cards, past the limit of 500"),
        ("fsh 7\nsnake 6", "line 1: 'fsh' is not a card; try fish, snake"),
        ("7 fire drakes\nsnake 6", "line 1: 'fire' is not a card"),
        ("fish 7\ndragon", "line 2: 'dragon' is not a card"),
        ("fish\nsnake 6", "line 1: 'fish' should be a card and its count"),
        ("fish n/a\nsnake 6", "line 1: 'n' is not a card"),
        ("card,count\nthe big blue one,7\nsnake,6", "line 2: 'the' is not a card"),
        ("fish 7 3", "line 1: 'fish 7 3' should be a card and its count"),
        ("fish 7\ntwin 2", "line 2: twin cards are never in the deck"),
        ("fish 7\nFish 2", "line 2: fish is already counted on line 1"),
        ("fish 7\nwall -2", "line 2: -2 is too low"),
        ("fish 7.5", "line 1: '7.5' is not a whole number"),
        ("fish 7\ntotal 9", "line 2: the total is 9, but the cards make 7"),
        ("fish 7\n" + ";" * 100_000, "the file is past the limit of 100,000 characters"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_file_is_refused_with_the_reason(tmp_path, text, reason):
    (path := tmp_path / "a.deck").write_text(text)
    with pytest.raises(rules.BadSetup) as refusal:
        header(path)
    assert f"a.deck: {reason}" in str(refusal.value)


def test_a_name_is_for_starting_a_game_and_a_record_holds_the_cards(tmp_path):
    assert header("Shoal", "deck") == "fish:14 snake:3 ricochet:8 swamp:5"
    with pytest.raises(rules.BadSetup, match="'shole' is not a built-in deck"):
        header("shole")
    (path := tmp_path / "a.deck").write_text("fish 7")
    for outside in (path, "shoal"):
        with pytest.raises(rules.BadRecord, match="line 2: deck1: "):
            rules.loads(f"game = gathering\ndeck1 = {outside}")


def test_any_two_built_in_decks_differ_in_a_quarter_of_their_cards():
    for one, other in combinations((it.deck for it in BUILT_IN.values()), 2):
        shared = sum(min(count, other.get(card, 0)) for card, count in one.items())
        assert shared <= 0.75 * sum(one.values())


def test_the_odds_of_a_first_hand_are_those_of_dealing_every_hand():
    deck = {"fish": 2, "snake": 1, "wall": 7}
    hands = list(combinations([card for card, count in deck.items() for _ in range(count)], 5))
    armed = sum("fish" in hand or "snake" in hand for hand in hands)
    assert opening_odds(deck, Card.FISH, Card.SNAKE) == pytest.approx(armed / len(hands))
