"""Chess Wheel With Cards in 3D: its objects, its marks, and what the pointer hits."""

from collections.abc import Hashable, Iterable, Iterator, Mapping
from typing import ClassVar

from panda3d.core import LVecBase3f

from models.games.wheel.stand import GROUND
from models.geometry.mesh import Floats
from rules.coach.danger import Danger
from rules.core import Event, Pick, Picks
from rules.games.wheel.events import Joined
from rules.games.wheel.picks import BearingPick, SquarePick
from rules.games.wheel.squares import AXLE
from rules.games.wheel.state import State
from viewer.games.wheel.book import Book, board_of, boards_in_play, read_book
from viewer.games.wheel.highlights import Highlights, find_highlights, placing_on, squares_in
from viewer.games.wheel.palette import USUAL_YAW
from viewer.games.wheel.scene import marks
from viewer.games.wheel.scene.chessmen import Chessmen
from viewer.games.wheel.scene.wheel import Wheel
from viewer.games.wheel.sounds import SOUNDS
from viewer.render.animation import Animation, Tween
from viewer.render.orbit import Orbit
from viewer.render.ray import Ray
from viewer.render.sound import Sound
from viewer.render.stage import Stage
from viewer.table.scene import Figure, Scene, SceneContext
from viewer.ui import Colour
from viewer.ui.marks import Mark

_PORTRAIT = Orbit(62, 31, 0.27)


class WheelScene(Scene[State]):
    viewpoints: ClassVar[Mapping[str, Orbit]] = {
        "wheel": Orbit(USUAL_YAW, 45),
        "front": Orbit(40, 38),
        "top": Orbit(90, 80),
        "axle": Orbit(84, 26),
        "portrait": _PORTRAIT,
    }
    distance = 10  # a long lens keeps the far pieces large, and no file in line with the eye
    own_dangers = frozenset({Danger.CAPTURE})  # so that those that need preparing look different
    sounds = SOUNDS

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.wheel = Wheel(self.root)
        self._chessmen = Chessmen(self.root, self.wheel)
        self._kept = 1  # the open board that stays when another opens
        self._turn: Hashable = None  # for which the boards in play were last opened
        self._asked: list[int] = []  # by a click, since the marks were last drawn
        self._pointed: list[list[int]] = []
        self._read: tuple[object, Highlights] = None, Highlights()

    @property
    def ground(self) -> float:
        return GROUND

    def build(self, state: State) -> None:
        super().build(state)
        self._turn, self._asked = None, []

    def animate(self, event: Event) -> Animation:
        """Act out an event, after opening the board where it can be seen."""
        book = self.wheel.add_board() if isinstance(event, Joined) else self.wheel.book
        yield from self._swing(book.opened(board_of(event), self._kept))
        yield from super().animate(event)

    def open(self, board: int) -> None:
        """Open a board. One that is open already becomes the one that stays so."""
        if board in self.wheel.book.spread:
            self._kept = board
        self._asked = [board]
        self._open([board])

    def turn_by(self, step: int) -> None:
        def turn() -> Animation:  # from whichever boards are open when its time comes
            book = self.wheel.book
            kept, changing = sorted(book.spread, key=lambda board: board != self._kept)
            others = sorted({*book.left, *book.right} - {kept})
            following = others[(others.index(changing) + step) % len(others)]
            yield from self._swing(book.opened(following, kept))

        self.stage.animator.queue(turn())

    def view_settings(self) -> Hashable:
        return self.wheel.book

    def copy_view_settings(self, settings: Book) -> None:
        self.wheel.turn_to(settings.of(len(self.wheel.paddles) - 1))(1)
        self._chessmen.follow_boards()

    @property
    def arrangement(self) -> str:
        book = self.wheel.book
        return "" if book == Book() else "{},{}".format(*book.spread)

    def arrange(self, text: str, context: SceneContext[State]) -> None:
        book = read_book(text, context.state.wheel.boards)
        self.copy_view_settings(book)
        self._asked = [*book.spread]

    def extent(self, orbit: Orbit) -> Floats:
        return self.wheel.close_up() if orbit.lens == _PORTRAIT.lens else self.wheel.extent

    def highlights(self, context: SceneContext[State]) -> Highlights:
        picks = context.seat, context.chosen, context.hover
        key = context.state, context.last, context.threats, context.is_bare, picks
        if key != self._read[0]:
            self._read = key, find_highlights(context)
        return self._read[1]

    def mark(self, context: SceneContext[State]) -> None:
        self._follow(context)
        marks.mark_wheel(self.marks, self.wheel, self.highlights(context), self.stage.camera.orbit)

    def lay_marks(self, kind: Mark, picks: Picks, context: SceneContext[State]) -> None:
        marks.lay_marks(self.marks, self.wheel, [(kind, it) for it in squares_in(picks)])

    def lay_route(self, route: Picks, colour: Colour, context: SceneContext[State]) -> None:
        marks.lay_arrow(self.marks, self.wheel, squares_in(route), colour)

    def figures(self, context: SceneContext[State]) -> Iterable[Figure]:
        """None while a dial is shown, so that no neighbour stands in the way of its arrows."""
        return () if placing_on(context) else self._chessmen.figures()

    def hits(self, ray: Ray, context: SceneContext[State]) -> Iterator[tuple[float, Pick]]:
        placing = placing_on(context)
        if placing and (bearing := marks.bearing_on(ray, self.wheel, placing)):
            yield 0, BearingPick(bearing)
        wheel = context.state.wheel
        for distance, square in self.wheel.places(ray):
            exists = square.board <= wheel.boards and wheel.was_built(square)
            if exists or SquarePick(square) in context.offered:
                yield distance, SquarePick(square)

    def anchor(self, pick: Pick, context: SceneContext[State]) -> LVecBase3f | None:
        square = pick.square if isinstance(pick, SquarePick) else placing_on(context)
        if square is None or not self.wheel.book.shows(square.board):
            return None
        if isinstance(pick, BearingPick):
            return marks.bearing_point(self.wheel, square, pick.bearing)
        return self.wheel.point(square) if isinstance(pick, SquarePick) else None

    def _follow(self, context: SceneContext[State]) -> None:
        """Open the boards that have come to matter; just once, so that they can be closed."""
        turn, boards = (context.state.turn_number, context.seat), []
        is_new = self._turn is None and not (context.is_draft and self._pointed)
        if is_new or (context.seat and turn != self._turn):
            boards = boards_in_play(context)
            self._turn, self._kept, self._pointed = turn, boards[0], []
        book, targets = self.wheel.book, self.highlights(context).targets
        places = [] if any(book.shows(it.board) for it in targets) else targets[:1]
        cursor = [context.hover] if context.hover and context.pointer is None else []
        pointed = [
            [it.board for it in (*squares_in(context.chosen), *places)],
            [it.board for it in squares_in(cursor)],
            [it.board for route in context.guides for it in squares_in(route)],
            [it.board for it in squares_in((context.centre,) if context.centre else ())],
            [it.board for drawn in context.drawings for it in squares_in(drawn.squares)],
        ]
        fresh = [board for own in pointed if own not in self._pointed for board in own]
        self._open([*self._asked, *fresh, *boards])
        self._pointed, self._asked = pointed, []

    def _open(self, boards: list[int]) -> None:
        """Open the first two of these boards."""
        wanted = [board for board in dict.fromkeys(boards) if board != AXLE][:2]

        def turn() -> Animation:
            book = self.wheel.book
            for board in wanted:
                needed = [it for it in wanted if book.shows(it)]
                book = book.opened(board, needed[0] if needed else self._kept)
            yield from self._swing(book)

        if not all(map(self.wheel.book.shows, wanted)):
            self.stage.animator.queue(turn())

    def _swing(self, book: Book) -> Animation:
        if book != self.wheel.book:
            motions = self.wheel.turn_to(book), self._chessmen.follow_boards
            yield Tween(0.55, *motions, sound=Sound.TURN)
