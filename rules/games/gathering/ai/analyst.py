"""The analyst of Chess the Gathering."""

from collections.abc import Iterator, Sequence
from itertools import islice
from math import ceil
from random import Random

from rules.ai.bot import HARD
from rules.ai.budget import Budget
from rules.ai.turn_search import FATAL, first_turns
from rules.analysis.analyst import Analyst, Forced, Option
from rules.core import Seat
from rules.games.gathering.actions import Deal, GatheringAction, Summon
from rules.games.gathering.ai import cards
from rules.games.gathering.ai.bot import BOT, CROWD, simple_choice
from rules.games.gathering.ai.defences import is_lost
from rules.games.gathering.ai.evaluation import Evaluator
from rules.games.gathering.ai.hands import CREATURES
from rules.games.gathering.ai.position import geometry_of, position_of
from rules.games.gathering.ai.turns import Turns
from rules.games.gathering.cards import in_order
from rules.games.gathering.ending import outcome
from rules.games.gathering.game import Gathering
from rules.games.gathering.legal import affordable_cards
from rules.games.gathering.objections import objection
from rules.games.gathering.queries import unseen_cards
from rules.games.gathering.state import Player, Stage, State
from rules.games.gathering.teaching.traps import find_traps

_CUTS = 6  # of one shuffle: with a usual deck, those hands of five hold every card once
_BEAM, _WIDE_BEAM = 2, 8
_MOST_TRAPS = 3
_FEW_PIECES = 10  # with more, each guess takes longer, and fewer are made


class GatheringAnalyst(Analyst[State, GatheringAction]):
    def options(self, state: State, count: int, budget: Budget) -> list[Option]:
        if state.stage not in (Stage.MOVE, Stage.CAST):
            choices = (
                simple_choice(state, BOT.weights_for(state), HARD, Random(it)) for it in range(3)
            )
            return [self.follow(state, [it]) for it in dict.fromkeys(choices) if it]
        geometry = geometry_of(state)
        start = position_of(state, geometry)
        evaluator = Evaluator(state.settings, BOT.weights_for(state), geometry, start)
        crowding = max(1, len(start.units) / CROWD) ** 4
        beam = ceil((_WIDE_BEAM if count > 3 else _BEAM) / crowding)
        plans = first_turns(Turns(state.settings, geometry, evaluator, beam), start, beam, count)
        is_won = plans[0].score > FATAL / 2
        traps = (
            ()
            if is_won or crowding > 1
            else islice(self._traps(state), min(count - 1, _MOST_TRAPS))
        )
        chosen = dict.fromkeys([plans[0].actions, *traps, *(it.actions for it in plans)])
        return [self._with_draw(state, actions) for actions in chosen]

    def forced_words(self, state: State, turns: int) -> str:
        return "a twin falls"

    def worlds(self, state: State, count: int) -> Sequence[State]:
        if not state.owed and not any(None in it.hand + it.deck for it in state.players):
            return (state,)
        count = min(count, max(2, count * _FEW_PIECES // max(1, len(state.board.pieces))))
        return [
            state._replace(players=tuple(_dealt(state, seat, number) for seat in state.seats))
            for number in range(count)
        ]

    def is_hidden(self, state: State, seat: Seat) -> bool:
        return None in state.player(seat).hand

    def settle(self, state: State) -> Option:
        """Deal from the top of the deck, which a world has shuffled, and discard."""
        passed: list[GatheringAction] = []
        while not outcome(state):
            if state.owed and (card := state.mover.deck[0]):
                passed.append(Deal(card))
            elif state.stage is Stage.DISCARD and not state.owed and None not in state.mover.hand:
                passed.append(cards.discard(state, BOT.weights_for(state)))
            else:
                break
            state = self.follow(state, passed[-1:]).after
        return Option(tuple(passed), state)

    def doom(self, state: State) -> Forced | None:
        rivals = [seat for seat in state.survivors if seat != state.turn]
        is_proved = len(rivals) == 1 and None not in state.mover.hand and is_lost(state)
        return Forced(rivals[0], 1) if is_proved else None

    def _traps(self, state: State) -> Iterator[tuple[GatheringAction, ...]]:
        """Casts that catch two twins. The beam drops most, as the move before one looks idle."""
        kinds = [card for card in affordable_cards(state, state.turn) if card in CREATURES]
        rivals = (seat for seat in state.survivors if seat != state.turn)
        for rival in rivals if state.stage is Stage.MOVE else ():
            for creature, _, move, _ in find_traps(state, rival, kinds):
                cast = Summon(creature.kind, creature.tile)
                if move and not objection(self.follow(state, [move]).after, cast):
                    yield move, cast

    def _with_draw(self, state: State, actions: tuple[GatheringAction, ...]) -> Option:
        after = self.follow(state, actions).after
        return self.follow(state, actions if outcome(after) else (*actions, cards.draw(after)))


def _dealt(state: State, seat: Seat, number: int) -> Player:
    """A seat with its deck shuffled and cut, and its hidden cards dealt from the top."""
    player = state.player(seat)
    hidden = player.hand.count(None)
    is_known = not hidden and None not in player.deck
    pile = [*in_order(player.deck)] if is_known else [*unseen_cards(state, seat)]
    shuffle, cut = divmod(number, _CUTS)
    Random(f"{seat} {shuffle}").shuffle(pile)
    top = cut * len(pile) // _CUTS
    pile = pile[top:] + pile[:top]
    hand = in_order([*filter(None, player.hand), *pile[:hidden]])
    return player._replace(hand=hand, deck=tuple(pile[hidden : hidden + len(player.deck)]))


ANALYST = GatheringAnalyst(Gathering())
