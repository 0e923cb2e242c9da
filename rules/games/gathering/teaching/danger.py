"""What each rival sees, could take and could cast, from public facts alone."""

from collections import Counter
from collections.abc import Iterator

from rules.coach.danger import Danger, Threat, Threats
from rules.core import Names, Picks, Seat
from rules.core.text import series
from rules.games.gathering.board import Board, Piece
from rules.games.gathering.cards import Card
from rules.games.gathering.ending import outcome
from rules.games.gathering.movement import Path, destinations, path_to
from rules.games.gathering.picks import PiecePick, TilePick
from rules.games.gathering.sight import caster, sight_lines
from rules.games.gathering.state import Stage, State
from rules.games.gathering.teaching.traps import Trap, find_traps
from rules.games.gathering.turns import begin_turn

_CREATURES = (Card.FISH, Card.SNAKE, Card.EAGLE)


def find_threats(state: State, seat: Seat, names: Names) -> Threats:
    if outcome(state) or seat not in state.survivors:
        return ()
    threats: list[Threat] = []
    for rival in state.survivors:
        if rival != seat:
            threats += _captures(state.board, seat, rival, names(rival))
            threats += _sight(state.board, rival, names(rival))
            if state.stage is not Stage.PLACE:
                threats += _casts(state, seat, rival, names(rival))
    return tuple(threats)


def _captures(board: Board, seat: Seat, rival: Seat, name: str) -> Iterator[Threat]:
    """Casting adds none: it follows the move, or else what is cast or cast upon must rest."""
    mine = {piece.tile: piece for piece in board.pieces_of(seat)}
    for attacker in board.pieces_of(rival):
        for tile in destinations(board, attacker):
            if tile in mine and (path := path_to(board, attacker, tile)):
                words = f"{name}’s {attacker} could take this {mine[tile].kind}{_by(path)}."
                yield Threat(Danger.CAPTURE, PiecePick(tile), rival, words, _lines(path))


def _by(path: Path) -> str:
    if path.bounce:
        return f", with a bounce on {path.bounce.tile}"
    return ", by wrapping around" if path.wrap else ""


def _lines(path: Path) -> tuple[Picks, ...]:
    tiles = tuple(map(TilePick, path.tiles))
    if path.wrap is None:
        return (tiles,)
    back_in = path.tiles.index(path.wrap.enters)
    return tiles[:back_in], tiles[back_in:]


def _sight(board: Board, rival: Seat, name: str) -> Iterator[Threat]:
    for line in sight_lines(board, rival):
        eye, sees = TilePick(line.twin.tile), f"{name}’s {line.twin} sees this tile"
        for tile in line.seen:
            too_near = tile.touches(line.twin.tile)
            words = f"{sees}, but is too near to cast on it." if too_near else f"{sees}."
            yield Threat(Danger.WATCHED, TilePick(tile), rival, words, ((eye, TilePick(tile)),))


def _casts(state: State, seat: Seat, rival: Seat, name: str) -> Iterator[Threat]:
    under_way = state.turn == rival and state.stage in (Stage.MOVE, Stage.CAST)
    turn = state if under_way else begin_turn(state._replace(owed=0), rival)[0]
    mana = turn.mover.mana
    note = f"{name} has {mana} mana to spend." if under_way else f"{name} will have {mana} mana."
    yield Threat(Danger.NOTE, None, rival, note)
    for trap in find_traps(turn, seat, may_cast(state, turn)):
        yield _trap(state.board, trap, name)


def may_cast(state: State, turn: State) -> list[Card]:
    """The creatures that a rival may hold now and could pay for on `turn`, the cheapest first."""
    cost = state.settings.cost
    return sorted(
        (it for it in _may_hold(state, turn.turn) if cost(it) <= turn.mover.mana), key=cost
    )


def _may_hold(state: State, rival: Seat) -> list[Card]:
    """The creatures that the cards shown so far do not rule out of a rival's hand."""
    player = state.player(rival)
    face_down = len(player.hand) - player.twin_cards_held
    to_be_dealt = state.stage is Stage.OPENING or (state.turn, state.stage) == (rival, Stage.DRAW)
    if not face_down and not (to_be_dealt and player.deck):
        return []
    unseen = Counter(state.settings.deck(rival)) - Counter(player.played)
    adds_up = unseen.total() == face_down + len(player.deck)  # a set-up may hold any cards
    return [kind for kind in _CREATURES if unseen[kind] or not adds_up]


def _trap(board: Board, trap: Trap, name: str) -> Threat:
    creature, twins, move, after = trap
    place, words = TilePick(creature.tile), f"{name} could"
    route: list[Picks] = []
    if move and (piece := board.piece_on(move.origin)):
        words += f" move the {piece} to {move.target}, then"
        route += _lines(path) if (path := path_to(board, piece, move.target)) else ()
    if eye := caster(after, creature.seat, creature.tile):
        route.append((TilePick(eye.tile), place))
    route += ((place, TilePick(twin.tile)) for twin in twins)
    words += (
        f" cast {creature.kind.phrase} here, and {tactic(creature, twins)} your twins on "
        f"{series(twin.tile for twin in twins)}."
    )
    return Threat(Danger.TRAP, place, creature.seat, words, tuple(route))


def tactic(creature: Piece, twins: tuple[Piece, ...]) -> str:
    headings = {creature.tile.heading_to(twin.tile) for twin in twins}
    return "skewer" if len(headings) == 1 else "fork"
