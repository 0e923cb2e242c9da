"""The graph of a game: a band for each seat, as thick as its chances, to scrub along."""

from bisect import bisect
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
from viewer.ui import CENTRE, Point, Rect, Spot, Ui, icons, theme
from viewer.ui.widgets import button, button_width

HEIGHT = 62
_EMBLEM = 18
_MOST_SAMPLES = 400
_SHADE = 0.22  # the bands are darker than the players' own colours, so that marks stand out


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
        panel.box(graph, theme.SUNKEN, 0)
        if findings is None:
            words = "A review draws each seat’s chances here."
            panel.text(graph, words, theme.SMALL, CENTRE)
            return
        if findings.review.chances:
            self._draw_bands(ui, graph, findings)
        elif findings.review.is_busy:
            panel.text(graph, "Weighing up each turn", theme.SMALL, CENTRE)
        self._draw_cursor(ui, graph, findings.length)
        self._draw_marks(ui, graph, findings)

    def _draw_bands(self, ui: Ui, graph: Rect, findings: Findings) -> None:
        """Each band is filled down to the bottom, over the one before."""
        panel, panels, samples = ui.layer(graph), self._board.table.panels, self._sample(findings)
        view, steps = self._board.session.view, [*samples]
        seats = sorted({seat for shares in samples.values() for seat in shares})
        xs = [_across(graph, step, findings.length) for step in steps]

        def top(seat: Seat, shares: Shares) -> float:
            return graph.y + graph.height * sum(it for other, it in shares.items() if other < seat)

        state = view.state
        for seat in seats:
            edge = [(x, top(seat, shares)) for x, shares in zip(xs, samples.values(), strict=True)]
            colour = panels.seat_colour(seat, state).mixed(theme.INK, _SHADE)
            panel.shape([[*edge, (xs[-1], graph.bottom), (xs[0], graph.bottom)]], colour)
        if len(seats) == 2:
            middle = graph.centre[1]
            panel.shape([[(xs[0], middle), (xs[-1], middle)]], theme.ON_ANY_GROUND.faded(0.8), 1)
        for index, seat in enumerate(seats):
            x = graph.x + _EMBLEM * (0.7 + index * (len(seats) > 2))
            shares = samples[steps[max(0, bisect(xs, x) - 1)]]
            y = top(seat, shares) + graph.height * shares.get(seat, 0) / 2
            emblem = Rect.around((round(x), round(y)), _EMBLEM).kept_in(graph.inset(1))
            panel.disc(emblem.inset(-1), theme.INK)
            panels.draw_emblem(panel, emblem, seat)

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
        panel, taken = ui.layer(graph), list[Rect]()
        for mistake in sorted(findings.review.mistakes, key=lambda it: it.share - it.better_share):
            x = round(_across(graph, mistake.step, findings.length))
            ys = graph.y + 10, graph.bottom - 10
            places = (
                Rect.around((x, y), *signs.MARK_SIZE).kept_in(graph)
                for y in ys[:: 1 if mistake.seat % 2 else -1]
            )
            place = next(
                (it for it in places if not any(_touch(it, other) for other in taken)), None
            )
            if place is None:
                continue
            taken.append(place)
            turn, name = findings.view.turn_at(mistake.step), self._board.session.name(mistake.seat)
            tip = f"{MEANINGS[mistake.mark]}\n{name}, turn {turn.number:,}"
            go = partial(self._board.go_to_game, mistake.step)
            panel.spot(Spot(("flag", mistake.step), place, go, tip=tip, is_tab_stop=False))
            signs.draw_mark(panel, place, mistake.mark)


def _across(graph: Rect, step: int, last: int) -> float:
    return graph.x + graph.width * step / max(last, 1)


def _touch(one: Rect, other: Rect) -> bool:
    return one.y == other.y and abs(one.x - other.x) < one.width


def _sampled(chances: Mapping[int, Chances]) -> dict[int, Shares]:
    steps = [*chances]
    kept = [*steps[: -1 : len(steps) // _MOST_SAMPLES + 1], steps[-1]]
    return {step: chances[step].shares for step in kept}
