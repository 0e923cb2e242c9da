"""A study from start to finish in the real window, with all input from xdotool."""

import pytest

from tests.viewer import looking
from tests.viewer.modes.analysis.boards import new_action
from tests.viewer.modes.setup import composer
from viewer.storage.preferences import Preferences, write_preferences

NOTE = "Keep this idea"


# Each part is tested for every game with no window. These two have dice and hidden cards.
@pytest.mark.parametrize("game", ["coasters", "gathering"])
def test_a_position_a_branch_a_note_and_an_arrow_are_found_after_quitting(window, game):
    write_preferences(Preferences(animation="off", graphics="draft"))
    start, end = (square for *_, square in composer.SMALL_POSITIONS[game][:2])
    user = window(
        "play", game, "--seats", "human,human", *["--set", "map=room"] * (game == "gathering")
    )
    user.key("ctrl+e")
    user.wait()
    composer.set_up_a_small_position(user, game)
    position = user.see(composer.position)
    user.use("Analyse")
    user.key("l")  # the computer would only slow the test
    if user.see(looking.control, "Choose"):
        user.key("space")
    fork = user.see(looking.step)
    for _ in range(2):
        while user.see(looking.step) > fork:
            user.key("left")
        user.play(branch := user.see(new_action))
    while user.see(looking.step) > fork + 1:
        user.key("left")
    user.use("Note and mark")
    user.type(NOTE)
    user.use("Done")
    user.use("Pen")
    user.use(("pen", "green"))
    composer.drag(user, start, end)
    user.xdotool("key", "ctrl+q")
    assert user.process.wait(60) == 0

    user = window()
    user.use("Continue")
    user.use(user.see(variation_row))
    while user.see(looking.step) > fork + 1:
        user.key("left")
    user.wait()
    assert NOTE in user.see(looking.words)
    assert user.see(what_is_kept) == (position, branch, 1, [(start, end)], "green")


def variation_row(app):
    rows = looking.controller(app).tree.outline.rows
    return "turn", next(index for index, row in enumerate(rows) if row.line.depth)


def what_is_kept(app):
    match, view = app.table.match, app.table.session.view
    drawn = [tuple(map(str, it.squares)) for it in app.table.context.drawings]
    action, others = str(view.action_at(match.step)), view.variations_at(match.step)
    return match._setup.position, action, others, drawn, match.annotation.drawings[0].colour
