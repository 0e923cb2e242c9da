"""The choices that need no search: placing twins, keeping a hand, drawing and discarding."""

from random import Random

from rules.ai.bitboards import steps_to, union
from rules.ai.weights import Weights
from rules.core import Seat
from rules.games.gathering.actions import Discard, Draw, End, Keep, Place, Redraw
from rules.games.gathering.ai.hands import BLOCKERS, CREATURES, card_worth
from rules.games.gathering.ai.position import geometry_of, position_of
from rules.games.gathering.cards import Card, Cards, Pile, in_order, kinds
from rules.games.gathering.legal import may_redraw, may_reshuffle, placements
from rules.games.gathering.queries import unseen_cards
from rules.games.gathering.state import State
from rules.games.gathering.tiles import Tile

_GOOD_DISTANCE = 6  # from the enemy: out of reach, yet near enough for a game
_TWINS_WANTED = 3
_HANDS_TO_SAMPLE = 16


def place_twin(state: State, rng: Random, tries: int) -> Place:
    """The best of a few tiles: room to step, and few places from which to fork the two twins."""
    geometry = geometry_of(state)
    position, seat = position_of(state, geometry), state.turn
    partner = position.twins_of(seat)
    rings = geometry.rings(union(unit.at for unit in position.units) & ~partner)

    def merit(tile: Tile) -> int:
        at = geometry.place(tile)
        steps = steps_to(at, rings)
        room = geometry.unit(seat, Card.TWIN, at).rays.first.bit_count()
        forks = 0
        for kind in (Card.FISH, Card.SNAKE) if partner else ():
            one, other = (geometry.unit(seat, kind, twin).rays for twin in (at, partner))
            forks += (one.reach(partner) & other.reach(at)).bit_count()
        return 3 * (room - forks) - abs(steps - _GOOD_DISTANCE)

    tiles = list(placements(state))
    return Place(max(rng.sample(tiles, min(tries, len(tiles))), key=merit))


def keep_or_redraw(state: State) -> Keep | Redraw:
    """Redraw a weak hand once, which is free. Only a very weak one is worth a second."""
    player = state.mover
    wants = [
        not any(card in player.hand for card in group)
        and any(card in player.deck for card in group)
        for group in ((Card.FISH, Card.SNAKE), BLOCKERS)
    ]
    poor = any(wants) if player.redraws == 0 else all(wants) and player.redraws == 1
    return Redraw() if poor and may_redraw(state) else Keep()


def draw(state: State) -> Draw | End:
    """Draw from the deck, or from the twin pile once the hand has a creature and a blocker."""
    player = state.mover
    twins = len([*state.board.twins_of(state.turn)]) + player.twin_cards_held
    armed = all(any(card in player.hand for card in group) for group in (CREATURES, BLOCKERS))
    if player.twin_pile and (not player.deck or (armed and twins < _TWINS_WANTED)):
        return Draw(Pile.DECK if may_reshuffle(state) else Pile.TWIN)
    return Draw(Pile.DECK) if player.deck or may_reshuffle(state) else End()


def discard(state: State, weights: Weights) -> Discard:
    hand = state.mover.hand
    return Discard(min(kinds(hand), key=lambda card: card_worth(card, weights) / hand.count(card)))


def sample_hand(state: State, seat: Seat, rng: Random) -> Cards:
    hand = state.player(seat).hand
    return in_order([*filter(None, hand), *rng.sample(unseen_cards(state, seat), hand.count(None))])


def worst_case_hand(state: State, seat: Seat, rng: Random) -> Cards:
    """Of some hands that a seat might hold, the one with the most ways to fork and to block."""

    def menace(hand: Cards) -> tuple[int, int]:
        return sum(card in hand for card in CREATURES), sum(card in hand for card in BLOCKERS)

    return max((sample_hand(state, seat, rng) for _ in range(_HANDS_TO_SAMPLE)), key=menace)
