"""How the screen is shared out: a column at each side, and the board between them."""

from dataclasses import dataclass

from viewer.ui import Rect, theme

_WIDEST = 1760  # in a very wide window, the columns stay within a glance of the board
PROMPT_HEIGHT = 48


@dataclass
class Layout:
    """The screen's free space. Each panel takes its room from here."""

    left: Rect  # the seats get what is left of this
    right: Rect  # the log gets what is left of this
    board: Rect  # the camera frames the board in what is left of this

    @classmethod
    def of(cls, screen: Rect) -> "Layout":
        room = Rect.around(screen.centre, min(screen.width, _WIDEST), screen.height)
        room = room.inset(theme.PAD)
        ease = min(1, max(0, (screen.width - 1024) / 256))
        left, room = room.cut_left(round(240 + 12 * ease), theme.PAD)
        right, board = room.cut_right(round(268 + 32 * ease), theme.PAD)
        return cls(left, right, board)

    def top_left(self, height: float) -> Rect:
        taken, self.left = self.left.cut_top(height)
        return taken

    def bottom_left(self, height: float) -> Rect:
        taken, self.left = self.left.cut_bottom(height)
        return taken

    def top_right(self, height: float) -> Rect:
        taken, self.right = self.right.cut_top(height)
        return taken

    def over_board(self, height: float) -> Rect:
        taken, self.board = self.board.cut_top(height)
        return taken

    def under_board(self, height: float) -> Rect:
        taken, self.board = self.board.cut_bottom(height)
        return taken
