"""What can be done on the analysis board, each as a tool for the menu, the cards and the keys."""

from collections.abc import Callable
from functools import partial

from rules.core.events import LineChanged
from viewer.modes.analysis import signs
from viewer.modes.analysis.controller import AnalysisController
from viewer.modes.analysis.copies import as_study, to_play_on
from viewer.modes.analysis.retry.screen import open_retry
from viewer.table.notes import edit_note
from viewer.table.tools import MORE, Tool
from viewer.ui import Key, icons, key_label
from viewer.ui.dialog import Question

_STUDY = (
    "The game stays as it was played. This opens a copy of it, with all its notes and variations, "
    "in which this is the main line."
)


class Commands:
    def __init__(self, board: AnalysisController, reopen: Callable[..., None]) -> None:
        """`reopen(match, step, findings)` brings the board up again."""
        self._board = board
        self._host = board.host
        self._tree = board.tree
        self._reopen = reopen

    @property
    def play_from_here(self) -> Tool:
        command = None if self._board.match.outcome else self._play
        return Tool("Play from here", icons.PLAY, Key(("enter",), "Play from here", command))

    @property
    def note(self) -> Tool:
        command = partial(edit_note, self._host.shell, self._board.match)
        return Tool("Note and mark", icons.NOTE, Key((";",), "Write a note, or a mark", command))

    @property
    def of_the_tree(self) -> list[Tool]:
        board, tree = self._board, self._tree
        may_copy = tree.is_in_variation and not board.session.keeps_secrets
        promote = tree.promote if tree.can_promote else self._ask_to_copy if may_copy else None
        delete = self._delete if tree.can_delete else None
        back = board.back_to_game if tree.is_in_variation else None
        return [
            Tool("Promote", icons.UP, Key(("p",), "Promote the variation", promote)),
            Tool("Delete from here", icons.BIN, Key(("delete",), "Delete from this turn", delete)),
            Tool("Back to the game", signs.RETURN, Key(("g",), "Back to the game", back)),
        ]

    @property
    def restore(self) -> Tool:
        command = self._tree.restore if self._tree.can_restore else None
        return Tool("Undo delete", icons.UNDO, Key(("ctrl+z",), "Undo a deletion", command))

    @property
    def always_ask(self) -> Tool:
        rolls = self._board.rolls
        key = Key((), "", rolls.flip_asking)
        return Tool("Choose rolls and deals", signs.DIE, key, is_on=rolls.always_asks)

    @property
    def computer(self) -> Tool:
        key = Key(("l",), "The computer, on or off", self._board.adviser.flip)
        return Tool("Computer", signs.POWER, key, MORE, self._board.adviser.is_on)

    @property
    def review(self) -> Tool:
        findings, length = self._board.findings, self._tree.game_length
        is_due = length > (findings.length if findings and not findings.review.has_failed else 0)
        key = Key((), "Review the main line", self._board.review if is_due else None)
        return Tool("Review the line", icons.GRAPH, key, MORE)

    @property
    def retry(self) -> Tool:
        board, command = self._board, None
        if (findings := board.findings) and findings.to_retry:
            back = partial(self._reopen, board.match, self._tree.departure, findings)
            command = partial(open_retry, self._host, findings, back, board.adviser.mistake)
        label = "Retry my mistakes" if board.session.humans else "Retry the mistakes"
        return Tool(label, icons.REPLAY, Key(("ctrl+r",), label, command), MORE)

    @property
    def keep_review(self) -> Tool:
        review = self._board.findings and self._board.findings.review
        has_any = review and (review.mistakes or review.luck) and not review.is_busy
        words = "Write the review into the game, as marks, notes and variations"
        return Tool(
            "Keep the review", icons.SAVE, Key((), words, self._keep if has_any else None), MORE
        )

    def _keep(self) -> None:
        assert self._board.findings
        self._board.findings.write_into(self._tree)
        self._host.shell.notify("The review is now part of the game’s record.")

    def _delete(self) -> None:
        self._tree.delete()
        self._host.shell.notify(f"It is deleted. {key_label('ctrl+z')} brings it back.")

    def _ask_to_copy(self) -> None:
        def copy() -> None:
            study = as_study(self._board.match)
            self._reopen(study, study.step, None)
            study.bus.publish(LineChanged())  # so that the library keeps it

        shell = self._host.shell
        shell.push(Question(shell, "Make this the main line?", _STUDY, {"Open a copy": copy}))

    def _play(self) -> None:
        """A lone human keeps their seat. Anyone else takes the one on turn."""
        session, match = self._board.session, self._board.match
        state, humans = session.view.state, session.humans
        is_seated = len(humans) == 1 and not session.game.is_out(state, humans[0])
        seat = humans[0] if is_seated else session.game.turn(state)
        self._host.play(to_play_on(session.view, seat))
        self._host.shell.notify(
            f"You play {match.name(seat)}. The icon on a seat changes who does."
        )
