"""The picture of docs/players/decks.md."""

from scripts.pictures.lessons import save
from viewer.app.app import headless_app
from viewer.render.quality import Quality


def make(quality: Quality) -> None:
    app = headless_app()
    app.show_menu()
    for key in [("game", "gathering"), ("page", "Decks"), ("deck", "serpents"), "Edit"]:
        app.shell.ui.spot(key).click()
        app.shell.focus(None)  # so that the screen is laid out again
    save(app, "decks", quality)
    app.close()
