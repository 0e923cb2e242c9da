"""Reading the `.game` format: playing a record's entries into a match's tree."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from rules.core import Action, AnyGame, Match, limits
from rules.core.annotations import read_camera, read_drawing, read_note
from rules.core.errors import BadRecord, BadSetup, IllegalAction, MalformedAction
from rules.core.headers import FORMAT, check_format, find_game, read_setup
from rules.core.tree import Node
from rules.formats.bookmarks import with_comment
from rules.formats.record_lines import (
    Entry,
    Kind,
    SplitRecord,
    error_at,
    plainly_spelt,
    split_record,
)


def read_record(text: str, games: Mapping[str, AnyGame], first_line: int = 1) -> Match:
    """The match at the end of a record's main line. Raises `BadRecord`."""
    if len(text) > limits.FILE_BYTES:
        raise BadRecord(f"the record is past the limit of {limits.FILE_SIZE}")
    record = split_record(text, games, first_line)
    builder = _TreeBuilder(_start(record, games))
    actions = [entry for entry in record.entries if entry.kind is Kind.ACTION]
    if len(actions) > limits.ACTIONS:
        raise error_at(actions[limits.ACTIONS].line, limits.TOO_MANY_ACTIONS)
    for entry in record.entries:
        try:
            builder.add(entry)
        except (MalformedAction, IllegalAction) as error:
            raise error_at(entry.line, error) from None
    return builder.finish()


def _start(record: SplitRecord, games: Mapping[str, AnyGame]) -> Match:
    headers = dict(record.headers)
    try:
        # The format comes first: a later one may have games and keys that this release lacks.
        check_format(headers.pop("format", str(FORMAT)))
        if record.misplaced:
            raise record.misplaced
        if "game" not in headers:
            example = f"game = {next(iter(games))}"
            raise BadSetup(f"a record starts by naming its game, as in '{example}'")
        game = find_game(headers.pop("game"), games)
        return Match(game, read_setup(game, headers))
    except BadSetup as error:
        first_line = min(record.header_lines.values(), default=1)
        raise error_at(record.header_lines.get(error.key or "", first_line), error) from None


class _Bracket(NamedTuple):
    line: int
    step: int  # at which the variation starts
    replaced: Node


class _TreeBuilder:
    def __init__(self, match: Match) -> None:
        self._match = match
        self._brackets: list[_Bracket] = []
        self._notes: defaultdict[Node, list[str]] = defaultdict(list)  # joined once, at the end

    def add(self, entry: Entry) -> None:
        match, node = self._match, self._match._node
        match entry.kind:
            case Kind.ACTION:
                # Not `branch`, which would merge a variation that repeats the action before it.
                match._grow(self._read_action(entry.text))
                match.redo()
            case Kind.MARK:
                self._need_an_action(f"the mark '{entry.text}'")
                if node.annotation.mark:
                    raise MalformedAction("an action takes one mark")
                node.annotation = replace(node.annotation, mark=entry.text)
            case Kind.DRAWING | Kind.CAMERA:
                self._draw(entry)
            case Kind.OPEN:
                self._open(entry.line)
            case Kind.CLOSE:
                self._close()
            case Kind.BOOKMARK if bookmark := with_comment(match.bookmark, entry.text):
                match.set_bookmark(bookmark)
            case _:
                self._notes[node].append(entry.text)

    def finish(self) -> Match:
        if self._brackets:
            raise error_at(self._brackets[-1].line, "this variation’s '(' is never closed")
        for node, lines in self._notes.items():
            node.annotation = replace(node.annotation, note=read_note("\n".join(lines)))
        return self._match

    def _read_action(self, text: str) -> Action:
        try:
            return self._match._read(text)
        except MalformedAction:
            return self._match._read(plainly_spelt(text))

    def _draw(self, entry: Entry) -> None:
        node, game, state = self._match._node, self._match._game, self._match._state
        if entry.kind is Kind.CAMERA:
            node.annotation = replace(node.annotation, camera=read_camera(entry.text, game, state))
            return
        if len(node.annotation.drawings) == limits.DRAWINGS:
            raise MalformedAction(limits.TOO_MANY_DRAWINGS)
        drawing = read_drawing(plainly_spelt(entry.text), game, state)
        node.annotation = replace(node.annotation, drawings=(*node.annotation.drawings, drawing))

    def _open(self, line: int) -> None:
        self._need_an_action("a variation")
        if len(self._brackets) == limits.VARIATION_DEPTH:
            raise MalformedAction(limits.TOO_DEEP)
        self._brackets.append(_Bracket(line, self._match.step - 1, self._match._node))
        self._match.undo()

    def _close(self) -> None:
        if not self._brackets:
            raise MalformedAction("this ')' closes no variation")
        _, step, replaced = self._brackets.pop()
        self._match.go_to(step)
        self._match._select(replaced)
        self._match.redo()

    def _need_an_action(self, what: str) -> None:
        if self._match.step == (self._brackets[-1].step if self._brackets else 0):
            raise MalformedAction(f"{what} must follow an action")
