"""The graph of a game: a band for each seat, as thick as its chances, to scrub along."""

from collections.abc import Hashable, Mapping
from functools import partial

from rules.ai.chances import Shares
from rules.analysis.assessment import Chances
from rules.core import Seat
from viewer.modes.analysis import signs
from viewer.modes.analysis.controller import AnalysisController
from viewer.modes.analysis.findings import Findings
from viewer.table.note_editor import MEANINGS
from viewer.table.tools import Tool
from viewer.ui import CENTRE, Colour, Panel, Point, Rect, Spot, Ui, icons, theme
from viewer.ui.widgets import button, button_width

HEIGHT = 62
_KEY, _EMBLEM, _DOT = 27, 18, 10
_MOST_SAMPLES = 400
_SHADE = Colour(72, 68, 66)


class Timeline:
    def __init__(self, board: AnalysisController) -> None:
        self._board = board
        self._sampled: Hashable = None
        self._samples: dict[int, Shares] = {}

    def draw(self, ui: Ui, rect: Rect, review: Tool) -> None:
        board, panel = self._board, ui.panel(rect)
        step, findings = board.match.step, board.findings
        cell, graph = rect.inset(5).cut_left(theme.CONTROL, 6)
        back = partial(board.go_to, step - 1) if step else None
        button(panel, cell, "", back, icon=icons.LEFT, tip="A step back (←)", key="Step back")
        cell, graph = graph.cut_right(theme.CONTROL, 6)
        on = board.step_on if board.tree.can_step_on else None
        button(panel, cell, "", on, icon=icons.RIGHT, tip="A step on (→)", key="Step on")
        if review.key.command:
            cell, graph = graph.cut_right(button_width("Review"), 6)
            button(panel, cell, "Review", review.key.command, tip=review.tip)
        graph = self._draw_key(panel, graph)
        panel.box(graph.inset(-1), theme.SUNKEN, 0, theme.EDGE)
        if findings is None:
            words = "A review draws each seat’s chances here."
            panel.text(graph, words, theme.SMALL, CENTRE)
            return
        if findings.review.chances:
            self._draw_bands(ui, graph, findings)
        elif findings.review.is_busy:
            panel.text(graph, "Weighing up each turn…", theme.SMALL, CENTRE)
        self._draw_cursor(ui, graph, findings.length)
        self._draw_marks(ui, graph, findings)

    def _draw_key(self, panel: Panel, room: Rect) -> Rect:
        """Each seat's emblem on its colour, in the order of the bands. Returns the room left."""
        seats = self._board.session.view.seats
        key, room = room.cut_left(_KEY * -(-len(seats) // 2) - 2, 4)
        cells = (
            cell for column in key.columns(-(-len(seats) // 2), 2) for cell in column.rows(2, 2)
        )
        for seat, cell in zip(seats, cells, strict=False):
            panel.box(cell, self._colour(seat), 5, theme.EDGE)
            panel.spot(Spot(("band", seat), cell, tip=self._board.session.name(seat)))
            self._board.table.panels.draw_emblem(panel, Rect.around(cell.centre, _EMBLEM), seat)
        return room

    def _colour(self, seat: Seat) -> Colour:
        """Quieter than the pieces' own, so that the graph does not outshine the board."""
        colour = self._board.table.panels.seat_colour(seat)
        return colour.mixed(_SHADE, 0.34 if max(colour[:3]) - min(colour[:3]) > 60 else 0.1)

    def _draw_bands(self, ui: Ui, graph: Rect, findings: Findings) -> None:
        """Each band is filled down to the bottom, over the one before."""
        panel, samples = ui.layer(graph), self._sample(findings)
        seats = sorted({seat for shares in samples.values() for seat in shares})
        xs = [_across(graph, step, findings.length) for step in samples]

        def top(seat: Seat, shares: Shares) -> float:
            return graph.y + graph.height * sum(it for other, it in shares.items() if other < seat)

        for seat in seats:
            edge = [(x, top(seat, shares)) for x, shares in zip(xs, samples.values(), strict=True)]
            colour = self._colour(seat)
            panel.shape([[*edge, (xs[-1], graph.bottom), (xs[0], graph.bottom)]], colour)
        if len(seats) == 2:
            middle = graph.centre[1]
            panel.shape([[(xs[0], middle), (xs[-1], middle)]], theme.ON_ANY_GROUND.faded(0.8), 1)

    def _sample(self, findings: Findings) -> Mapping[int, Shares]:
        if (now := (findings, findings.review.progress)) != self._sampled:
            self._sampled, self._samples = now, _sampled(findings.review.chances)
        return self._samples

    def _draw_cursor(self, ui: Ui, graph: Rect, last: int) -> None:
        """It is hollow in a variation, and then stands where that leaves the game."""
        board, step = self._board, min(self._board.tree.departure, last)

        def scrub(point: Point) -> None:
            board.go_to_game(min(max(round((point[0] - graph.x) / graph.width * last), 0), last))

        ui.spots.append(Spot("timeline", graph.inset(-4, 0), drag=scrub))
        ui.spots.append(
            Spot("timeline wheel", graph, scroll=lambda by: board.go_to(board.match.step + by))
        )
        cursor = Rect(round(_across(graph, step, last)) - 3, graph.y - 3, 6, graph.height + 6)
        fill, edge = (
            (theme.PANEL, theme.ACCENT)
            if board.tree.is_in_variation
            else (theme.ACCENT, theme.PANEL)
        )
        ui.layer(cursor).box(cursor, fill, 3, edge)

    def _draw_marks(self, ui: Ui, graph: Rect, findings: Findings) -> None:
        """The costliest come first, and one that has no room of its own is left to the list."""
        panel, taken, board = ui.layer(graph), list[Rect](), self._board
        for mistake in sorted(findings.review.mistakes, key=lambda it: it.share - it.better_share):
            x, is_slight = (
                round(_across(graph, mistake.step, findings.length)),
                mistake.mark == "?!",
            )
            y = graph.y + 10 if mistake.seat % 2 else graph.bottom - 10
            place = Rect.around((x, y), *((_DOT,) if is_slight else signs.MARK_SIZE)).kept_in(graph)
            if any(_touch(place, other) for other in taken):
                continue
            taken.append(place)
            turn, name = findings.view.turn_at(mistake.step), board.session.name(mistake.seat)
            tip = f"{MEANINGS[mistake.mark]}: turn {turn.number:,}, by {name}"
            go = partial(board.go_to_finding, mistake.step)
            panel.spot(Spot(("flag", mistake.step), place, go, tip=tip, is_tab_stop=False))
            if is_slight:
                panel.disc(place, signs.MARK_COLOURS[mistake.mark], theme.PANEL, 1.5)
            else:
                signs.draw_mark(panel, place, mistake.mark)


def _across(graph: Rect, step: int, last: int) -> float:
    return graph.x + graph.width * step / max(last, 1)


def _touch(one: Rect, other: Rect) -> bool:
    return one.centre[1] == other.centre[1] and one.x < other.right and other.x < one.right


def _sampled(chances: Mapping[int, Chances]) -> dict[int, Shares]:
    steps = [*chances]
    kept = [*steps[: -1 : len(steps) // _MOST_SAMPLES + 1], steps[-1]]
    return {step: chances[step].shares for step in kept}
