"""Where to look for puzzles in Chess Wheel With Cards."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain, combinations, product

from rules.core import Action
from rules.games.wheel.actions import End, Move, Place, Play, PlayGrin, Turn
from rules.games.wheel.apply import apply_unchecked
from rules.games.wheel.cards import Card
from rules.games.wheel.legal import legal_actions
from rules.games.wheel.movement import neighbours
from rules.games.wheel.pieces import BEARINGS, Bearing, Kind, Piece
from rules.games.wheel.queries import attacked_kings, would_attack
from rules.games.wheel.shop import GOODS, Goods
from rules.games.wheel.squares import Square
from rules.games.wheel.state import Inventory, State
from scripts.puzzles.sites import Mine, Moment, Quota, Site, Table

_CLOSED_SHOP = {"prices": " ".join(f"{goods}:99" for goods in GOODS)}
_DEALS = "deal sand / deal sand"  # the card that adds the fewest choices
_MOST_GUESSES, _LEAST_PIECES, _MOST_PLACED = 12, 10, 3
_HANDS = (
    (Kind.PAWN,),
    (Kind.PAWN, Kind.PAWN),
    (Kind.KNIGHT, Kind.PAWN),
    (Kind.ROOK, Kind.KNIGHT),
    (Kind.BISHOP, Kind.PAWN),
)


def _holding(state: State, *goods: Goods) -> State:
    """No counters, and nothing in any hand but these goods for the seat on turn."""
    inventory = Inventory()
    for it in goods:
        inventory = inventory.plus(it)
    empty = state._replace(inventories=(Inventory(),) * len(state.seats), vanishing=False)
    return empty.with_inventory(state.turn, inventory)


def _with_records(
    moment: Moment, aim: str, pawn: Piece, last: list[Move], count: int
) -> Iterator[Site]:
    rolls, spins = list(product((1, 2, 3), repeat=count)), [Play(Card.RECORD), Turn(pawn.square)]
    for roll in moment.rng.sample(rolls, 3):
        state, guess = _holding(moment.state, *[Card.RECORD] * count), [*spins * count, *last]
        yield Site(aim, state, [guess], chance=" / ".join(f"roll {number}" for number in roll))


def _prey(state: State, is_prey: Callable[[Piece], bool]) -> set[Square]:
    return {it.square for it in state.wheel.pieces() if it.owner != state.turn and is_prey(it)}


def _attacks(state: State, prey: set[Square]) -> dict[Action, set[Square]]:
    """Each move and placing that attacks some of the prey, and which of it."""
    found: dict[Action, set[Square]] = {}
    for action in legal_actions(state):
        if isinstance(action, Place) and (action.kind is Kind.PAWN or action.bearing is Bearing.IN):
            stance = action.kind, action.square, action.bearing
        elif isinstance(action, Move) and (piece := state.wheel.at(action.origin)):
            stance = piece.kind, action.target, piece.bearing
        else:
            continue
        if hit := prey.intersection(would_attack(state, state.turn, *stance)):
            found[action] = hit
    return found


def _two_turn_sites(moment: Moment) -> Iterator[Site]:
    """With a piece or two in hand: attacks on the king, and forks."""
    state, rng = _holding(moment.state, *moment.rng.choice(_HANDS)), moment.rng
    site = partial(Site, state=state, headers=_CLOSED_SHOP, chance=_DEALS)
    kings = _prey(state, lambda it: it.kind is Kind.KING)
    attacks = _attacks(state, _prey(state, lambda it: it.kind is not Kind.PAWN))
    checks = [action for action, hit in attacks.items() if hit & kings]
    turns = [*combinations(checks, 1), *combinations(checks, 2)]
    if turns := rng.sample(turns, min(len(turns), _MOST_GUESSES)):
        yield site("net", guesses=[[*turn, End()] for turn in sorted(turns, key=len)])
    if forks := [[action, End()] for action, hit in attacks.items() if len(hit) > 1]:
        yield site("fork", guesses=forks[:_MOST_GUESSES])


def _as_played(moment: Moment) -> Iterator[Site]:
    """The winner's turns near the end, less their cards."""
    turn = [it for it in moment.played if isinstance(it, Move | Place)]
    placed = [it.kind for it in turn if isinstance(it, Place)]
    if moment.turns_to_end in (2, 4, 6) and len(placed) <= _MOST_PLACED:
        state = _holding(moment.state, *placed)
        yield Site("net", state, [[*turn, End()]], headers=_CLOSED_SHOP, chance=_DEALS)


def _spins(moment: Moment) -> Iterator[Site]:
    """Pawns that touch a king at a corner, and bear the wrong way."""
    state: State = moment.state
    kings = _prey(state, lambda it: it.kind is Kind.KING)
    for pawn in state.wheel.pieces():
        if (pawn.owner, pawn.kind) == (state.turn, Kind.PAWN):
            corners = (would_attack(state, pawn.owner, pawn.kind, pawn.square, b) for b in BEARINGS)
            for king in kings.intersection(chain(*corners)):
                capture = [Move(pawn.square, king)]
                yield from _with_records(moment, "strike", pawn, capture, moment.rng.choice((1, 2)))


def _rescues(moment: Moment, king: Piece, attacker: Piece) -> Iterator[Site]:
    """A plain move if there is one, and otherwise a card."""
    state = _holding(moment.state, Card.GRIN)
    moves = (it for it in legal_actions(state) if isinstance(it, Move))
    safe = [[it] for it in moves if not attacked_kings(apply_unchecked(state, it)[0])]
    if safe:
        yield Site("rescue", _holding(state), safe)
        return
    squares = neighbours(state.wheel, king.square)
    yield Site("rescue", state, [[PlayGrin(it), Move(king.square, it)] for it in squares])
    yield from _with_records(moment, "rescue", attacker, [], 1)


def _sites(moment: Moment) -> Iterator[Site]:
    state: State = moment.state
    if state.due or len(list(state.wheel.pieces())) < _LEAST_PIECES:
        return
    attacked = attacked_kings(state)
    for king, (attacker, *_) in attacked.items():
        if king.owner != state.turn:
            yield Site("strike", _holding(state), [[Move(attacker.square, king.square)]])
            return
    yield from _as_played(moment)
    yield from _two_turn_sites(moment)
    yield from _spins(moment)
    for king, (attacker, *_) in attacked.items():
        yield from _rescues(moment, king, attacker)


_QUICK = {"start": "kings", "rest": "true"}

MINE = Mine(
    tables=(Table(_QUICK, ("easy", "easy")), Table(_QUICK, ("easy", "medium"))),
    sites=_sites,
    quotas={
        "strike": Quota(24, 0, 15),
        "rescue": Quota(38, 2, 9, answers=1 / 24),
        "net": Quota(24, 4, 9),
        "fork": Quota(26, 8, 7),
    },
)
