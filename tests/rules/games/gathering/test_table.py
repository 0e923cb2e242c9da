"""What a scene is given: picks, advice, and events that add up to the state."""

import random
import re
from collections import Counter

import pytest

import rules
from rules import CHANCE
from rules.core.narrowing import Narrowing
from rules.games.gathering import events, legal, queries
from rules.games.gathering.actions import End
from rules.games.gathering.cards import Card, Pile
from rules.games.gathering.legal import affordable_cards, castable_cards
from rules.games.gathering.picks import (
    ButtonPick,
    CardPick,
    PiecePick,
    PilePick,
    TilePick,
    WallPick,
    prompt,
)
from rules.games.gathering.tiles import Tile, Wall
from rules.games.gathering.tiles import tile_named as at
from rules.registry import MANIFESTS
from tests.playouts import play_randomly
from tests.rules.games.gathering.tables import (
    FREE,
    event,
    names,
    open_view,
    piece,
    play,
    state,
    table,
)

POSITION = (
    "seat 1 twin a1, fish h1, snake d2, mana 2, hand eagle wrap ricochet wall / "
    "seat 2 twin d6, fish c3 / swamp a4 f2 / wall b2 b3, g2 g3"
)
WALL = CardPick(Card.WALL)


def test_a_wall_is_a_card_and_one_more_pick():
    match = table(f"{POSITION} / turn 1 cast")
    narrowing = Narrowing.begin(match._game, state(match), 1)
    wall = WallPick(Wall(at("e4"), at("e5")))
    assert str(narrowing.choose(WALL, wall).action) == "cast wall e4 e5"
    assert str(narrowing.choose(PilePick(Pile.TWIN)).action) == "draw twin"


@pytest.mark.parametrize(
    ("stage", "picks", "reason"),
    [
        ("move", [WALL], "you must move a piece before you cast"),
        ("move", [PilePick(Pile.DECK)], "you must move a piece first"),
        ("move", [TilePick(at("e4"))], "there is no piece on e4: move a piece"),
        ("move", [PiecePick(at("c3"))], "the fish on c3 is not yours"),
        ("move", [PiecePick(at("d2")), TilePick(at("d7"))], "the twin on d6 is in the way"),
        ("cast", [PiecePick(at("d2"))], "this turn’s move is over"),
        ("cast", [CardPick(Card.EAGLE)], "an eagle costs 7 mana, and you have 2"),
        ("cast", [CardPick(Card.WRAP), PiecePick(at("d6"))], "no spell can be cast on a twin"),
        ("cast", [WALL, TilePick(at("a4"))], "there is already a swamp on a4"),
        (
            "cast",
            [WALL, WallPick(Wall(Tile(-1, 4), at("a5")))],
            "everything outside the map is rock",
        ),
        ("cast", [ButtonPick(End())], "you must draw a card while either pile has one"),
    ],
)
def test_a_wrong_pick_says_why(stage, picks, reason):
    match = table(f"{POSITION} / turn 1 {stage}")
    assert match._game.why_not(state(match), 1, tuple(picks)) == reason


def test_the_prompt_and_the_step_follow_the_turn():
    match = table(POSITION)
    assert queries.steps(state(match)) == ("mana", "move", "cast", "draw")
    assert (queries.current_step(state(match)), castable_cards(state(match))) == ("move", [])
    assert affordable_cards(state(match), 1) == ["ricochet", "wrap", "wall"]
    match.play("move d2 d3")
    assert prompt(state(match)) == "cast a card, or draw from a pile to end your turn"
    assert prompt(state(play(match, "cast wrap d3"))) == "draw from a pile to end your turn"
    assert queries.describe(piece(match, "d3")) == "snake with Wrap Around"
    assert queries.current_step(state(play(match, "draw deck"))) == "draw"
    assert queries.steps(state(table(order="cast-first"))) == ("mana", "cast", "move", "draw")


def test_sight_lines_say_what_ends_them():
    lines = {line.heading: line for line in queries.sight_lines(state(table(POSITION)), 1)}
    ends = [lines[heading].ended_by for heading in ((0, 1), (1, 1), (1, 0), (-1, 0))]
    assert ends == ["swamp", "wall", "piece", "rock"]
    north = lines[0, 1]
    assert (names(north.seen), names(north.castable), str(north.end)) == ("a2 a3", "a3", "a4")


def test_reach_threats_and_paths_agree_with_the_move():
    match = table(POSITION)
    reach = queries.reach(state(match), piece(match, "d2"))
    kinds = [reach[at(name)] for name in ("d3", "f2", "d6", "b2")]
    assert kinds == ["quiet", "swamp", "capture", "break"]
    (threat,) = queries.threats(state(match))
    assert (str(threat.attacker), str(threat.twin)) == ("snake on d2", "twin on d6")
    path = queries.path_of(state(match), match._game.parse("move d2 d6"))
    assert threat.path == path == event(play(match, "move d2 d6"), events.Moved).path


def test_every_card_has_its_text_and_every_option_its_place_in_the_rules():
    game = table()._game
    assert set(queries.RULE_TEXT) == set(Card)
    rulebook = MANIFESTS[game.key].rulebook.read_text("utf-8")
    for option in game.options:
        assert re.search(
            rf"`{option.key}`[^|\n]*\| `{option.follows or option.default}` ", rulebook
        )
    example = (
        MANIFESTS[game.key]
        .rulebook.read_text("utf-8")
        .partition("`position = ")[2]
        .partition("`")[0]
    )
    assert table(example).to_act == 1


def test_loading_a_record_lists_no_actions(monkeypatch):
    record = rules.dumps(long_game(2, "cast-first"))
    monkeypatch.delattr(legal, "legal_actions")
    monkeypatch.delattr(legal, "casts")
    assert rules.dumps(rules.loads(record)) == record


def long_game(players, order):
    """Nobody takes a twin until each seat has cast all of its own; then everybody does."""
    match = table(players=players, order=order, map="two-rooms", costs=FREE, reshuffle="on")
    rng = random.Random(players)
    while not match.outcome:
        now = match._state
        if match.to_act is CHANCE or now.stage in ("place", "opening"):
            play_randomly(match, rng)
            continue
        fatal = {f"move {t.attacker.tile} {t.twin.tile}" for t in queries.threats(now)}
        actions = sorted(map(str, match.actions()))
        if any(p.twin_pile or p.twin_cards_held for p in now.players):
            actions = [a for a in actions if a not in fatal and a != "discard twin"] or actions
            wanted = [a for a in actions if "twin" in a]
        else:
            wanted = [a for a in actions if a in fatal]
        match.play(rng.choice(wanted or actions))
    return match


@pytest.mark.parametrize("order", ["move-first", "cast-first"])
@pytest.mark.parametrize("players", [2, 4])
def test_six_twins_a_side_play_through_every_elimination_and_events_tell_it_all(players, order):
    match = long_game(players, order)
    view, mirror, most_twins = open_view(match), Mirror(), Counter()
    for step in range(1, match.step + 1):
        for happened in view.events_at(step):
            mirror.follow_board(happened)
            mirror.follow_cards(happened)
        now = view.state_at(step)
        mirror.check(now)
        most_twins |= Counter(p.seat for p in now.board.pieces if p.is_twin)
    assert list(most_twins.values()) == [6] * players
    assert len(match.outcome.winners) == 1


class Mirror:
    """A table kept up to date by events alone."""

    def __init__(self):
        self.pieces, self.swamps, self.walls = {}, set(), set()
        self.mana, self.hands = Counter(), {seat: Counter() for seat in range(1, 5)}

    def follow_board(self, happened):
        match happened:
            case events.Placed(new) | events.Summoned(new):
                assert new.id not in self.pieces
                self.pieces[new.id] = new
            case events.Enchanted(piece=changed):
                self.pieces[changed.id] = changed
            case events.Moved(before, after, path, captive):
                assert (self.pieces[before.id].tile, after.tile) == (path.tiles[0], path.tiles[-1])
                self.pieces[after.id] = after
                self.remove([captive] if captive else [])
            case events.WallBroken(wall, creature):
                self.walls.remove(wall)
                self.remove([creature])
            case events.Eliminated(pieces=army):
                self.remove(army)
            case events.SwampCast(tile=tile):
                self.swamps.add(tile)
            case events.WallCast(wall=wall):
                self.walls.add(wall)

    def follow_cards(self, happened):
        match happened:
            case events.Dealt(seat, _, card):
                self.hands[seat][card] += 1
            case events.Redrew(seat):
                self.hands[seat].clear()
            case events.Paid(seat, card, cost):
                self.hands[seat][card] -= 1
                self.mana[seat] -= cost
            case events.Discarded(seat, card):
                self.hands[seat][card] -= 1
            case events.TurnBegan(seat, gained):
                self.mana[seat] += gained

    def remove(self, pieces):
        for gone in pieces:
            assert self.pieces.pop(gone.id) == gone

    def check(self, now):
        assert set(self.pieces.values()) == set(now.board.pieces)
        assert (self.swamps, self.walls) == (now.board.terrain.swamps, now.board.terrain.walls)
        for seat in now.seats:
            player = now.player(seat)
            assert (self.mana[seat], self.hands[seat]) == (player.mana, Counter(player.hand))
