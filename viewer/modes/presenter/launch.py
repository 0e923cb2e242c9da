"""The ways into the presenter."""

from functools import partial

from rules.core import Match
from rules.core.explorer import Explorer, copy_with_bookmark
from viewer.table.host import Host
from viewer.table.tools import MORE, Tool
from viewer.ui import Command, Icon, Key

_SCREEN: Icon = (
    ((2, 4), (22, 4)),
    ((4, 4), (4, 15), (20, 15), (20, 4)),
    ((12, 15), (12, 18)),
    ((8, 22), (12, 18), (16, 22)),
)


def present_tool(host: Host, match: Match, back: Command) -> Tool:
    key = Key(("f9",), "Present on a projector", partial(present, host, match, back))
    return Tool("Present", _SCREEN, key, MORE)


def present(host: Host, match: Match, back: Command) -> None:
    """Present a copy from the position shown or, if that is the game's last, from its start."""
    from viewer.modes.demo.session import StorySession  # a game starts without these
    from viewer.modes.presenter.screen import PresenterScreen

    copy = copy_with_bookmark(match)
    tree = Explorer(copy)
    if not tree.is_in_variation and copy.step == tree.game_length:
        tree.go_to_game(0)
    host.show(StorySession(copy), partial(PresenterScreen, back=back))
