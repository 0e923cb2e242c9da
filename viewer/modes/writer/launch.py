"""The ways into the lesson writer."""

from functools import partial

from rules.core import Match, View
from rules.core.explorer import Explorer
from rules.core.secrecy import analysts_eyes
from rules.lessons.writing.first_draft import first_draft
from viewer.modes.analysis.copies import as_study, without_secrets
from viewer.modes.writer.screen import show_writer
from viewer.modes.writer.storing import UNTITLED, Manuscript
from viewer.table.host import Host
from viewer.ui.dialog import Question

_EVERY_HAND = "This game is not over, and its lesson’s author sees every card that is in it."
_DEALT_AFRESH = (
    "The game is not over, so this is its position alone, with the hidden cards dealt anew."
)


def open_lesson_writer(host: Host, match: Match) -> None:
    """Write a lesson from a copy of a match, all of whose hands its author may see."""
    tree = Explorer(match.copy())
    if not tree.row.line.is_sequel:  # a variation is a try, unless it goes on past the game's end
        tree.go_to_game(tree.departure)
    draft = first_draft(as_study(tree.match), View(match).title or UNTITLED)
    show_writer(host, Manuscript(host.shell, draft))


def write_from_game(host: Host, match: Match) -> None:
    """The same for a match that may be under way, with hands that are still secret."""
    view = View(match, analysts_eyes(match))
    if not view.game.has_secrets or view.eyes == view.all_eyes:
        open_lesson_writer(host, match)
    elif len(view.humans) == len(view.seats):
        answers = {"Show them": partial(open_lesson_writer, host, match)}
        host.shell.push(Question(host.shell, "Show every hand?", _EVERY_HAND, {**answers}))
    else:
        open_lesson_writer(host, safe := without_secrets(view))
        if safe is not match:
            host.shell.notify(_DEALT_AFRESH)
