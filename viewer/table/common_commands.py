"""The tools and keys that several modes offer alike."""

from functools import partial

from rules.core import Match
from viewer.table import sharing
from viewer.table.host import Host
from viewer.table.session import Session
from viewer.table.tools import MORE, Tool
from viewer.ui import Key, icons


def saving_tools(host: Host, match: Match) -> list[Tool]:
    shell = host.shell
    game = Key(("ctrl+c",), "Copy the game", partial(sharing.copy_game, shell, match))
    copy_position = partial(sharing.copy_position, shell, match)
    position = Key(("ctrl+shift+c",), "Copy the position", copy_position)
    edit = Key(("ctrl+e",), "Edit a copy of the position", host.edit_position)
    sheet = Key(("ctrl+p",), "Save a sheet to print", partial(host.ask_to_print, True))
    diagram = Key(("ctrl+shift+p",), "Save a diagram", partial(host.ask_to_print, False))
    return [
        Tool("Save a sheet", icons.FILE, sheet, MORE),
        Tool("Save a diagram", icons.BOARD, diagram, MORE),
        Tool("Save", icons.SAVE, Key(("ctrl+s",), "Save", host.ask_to_save)),
        Tool("Copy the game", icons.COPY, game),
        Tool("Copy position", icons.COPY, position),
        Tool("Edit position", icons.PENCIL, edit),
    ]


def general_tools(host: Host, match: Match) -> list[Tool]:
    """The rules, the keys, pictures and the settings, which every table has."""
    rules = Key(("f1",), "The rules", partial(host.show_rules, match.game))
    screenshot = Key(("f12", "ctrl+i"), "Take a screenshot", host.take_screenshot)
    return [
        Tool("Rules", icons.BOOK, rules, MORE),
        Tool("Keys", icons.KEYBOARD, Key(("?",), "This list", host.show_keys), MORE),
        Tool("Screenshot", icons.CAMERA, screenshot, MORE),
        Tool("Photo mode", icons.FILM, photo_key(host), MORE),
        Tool("Settings", icons.SLIDERS, Key(("f2",), "Settings", host.show_settings), MORE),
    ]


def photo_key(host: Host) -> Key:
    return Key(("f11", "ctrl+shift+i"), "Photo mode", host.show_photo_mode)


def looking_back_keys(session: Session) -> list[Key]:
    match, ends = session.match, {"home": 0, "end": session.latest}
    return [
        Key(("page_up",), "Look a step back", partial(session.look_at, match.step - 1)),
        Key(("page_down",), "Look a step on", match.redo if session.is_looking_back else None),
        *Key.family(ends, "The first or last step", session.look_at),
    ]
