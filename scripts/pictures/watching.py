"""The pictures of docs/players/help.md and docs/players/watching.md."""

from dataclasses import replace

from rules.coach.showcases import branch, seated
from rules.core.view import View
from tests.staged import staged
from viewer.app.app import App, headless_app
from viewer.modes.demo.screen import open_demo
from viewer.modes.play.screen import PlayScreen
from viewer.render.quality import Quality
from viewer.table.session import Session


class _Unsaved(App):
    """The coach is switched on here without touching the user's preferences."""

    def coach(self) -> None:
        self._apply(replace(self.preferences, coach=True))


def make(quality: Quality) -> None:
    for name, pose in {"coach": _coach, "demo": _demo}.items():
        app = _Unsaved(headless_app().stage, (1280, 720))
        pose(app)
        for _ in range(30):
            app.shell.ui  # noqa: B018  (laying the screen out frames the camera)
            app.shell.update(0.1)
        app.stage.note_quality(quality)
        app.picture().convert("RGB").save(f"docs/pictures/watch-{name}.webp", quality=80)
        app.shell.clear()


def _coach(app: _Unsaved) -> None:
    """Two twins are forked, and the move about to be played saves neither."""
    whole = staged("gathering")
    match = seated(branch(whole, whole.length - 4), 2)
    app.coach()
    play = app.show(Session(match), PlayScreen).controller
    play.submit(View(match).game.parse("move c7 c6"))
    assert play.held and play.held.verdict.result(timeout=60)


def _demo(app: App) -> None:
    open_demo(app, "coasters")
    assert app.table
    app.table.session.look_at(16)
    app.shell.key("right")
