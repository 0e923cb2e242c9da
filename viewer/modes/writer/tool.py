"""The command that opens the lesson writer. It is apart, so that a game starts without that."""

from rules.core import Match
from viewer.table.host import Host
from viewer.table.tools import MORE, Tool
from viewer.ui import Key, icons


def write_lesson_tool(host: Host, match: Match) -> Tool:
    def write() -> None:
        from viewer.modes.writer.launch import write_from_game

        write_from_game(host, match)

    return Tool("Write a lesson", icons.CAP, Key((), "", write), MORE)
