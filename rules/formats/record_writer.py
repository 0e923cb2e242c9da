"""Writing the `.game` format, in its one canonical spelling."""

from collections.abc import Sequence
from dataclasses import replace

from rules.core import BadRecord, Match, limits
from rules.core.annotations import Annotation
from rules.core.headers import FORMAT, write_setup
from rules.core.setup import Setup
from rules.core.tree import Node, main_line
from rules.formats.bookmarks import write_bookmark

_DEEPEST_INDENT = 8  # past this, indents would be most of a file


def write_line(match: Match, steps: int, with_seed: bool = True, variations: bool = True) -> str:
    """A record whose main line is the first `steps` actions of the current line."""
    head = _head_at(match, steps)
    if not with_seed:
        head = [line for line in head if not line.startswith("seed =")]
    clocks = write_bookmark(replace(match.bookmark, step=None, is_study=False))
    return _record(match._root, [*head, *clocks], match._line[:steps], variations)


def write_tree(match: Match, with_clocks: bool = True) -> str:
    """A record of the whole tree, with its own main line, and where play stands in it."""
    head = _head_at(match, match.length)
    main, bookmark = list(main_line(match._root)), match.bookmark
    if not with_clocks:
        bookmark = replace(bookmark, time_left=(), turn_clock=None)
    return _record(match._root, [*head, *write_bookmark(bookmark)], main, variations=True)


def write_position(match: Match) -> str:
    """A record with no actions that starts from the present position."""
    game, state = match._game, match._state
    seats, position = game.seat_count(state), game.write_position(state)
    setup = replace(match._setup, players=seats, position=position, title="", date="")
    return "\n".join([*_head(match, setup, seats), ""])


def _head_at(match: Match, step: int) -> list[str]:
    """The headers, with those of every seat that has joined by `step`."""
    return _head(match, match._setup, match._game.seat_count(match._state_at(step)))


def _head(match: Match, setup: Setup, seats: int) -> list[str]:
    headers = {"format": str(FORMAT), "game": match.game, **write_setup(match._game, setup, seats)}
    return [f"{key} = {_quoted(value)}" for key, value in headers.items()]


def _quoted(value: str) -> str:
    needs_quotes = ";" in value or value.startswith(('"', "“"))
    return '"' + value.replace('"', '""') + '"' if needs_quotes else value


def _record(root: Node, head: list[str], line: Sequence[Node], variations: bool) -> str:
    body = _Body(variations)
    body.add_line(root, line, depth=0)
    opening = root.annotation
    return "\n".join([*_comments(opening), *head, "", *_drawings(opening), *body.rows, ""])


class _Body:
    def __init__(self, with_variations: bool) -> None:
        self.rows: list[str] = []
        self._with_variations = with_variations
        self._actions = 0

    def add_line(self, parent: Node, line: Sequence[Node], depth: int) -> None:
        """Refuses what the reader would refuse, so that a saved file always opens."""
        self._actions += len(line)
        if self._actions > limits.ACTIONS:
            raise BadRecord(limits.TOO_MANY_ACTIONS)
        if depth > limits.VARIATION_DEPTH:
            raise BadRecord(limits.TOO_DEEP)
        indent = "  " * min(depth, _DEEPEST_INDENT)
        for index, node in enumerate(line):
            self.rows += (indent + row for row in _rows(node))
            # The alternatives to a variation's first action are written by the line above it.
            if self._with_variations and (index or not depth):
                for other in parent.children:
                    if other is not node:
                        self.rows.append(f"{indent}(")
                        self.add_line(parent, [other, *main_line(other)], depth + 1)
                        self.rows.append(f"{indent})")
            parent = node


def _rows(node: Node) -> list[str]:
    comments = _comments(node.annotation)
    first = " ".join(filter(None, [str(node.action), node.annotation.mark, *comments[:1]]))
    return [first, *comments[1:], *_drawings(node.annotation)]


def _comments(annotation: Annotation) -> list[str]:
    return [f"; {line}".rstrip() for line in annotation.note.split("\n") if annotation.note]


def _drawings(annotation: Annotation) -> list[str]:
    return [str(it) for it in (*annotation.drawings, annotation.camera) if it]
