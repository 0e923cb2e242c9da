"""Short ways to set a table and look at it."""

import rules
from rules.core.notation import Words
from rules.games.coasters.actions import read_pyramid
from rules.games.coasters.board import SQUARE_NAMES
from rules.games.coasters.game import Coasters

GAME = Coasters()
square = SQUARE_NAMES.index


def piece(name):
    return read_pyramid(Words(name))


def table(position="", actions="", **headers):
    match = rules.new_match("coasters", position=position, **headers)
    for action in filter(None, actions.split(",")):
        match.play(action)
    return match


def legal(match, beginning=""):
    return {text for text in map(str, match.actions()) if text.startswith(beginning)}


def targets(match, origin):
    return {text[-2:] for text in legal(match, f"move {origin}")}


def pieces(match):
    return {SQUARE_NAMES[at]: str(pyramid) for at, pyramid in match._state.standing().items()}
