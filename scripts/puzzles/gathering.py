"""Where to look for puzzles in Chess the Gathering."""

from collections.abc import Iterator

from rules.games.gathering.actions import Discard, Draw, End, Move
from rules.games.gathering.cards import Card, kinds
from rules.games.gathering.queries import threats
from rules.games.gathering.state import MANA_CAP, Stage, State
from rules.games.gathering.turns import income
from scripts.puzzles.sites import Mine, Moment, Quota, Site, Table, Turn, computer_turn

_LEAST_PIECES = 6


def _cut_down(state: State, rival_casts: bool) -> State:
    """No piles, so no deals. The rival keeps at most one card that it could afford."""
    rival = 3 - state.turn
    mana = min(state.player(rival).mana + income(state, rival), MANA_CAP)
    cards = [it for it in kinds(state.player(rival).hand) if state.settings.cost(it) <= mana]
    # A blocker is the best defence, but a wall has too many places.
    cards = sorted((it for it in cards if it is not Card.WALL), key=lambda it: it is not Card.SWAMP)
    state = state.with_player(rival, state.player(rival)._replace(hand=(*cards[:rival_casts],)))
    players = tuple(it._replace(deck=(), twin_pile=0, played=()) for it in state.players)
    return state._replace(players=players, quiet_turns=0)


def _guesses(moment: Moment, state: State) -> Iterator[Turn]:
    yield [*(it for it in moment.played if not isinstance(it, Draw | Discard | End)), End()]
    yield list(computer_turn(moment.game, state, "easy"))


def _twins_attacked_by(moment: Moment) -> int:
    state: State = moment.state
    for action in moment.played:
        if not isinstance(action, Draw | Discard):
            state, _ = moment.game.apply_unchecked(state, action)
    return len({it.twin for it in threats(state) if it.attacker.seat == moment.state.turn})


def _sites(moment: Moment) -> Iterator[Site]:
    if moment.state.stage is not Stage.MOVE or len(moment.state.board.pieces) < _LEAST_PIECES:
        return
    state = _cut_down(moment.state, rival_casts=False)
    attacks = threats(state)
    if mine := [it for it in attacks if it.attacker.seat == state.turn]:
        if len(mine) == 1:
            yield Site("strike", state, [[Move(mine[0].attacker.tile, mine[0].twin.tile)]])
        return
    if attacked := _twins_attacked_by(moment):
        defended = _cut_down(moment.state, rival_casts=True)
        yield Site("net", defended, _guesses(moment, defended))
    if attacked > 1:
        yield Site("double", state, _guesses(moment, state))
    if attacks:
        yield Site("rescue", state, _guesses(moment, state))


MINE = Mine(
    tables=(
        Table({}, ("easy", "easy"), 0.05),
        Table({"map": "two-rooms"}, ("easy", "easy"), 0.05),
        Table({}, ("medium", "easy")),
        Table({"map": "gatehouse"}, ("easy", "easy"), 0.05),
    ),
    sites=_sites,
    quotas={
        "strike": Quota(14, 0, 6),
        "double": Quota(22, 3, 5),
        "rescue": Quota(32, 2, 7),
        "net": Quota(36, 14, 8),
    },
)
