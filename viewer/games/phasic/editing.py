"""Phasic Chess in the position editor."""

from collections.abc import Sequence
from functools import partial

from rules.core import Seat
from rules.games.phasic.drafting import Man, off_field, with_captures, with_spares
from rules.games.phasic.phases import RING
from rules.games.phasic.state import ARMY, SIDES, State
from viewer.games.phasic.palette import HUES
from viewer.games.phasic.scene.materials import piece_picture
from viewer.games.phasic.signs import draw_phase
from viewer.table.editing import Editing, Label
from viewer.table.fields import Chip, Chips, Field, Number, Page, Piles
from viewer.ui import Panel, Rect, theme


class PhasicEditing(Editing[State, Man]):
    def pieces(self, state: State, like: Man | None) -> Sequence[Sequence[Man]]:
        phase = like.phase if like else RING[0]
        return [[Man(side, kind, phase) for kind in ARMY] for side in SIDES]

    def label(self, thing: Man) -> Label:
        return Label(str(thing.kind), thing.side)

    def draw_thing(self, panel: Panel, rect: Rect, thing: Man) -> None:
        foot, figure = rect.cut_bottom(7, -4)
        panel.disc(Rect.around(foot.centre, 0.7 * rect.width, 7), HUES[thing.phase], theme.INK)
        _draw_man(panel, figure, thing)

    def looks(self, state: State, piece: Man) -> Sequence[Field[Man]]:
        phases = [
            Chip(
                str(it),
                it is piece.phase,
                partial(piece._replace, phase=it),
                partial(draw_phase, phase=it),
            )
            for it in RING
        ]
        return [Chips("Phase", phases)]

    def pages(self, state: State, seat: Seat) -> Sequence[Page[State]]:
        fields: list[Field[State]] = [_reserve(state, side) for side in SIDES]
        for side, name in SIDES.items() if state.race else ():
            assert state.race
            taken, allowed = state.race.captures(side), range(sum(ARMY.values()))
            make = partial(with_captures, state, side)
            fields.append(Number(f"{name}’s captures", taken, allowed, make))
        return [Page("Reserves", fields)]


def _reserve(state: State, side: Seat) -> Piles[State]:
    piles = [
        Number(
            str(kind),
            state.spare_count(side, kind),
            range(len(off_field(state, side, kind)) + 1),
            partial(with_spares, state, side, kind),
            partial(_draw_man, man=Man(side, kind)),
        )
        for kind in ARMY
    ]
    return Piles(f"{SIDES[side]}’s reserve", piles)


def _draw_man(panel: Panel, rect: Rect, man: Man) -> None:
    panel.picture(rect, piece_picture(man.side, man.kind))
