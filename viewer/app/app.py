"""The application: which screen is up, and the services that every screen shares.

Each screen is imported when it is first shown, so that a game starts without the others.
"""

import os
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PIL import Image

from rules.core import Match, OddboardError, View
from rules.registry import GAMES
from viewer.app.file_commands import FileCommands
from viewer.capture.exports import Exports
from viewer.modes.play.screen import PlayScreen
from viewer.registry import MANIFESTS
from viewer.render import engine
from viewer.render.image import render_image
from viewer.render.memory import empty_caches, release_memory
from viewer.render.quality import Quality
from viewer.render.stage import Stage
from viewer.storage import paths
from viewer.storage.crash_report import report_crash
from viewer.storage.library.library import Library
from viewer.storage.preferences import Preferences, read_preferences, write_preferences
from viewer.table.events import SeatChanged
from viewer.table.host import Host, S
from viewer.table.screen import TableScreen
from viewer.table.session import Session
from viewer.table.table import Table
from viewer.ui import Key, Shell, Size

if TYPE_CHECKING:
    from viewer.modes.photo.panel import Choices


class App:
    """The application. It opens no window itself, so pictures and tests can run it headless."""

    def __init__(self, stage: Stage, size: Size) -> None:
        self.stage = stage
        keys_everywhere = [
            Key(("alt+enter", "ctrl+shift+f"), "Full screen", self.toggle_full_screen),
            Key(("ctrl+q",), "Quit", self.quit),
        ]
        self.shell = Shell(size, keys_everywhere)
        self.library = Library(self._warn, SeatChanged)
        self.files = FileCommands(self)
        self.has_quit = False
        self._preferences = Preferences()
        self._exports = Exports(self.shell, headless_app)
        self._playing: Session | None = None
        self._last_game: str | None = None
        self._failures: list[Exception] = []

    @property
    def table(self) -> Table | None:
        bottom = self.shell.screens[0] if self.shell.screens else None
        return bottom.table if isinstance(bottom, TableScreen) else None

    @property
    def title(self) -> str:
        return f"Oddboard - {self.table.session.game.title}" if self.table else "Oddboard"

    @property
    def preferences(self) -> Preferences:
        return self._preferences

    def start(self, begin: Callable[["App"], object] | None = None) -> None:
        """Read the preferences, and show what `begin` shows, or else the menu."""
        paths.sweep_drafts(paths.data_folder(), paths.saves_folder(), paths.pictures_folder())
        self.shell.attempt(lambda: self._apply(read_preferences(self._warn)))
        self._apply(self._preferences)
        (begin or App.show_menu)(self)

    def update(self, seconds: float) -> None:
        """Let time pass, and raise any subscriber's error that the bus kept from the match."""
        self.shell.update(seconds)
        self.library.recorder.update(seconds)
        if failures := self._failures:
            self._failures = []
            raise failures[0]

    def recover(self, error: Exception) -> str:
        """After an unexpected error, go back to the menu. Returns what the player was told."""
        news = report_crash(error, self.table.match if self.table else None)
        self.stage.animator.cancel()
        self.library.abandon()
        self._playing = None
        self.show_menu()
        self._warn(news)
        return news

    def quit(self) -> None:
        """Quit, unless the user cancels at a screen with unsaved work."""
        self.shell.leave(partial(self._exports.leave, self.quit_now))

    def quit_now(self) -> None:
        self.has_quit = True

    def close(self) -> None:
        self._put_away()
        self._exports.close()
        self.shell.clear()

    # Screens

    def show_menu(self) -> None:
        from viewer.app.menu import Menu

        chosen = self.table.match.game if self.table else None
        self._put_away()
        self.shell.clear()
        self.shell.push(Menu(self, [GAMES[key] for key in MANIFESTS], self.library, chosen))

    def show_games(self) -> None:
        """Open the Games page over the menu, to which it leads back."""
        from viewer.app.games_page import GamesPage
        from viewer.app.menu import Menu
        from viewer.app.thumbnails import Thumbnails

        if not (self.shell.screens and isinstance(self.shell.screens[-1], Menu)):
            self.show_menu()
        self.shell.push(GamesPage(self, self.library, Thumbnails(headless_app)))

    def welcome(self) -> None:
        self.show_menu()
        if not paths.is_file(paths.autosave_file()) and not os.path.isdir(paths.games_folder()):
            from viewer.modes.lesson.launch import offer_first_lesson

            offer_first_lesson(self)

    def edit(self, game: str, source: str | None) -> None:
        """Open a game's editor over the menu, to which it leads back."""
        from viewer.app.menu import Menu

        self.show_menu()
        menu = self.shell.screens[0]
        assert isinstance(menu, Menu)
        self.shell.attempt(partial(menu.edit, game, source))

    def show(self, session: Session, screen: Callable[[Host, Table], S]) -> S:
        match = session.match
        if match.game not in MANIFESTS:
            raise OddboardError(f"{GAMES[match.game].title} has rules, but no table yet")
        self._put_away()
        if self.shell.screens:
            self.shell.clear()
            if self._last_game not in (None, match.game):
                empty_caches()  # another game's pictures would only take up room
            release_memory()
        self._last_game = match.game
        match.bus.report_errors_to(lambda error: self._failures.append(error))
        manifest = MANIFESTS[match.game]
        scene = manifest.scene()(self.stage)
        diagram = manifest.diagram and manifest.diagram()
        shown = screen(self, Table(session, scene, manifest.panels()(scene), diagram))
        self.shell.push(shown)
        return shown

    def keep(self, session: Session, screen: Callable[[Host, Table], S]) -> S:
        shown, self._playing = self.show(session, screen), session
        self.library.recorder.follow(session)
        return shown

    def play(self, match: Match) -> None:
        self._put_away()
        if match.bookmark.is_study:
            from viewer.modes.analysis.launch import open_analysis

            open_analysis(self, match)
        else:
            self.keep(Session.resume(match), self._screen_for(match))

    def _screen_for(self, match: Match) -> Callable[[Host, Table], PlayScreen]:
        if View(match).title:  # every scenario has one, and few other games do
            from viewer.modes.campaign.launch import find_run
            from viewer.modes.campaign.screen import ScenarioScreen

            if run := find_run(self, match):
                return partial(ScenarioScreen, run=run)
        return PlayScreen

    def _put_away(self) -> None:
        session, self._playing = self._playing, None
        if session:
            session.return_to_play()
            if session.is_replay and not self.library.recorder.has_changed(session.match):
                self.library.recorder.leave()  # it was only looked at, so it is none to continue
            else:
                self.library.put_away(session.match)

    def edit_position(self) -> None:
        from viewer.modes.setup.launch import open_editor

        if table := self.table:
            self.shell.leave(partial(open_editor, self, table.match, table.session.eyes))

    def show_photo_mode(self) -> None:
        from viewer.modes.photo.screen import PhotoScreen

        if isinstance(screen := self.shell.screens[-1], TableScreen):
            self.shell.push(PhotoScreen(screen, self._exports, self._photo_choices))

    @cached_property
    def _photo_choices(self) -> "Choices":
        """They last from one picture to the next."""
        from viewer.modes.photo.panel import Choices

        return Choices("photo" if self.stage.engine.output.get_gsg().is_hardware() else "draft")

    def show_rules(self, game: str) -> None:
        from viewer.app.rules_page import RulesPage

        self.shell.push(RulesPage(self.shell, GAMES[game]))

    def show_keys(self) -> None:
        from viewer.app.keys_page import KeysPage

        self.shell.push(KeysPage(self.shell, self.shell.screens[-1]))

    def show_settings(self) -> None:
        from viewer.app.settings_page import SettingsPage

        self.shell.push(SettingsPage(self))

    # Files

    def ask_to_save(self) -> None:
        if table := self.table:
            self.files.ask_to_save(table.match)

    def ask_to_print(self, is_sheet: bool) -> None:
        from viewer.app.print_dialogs import ask_to_print

        if table := self.table:
            ask_to_print(self.shell, self._exports, table.session.view, is_sheet)

    def ask_to_load(self) -> None:
        self.files.ask_to_load()

    def open_file(self, path: Path) -> None:
        """Open whatever Load would. If it cannot be opened, the menu says why."""
        self.show_menu()
        self.shell.attempt(partial(self.files.load, path))

    def picture(self) -> Image.Image:
        """A picture of the screen, without notices or hover highlights."""
        return render_image(self.stage, self.shell.lay_out(self.shell.blank()))

    def take_screenshot(self) -> None:
        self._exports.save_screen(self.picture(), self.table)

    # Preferences and trouble

    def prefer(self, preferences: Preferences) -> None:
        self._apply(preferences)
        write_preferences(preferences)

    def toggle_full_screen(self) -> None:
        self.prefer(replace(self._preferences, full_screen=not self._preferences.full_screen))

    def _apply(self, preferences: Preferences) -> None:
        self._preferences = preferences
        self.stage.speaker.switch(preferences.sound)
        self.stage.prefer(Quality.or_auto(preferences.graphics), self._warn)
        self.shell.set_look(preferences.scale, preferences.theme == "light")

    def _warn(self, text: str) -> None:
        self.shell.notify(text, is_trouble=True)


def headless_app() -> App:
    return App(Stage(engine.headless()), (1280, 720))
