"""Saving the original game before play from an earlier step replaces its ending."""

import rules
from rules.core import BadFile, Match, View
from rules.core.chance import stable_hash
from rules.formats.files import make_folder
from viewer.storage import paths
from viewer.ui import Shell


def keep_original(shell: Shell, match: Match, steps: int) -> None:
    """Save the whole game, named by its content, so that repeats make only one file."""
    digest = stable_hash(rules.dumps(match, steps)) % 16**8
    name = f"{View(match).game.title} original {digest:08x}.game"
    try:
        path = make_folder(paths.saves_folder()) / name
        if not paths.is_file(path):
            rules.save(match, path, steps)
        shell.notify(f"The original game is kept with your saves, as “{name}”.")
    except BadFile as error:
        shell.notify(f"the original game could not be kept: {error}", is_trouble=True)
