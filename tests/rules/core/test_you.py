"""A lone human is "you", in right grammar, and nobody's own words are rewritten."""

import re

import pytest

import rules
from rules.core import View
from rules.core.briefs import summaries
from rules.core.you import YOU, addressed, verbatim
from rules.registry import MANIFESTS
from tests.playouts import played

# A third-person verb after "you" or later in its clause, a possessive, or a mark left over.
BAD_GRAMMAR = re.compile(
    r"(^|[.:!·] |, |Now |If |and )[Yy]ou (then )?([\w-]*[^s\W]s\b|[^.:·]* and [a-z]*[^s\W]s\b)"
    r"|[Yy]ou[’']s|[Yy]ou:|^you|[.!] you|\w You|[\ufdd0\ufdd1]"
)


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("@ rolls TIP.", "You roll TIP."),
        ("@ re-enters the pawn.", "You re-enter the pawn."),
        ("@ misses 2 cards: a hand holds 9.", "You miss 2 cards: a hand holds 9."),
        ("@ gains 2 mana and has 5.", "You gain 2 mana and have 5."),
        ("@ is on turn, and gains 2 PC.", "You are on turn, and gain 2 PC."),
        ("@ joins, and board 3 grows.", "You join, and board 3 grows."),
        ("@ casts Wrap on their own eagle.", "You cast Wrap on your own eagle."),
        ("@’s king goes to a1 and turns red.", "Your king goes to a1 and turns red."),
        ("Black takes @’s rook. @ is out.", "Black takes your rook. You are out."),
        ("If @ then rolls TIP, they have none.", "If you then roll TIP, you have none."),
        ("Red could take @’s twin if they roll.", "Red could take your twin if they roll."),
        ("That gives @ cards.", "That gives you cards."),
        ("The pawn is @’s, and it is Red’s turn", "The pawn is yours, and it is Red’s turn"),
        ("Red and @ share the win", "Red and you share the win"),
        ("@: pick a piece.", "Pick a piece."),
        ("@ (red): move.", "As red, move."),
        ("@, out of turn: buy.", "Out of turn: buy."),
        ("Hint: @ does not move.", "Hint: You do not move."),
        ("@", "You"),
        ("You rolls, as a note may say.", "You rolls, as a note may say."),
    ],
)
def test_a_sentence_is_turned_to_the_second_person(written, read):
    assert addressed(written.replace("@", YOU)) == read


@pytest.mark.parametrize("name", ["james", "You", "Give and takes", "their majesty"])
def test_a_name_is_never_rewritten(name):
    sentence = f"Now {YOU} is red and {verbatim(name)} is blue."
    assert addressed(sentence) == f"Now you are red and {name} is blue."


def test_nobody_can_type_the_mark_that_stands_for_you():
    match = rules.new_match("phasic", name2=f"{YOU} wins")
    match.annotate(note=f"{YOU} wins")
    assert addressed(match.name(2)) == addressed(match.annotation.note) == "\ufffd wins"


@pytest.mark.parametrize("game", rules.games())
def test_no_sentence_of_random_play_has_bad_grammar(game):
    told = []
    for seed in range(4):
        match = played(game, {}, seed, 150)
        view = View(match, frozenset({1}), you=1 + seed % 2)
        for step in range(1, match.step + 1):
            told.append(view.log_line_at(step))
            told += map(addressed, summaries(view.briefs(range(step, step + 1))))
        for step in range(20, match.step, 25):
            threats = MANIFESTS[game].danger()(view.state_at(step), view.you, view.name)
            told += (addressed(threat.words) for threat in threats)
    assert any("You" in sentence for sentence in told)
    assert [sentence for sentence in told if BAD_GRAMMAR.search(sentence)] == []
