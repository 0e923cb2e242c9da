import random

import pytest

import rules
from rules.core import IllegalAction, View, limits
from rules.core.variations import Variations
from tests.playouts import played

OPENING = "enter king Cc3 red\nenter king Aa1 orange\n"
QUEEN, ROOK, BISHOP = "enter queen Dd4 blue", "enter rook Dd1 blue", "enter bishop Da4 green"


def tree_of(text):
    return Variations(rules.loads(f"game = phasic\nseed = 1\n{text}"))


def play(tree, *actions):
    tree.play(map(View(tree.match).game.parse, actions))


def body(tree):
    rows = rules.dumps(tree.match, whole=True).partition("\n\n")[2].split("\n")
    return " / ".join(" ".join(row.split()[:2]) for row in rows if row).replace("enter ", "")


def outline(tree):
    return [(row.line.depth, row.turn.number) for row in tree.outline.rows]


def main_line(match):
    saved = rules.loads(rules.dumps(match, whole=True))
    return [View(saved).action_at(step + 1) for step in range(saved.length)]


def test_what_is_played_past_the_end_of_a_game_is_a_variation_that_repeats_its_last_action():
    tree = tree_of(OPENING)
    play(tree, QUEEN, BISHOP)
    assert body(tree) == "king / king / ( / king / queen / bishop / )"
    assert outline(tree) == [(0, 0), (0, 1), (0, 2), (1, 3), (1, 4)]
    assert tree.departure == 2

    tree.go_along(2)
    assert not tree.is_in_variation and tree.can_step_on
    tree.step_on()
    assert (tree.is_in_variation, tree.match.step) == (True, 3)
    tree.go_to_game(2)
    play(tree, ROOK)
    assert body(tree) == "king / king / ( / king / queen / ( / rook / ) / bishop / )"


def test_an_illegal_action_past_the_end_leaves_nothing_behind():
    tree = tree_of(OPENING)
    with pytest.raises(IllegalAction):
        play(tree, "enter king Dd4 blue")
    assert body(tree) == "king / king"


def test_deleting_all_of_a_sequel_takes_its_repeat_too_and_can_be_undone():
    tree = tree_of(OPENING)
    play(tree, QUEEN)
    before = body(tree)
    tree.delete()
    assert (body(tree), tree.match.step, tree.can_delete) == ("king / king", 2, False)
    tree.restore()
    assert body(tree) == before


def test_a_variation_is_promoted_as_far_as_the_game_and_no_further():
    tree = tree_of(f"{OPENING}{QUEEN}\n(\n{ROOK}\n{BISHOP}\n(\nenter rook Da1 green\n)\n)")
    tree.go_to_game(2)
    tree.go_to_next_line(1)
    tree.go_to_next_line(1)
    tree.promote()
    assert body(tree) == "king / king / queen / ( / rook / rook / ( / bishop / ) / )"
    for change in tree.promote, lambda: (tree.go_to_game(3), tree.delete()):
        with pytest.raises(IllegalAction, match="the game stays"):
            change()


def test_a_study_has_a_main_line_that_grows_and_changes():
    tree = tree_of(f";%study\n{OPENING}")
    play(tree, QUEEN)
    tree.go_along(2)
    play(tree, ROOK)
    tree.promote()
    assert body(tree) == "king / king / rook / ( / queen / )"
    tree.delete()
    assert body(tree) == "king / king / queen"
    assert rules.loads(rules.dumps(tree.match, whole=True)).bookmark.is_study
    assert not rules.loads(rules.dumps(tree.match)).bookmark.is_study


def test_a_sequel_that_becomes_a_studys_main_line_loses_its_repeat():
    tree = tree_of(f";%study\n{OPENING}; Kings\n(\nenter king Aa1 orange\n{QUEEN}\n(\n{ROOK}\n)\n)")
    tree.go(tree.outline.rows[-1].line, 3)
    tree.make_main_line()
    assert body(tree) == "king / king / rook / ( / queen / )"
    assert View(tree.match).annotation_at(2).note == "Kings"


def test_a_variations_dice_tell_nothing_of_those_that_the_game_has_in_store():
    def agree(seed):
        match = rules.new_match("coasters", seed=seed)
        guess = Variations(match).usual_chance()
        match.play_chance()
        return guess == View(match).action_at(1)

    assert sum(map(agree, range(60))) < 20


def test_no_change_takes_a_tree_past_its_limits(monkeypatch):
    tree = tree_of(f";%study\n{OPENING}{QUEEN}\n{BISHOP}\n(\nenter rook Da1 green\n)\n")
    tree.go_to_game(2)
    play(tree, ROOK)
    before = body(tree)
    monkeypatch.setattr(limits, "VARIATION_DEPTH", 1)
    with pytest.raises(IllegalAction, match="deep"):
        tree.promote()  # the old main line has a variation of its own
    monkeypatch.setattr(limits, "ACTIONS", tree.outline.size)
    with pytest.raises(IllegalAction, match="past the limit"):
        play(tree, BISHOP)
    assert body(tree) == before


@pytest.mark.parametrize("game", rules.games())
def test_whatever_is_done_the_game_stays_and_the_position_is_that_of_its_line(game):
    match, rng = played(game, {}, 2, 14), random.Random(1)
    tree, game_as_played = Variations(match), main_line(match)

    def go():
        row = rng.choice(tree.outline.rows)
        tree.go(row.line, rng.choice(row.steps))

    def act():
        tree.play(rng.sample(match.actions()[:3], 1) if not match.outcome else ())

    for _ in range(150):
        deeds = [go, act, act, act, tree.step_on, lambda: tree.go_along(match.step - 1)]
        deeds += [lambda: tree.go_to_game(99), lambda: tree.go_to_next_line(rng.choice((1, -1)))]
        deeds += [tree.promote] * tree.can_promote + [tree.delete] * tree.can_delete
        rng.choice(deeds + [tree.restore] * tree.can_restore)()
        assert tree.row.line.node_at(match.step) is tree.position
    assert tree.outline.depth > 1
    assert main_line(match) == game_as_played
    for row in tree.outline.rows:
        tree.go(row.line, row.steps[-1])
        fresh = rules.loads(rules.dumps(match))
        assert fresh.view() == match.view()
