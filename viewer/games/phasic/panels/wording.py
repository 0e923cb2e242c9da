"""The prompt, and the names of things."""

from rules.core import Pick
from rules.core.text import capital, counted, series
from rules.games.phasic.actions import Move
from rules.games.phasic.attacks import checkers
from rules.games.phasic.ending import QUIET_LIMIT
from rules.games.phasic.events import coloured
from rules.games.phasic.field import CELL_NAMES
from rules.games.phasic.objections import MOVEMENT
from rules.games.phasic.phases import OPPOSED, Phase
from rules.games.phasic.picks import CellPick, PhasePick, SparePick, piece_of
from rules.games.phasic.queries import decides_race, is_sealed
from rules.games.phasic.state import SIDES, Race, State
from viewer.games.phasic.highlights import mating_net
from viewer.games.phasic.panels.chooser import is_risky
from viewer.table.scene import SceneContext

_COUNTED_FROM = 40  # actions before the draw


def prompt(context: SceneContext[State]) -> str:
    state = context.state
    name = context.names(state.turn)
    if not context.chosen:
        if state.king(state.turn) is None:
            return f"{name}: pick your king from its tray to enter it."
        if checkers(state, state.turn):
            return f"{name} is in check! Move the king, take the attacker, or block it."
        if any(isinstance(pick, SparePick) for pick in context.offered):
            return f"{name}: pick a piece to move, or one from your tray to enter."
        return f"{name}: pick a piece to move."
    first = context.chosen[0]
    if len(context.chosen) == 2:
        risky = any(
            is_risky(context, pick) for pick in context.offered if isinstance(pick, PhasePick)
        )
        what = "its phase" if isinstance(first, SparePick) else "the phase that it shifts to"
        return f"Choose {what}." + " A “!” marks one in which it could be taken." * risky
    if isinstance(first, SparePick):
        return f"Choose an empty cell for the {first.kind}."
    piece = piece_of(state, first)
    return f"Choose where the {coloured(piece) if piece else 'piece'} goes."


def describe(pick: Pick, context: SceneContext[State]) -> tuple[str, str] | None:
    state = context.state
    if isinstance(pick, PhasePick):
        risk = " Here it could be taken at once." * is_risky(context, pick)
        return capital(str(pick)), opposition(pick.phase) + risk
    if piece := piece_of(state, pick):
        sealed = is_sealed(state, piece.cell)
        safety = "Its cell holds all three tokens, so it cannot be taken." * sealed
        name = f"{context.names(piece.side)}’s {coloured(piece)} on {CELL_NAMES[piece.cell]}"
        return name, f"It {MOVEMENT[piece.kind]}. {safety}"
    if isinstance(pick, SparePick):
        count = state.spare_count(pick.side, pick.kind)
        return f"{capital(pick.kind)}, {count} in reserve", f"It {MOVEMENT[pick.kind]}."
    if isinstance(pick, CellPick):
        return _describe_cell(pick, context)
    return None


def opposition(phase: Phase) -> str:
    return f"{capital(str(phase))} takes, and is taken by, {series(OPPOSED[phase])}."


def coming_draw(state: State) -> str | None:
    """The draw that is near, if one is."""
    if state.layout in state.earlier[-2::-2]:
        return "Repeated: once more is a draw"
    left = QUIET_LIMIT - len(state.earlier)
    return f"Draw in {counted(left, 'quiet move')}" if left <= _COUNTED_FROM else None


def race_rule(race: Race | None) -> str:
    if race is None:
        return ""
    goal = counted(race.target, "piece")
    return f"The first to capture {goal} wins, as does checkmate. Each piece in a cell counts."


def match_point(race: Race | None) -> str | None:
    """Who is one capture from the target, if anyone is."""
    close = [side for side in SIDES if race and race.needs(side) == 1]
    if len(close) == 1:
        return f"One more capture wins for {SIDES[close[0]]}"
    return "The next capture wins" if close else None


def _describe_cell(pick: CellPick, context: SceneContext[State]) -> tuple[str, str]:
    if closers := [it.words for it in mating_net(context.state) if it.place == pick]:
        return str(pick), " ".join(closers)
    others, actions = context.state.at(pick.cell), context.offered.get(pick, ())
    if not others or not actions or not isinstance(actions[0], Move):
        return str(pick), ""
    them = series(f"the {coloured(piece)}" for piece in others)
    if others[0].side == context.state.turn:
        return f"Share {pick}", f"Stand beside {them}."
    return f"Capture on {pick}", f"Take {them}, and turn {actions[0].after}.{_stake(context, pick)}"


def _stake(context: SceneContext[State], pick: CellPick) -> str:
    state = context.state
    if state.race is None:
        return ""
    if decides_race(state, pick.cell):
        return " That wins the game."
    total = state.race.captures(state.turn) + len(state.at(pick.cell))
    return f" That makes {total} of {state.race.target}."
