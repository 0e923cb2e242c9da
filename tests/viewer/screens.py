"""Every screen of the application, and how to bring it up."""

from dataclasses import replace
from functools import partial
from itertools import product
from pathlib import Path

import rules
from rules.ai.levels import LEVELS
from rules.coach.showcases import branch, seated
from rules.core.seating import amend
from rules.formats.files import make_folder
from rules.formats.record_writer import write_position
from rules.lessons.campaign import campaign
from rules.lessons.course import course
from rules.lessons.own_course import OwnCourse
from rules.registry import GAMES
from tests.staged import staged
from tests.viewer import looking
from tests.viewer.hands import Hands
from viewer.modes.analysis.launch import open_analysis
from viewer.modes.campaign.launch import open_campaign, open_scenario
from viewer.modes.demo.screen import open_demo
from viewer.modes.lesson.launch import open_course, open_lesson, open_own_course, open_trainer
from viewer.modes.play.screen import PlayScreen
from viewer.modes.writer.launch import open_lesson_writer
from viewer.modes.writer.storing import SaveDialog
from viewer.storage import paths
from viewer.table.controller import Controller
from viewer.table.note_editor import NoteEditor
from viewer.table.screen import TableScreen
from viewer.table.session import Session

SIZES = (1024, 640), (1280, 720), (1920, 1080), (3440, 1440)
_RECORDS = Path(__file__).parents[2] / "docs" / "games"
_CROWDED = Path(__file__).parent / "crowded"


def show(app, match):
    """Ordinary play, which is not kept. Returns the table."""
    return app.show(Session(match), PlayScreen).table


def still_table(host, table):
    """A screen at which no computer or die acts, and nothing asks before an action."""
    return TableScreen(Controller(host, table))


def settle(app, steps=30):
    for _ in range(steps):
        looking.control(app, None)  # lays the screen out, which frames the camera
        app.shell.update(3 / steps)


def leave_to_computers(app):
    """Take one action as a human, and then give every seat to a computer."""
    session = app.table.session
    while session.match.to_act is rules.CHANCE:
        session.match.play_chance()
    session.play(session.match.actions()[0])
    for seat in session.humans:
        session.assign(seat, "random")


def _library(key, app, game):
    """A library with an unfinished game of each kind, and a win against every level."""
    folder, catalogue = make_folder(paths.games_folder()), app.library.catalogue
    matches = [rules.load(_RECORDS / f"{each}.game") for each in GAMES]
    for each, level in product(GAMES, LEVELS):
        matches.append(rules.loads(f"game = {each}\nplayers = 2\nseat2 = {level}\nresign 2"))
    for number, match in enumerate(matches):
        rules.save(match, path := folder / f"{number}.game")
        catalogue.note(path, match)
    app.show_menu()
    Hands(app).wait()
    app.shell.key(key)


def _no_games(app, game):
    app.show_games()


def _welcome(app, game):
    app.welcome()


def _menu(page, app, game):
    app.show_menu()
    hands = Hands(app)
    hands.use(("game", game))
    if len(counts := GAMES[game].player_counts) > 1:
        hands.use(("players", max(counts)))
    hands.use(("page", page))


def _load(app, game):
    app.play(rules.load(_RECORDS / f"{game}.game"))
    settle(app)


def _table(app, game):
    _load(app, game)
    app.table.session.lift_curtain()


def _over_table(key, app, game):
    _table(app, game)
    app.shell.key(key)


def _coach(app, game):
    app.prefer(replace(app.preferences, coach=True))
    whole = staged(game)
    late = branch(whole, whole.length - 4)
    amend(late, {"seed": "1"})  # or it is random, and dice or cards fall on this screen
    app.play(seated(late, GAMES[game].turn(late._state)))


def _ending(app, game):
    app.play(staged(game))


def _course(app, game):
    app.show_menu()
    open_course(app, game)


def _lesson(app, game):
    open_lesson(app, course(game)[5])


def _own_course(app, game):
    fault = "03-fork.lesson: line 4: 'sya' is no key in a step"
    app.show_menu()
    open_own_course(app, OwnCourse(Path("Club.zip"), "Club", course(game), (fault,)))


def _no_courses(app, game):
    _course(app, game)
    app.shell.key("5")


def _writer(app, game):
    open_lesson_writer(app, rules.loads(write_position(rules.load(_RECORDS / f"{game}.game"))))
    match = app.table.match
    while match.to_act is rules.CHANCE:
        looking.controller(app).roll()
    match.annotate(note="Their last move left something loose. Can you see how to profit from it?")
    first, second = match.actions()[:2]
    for action in first, second:
        looking.controller(app).play(action)
        app.shell.key("page_up")


def _answers(app, game):
    _writer(app, game)
    app.shell.key("ctrl+h")


def _saving_a_lesson(app, game):
    _writer(app, game)
    app.shell.push(SaveDialog(app.shell, app.shell.screens[0].manuscript, print))


def _demo(key, app, game):
    open_demo(app, game)
    app.table.session.look_at(7)
    app.shell.key("right")
    app.shell.key(key)


def _presenter(app, game):
    _demo("f9", app, game)
    app.table.match.annotate(note="A long note, which fills the whole of its page. " * 9)
    app.table.session.look_at(app.table.match.step)


def _review(app, game):
    open_analysis(app, staged(game))
    while looking.controller(app).is_reviewing:
        Hands(app).tick()
    app.shell.key("up")


def _variation(app, game):
    """A running game with a noted variation, a suggestion pointed at, and the pen in hand."""
    match = branch(staged(game), 6)
    open_analysis(app, match)
    board = looking.controller(app)
    for _ in range(3):
        board.roll() if match.to_act is rules.CHANCE else board.play(
            app.table.picker.every_action[0]
        )
    match.annotate(note="The middle is worth more than it looks. " * 4, mark="!?")
    while board.is_reviewing or not board.adviser.opinion.looks:
        Hands(app).tick()
    app.shell.key("ctrl+d")


def _retry(app, game):
    open_analysis(app, rules.load(_CROWDED / "skewer.game"))
    while looking.controller(app).is_reviewing:
        Hands(app).tick()
    app.shell.key("ctrl+r")
    app.shell.key("j")


def _builder(app, game):
    _menu("Decks", app, game)
    Hands(app).use("Edit")


def _campaign(app, game):
    app.show_menu()
    open_campaign(app, game)


def _scenario(app, game):
    open_scenario(app, max(campaign(game), key=lambda it: len(it.text)))


def _editor(app, game):
    app.edit(game, "crossing")


def _position_editor(keys, app, game):
    _table(app, game)
    app.edit_position()
    for key in keys:
        Hands(app).use(key)


def _note(app, game):
    _table(app, game)
    note = "The wall keeps the snake out, but it also shuts in the fish. " * 3 + "\n\nTry c3."
    app.shell.push(NoteEditor(app.shell, "Note", note, "!?", lambda note, mark: None))


_OF_EACH_GAME = {
    "seats": partial(_menu, "Seats"),
    "options": partial(_menu, "Options"),
    "table": _table,
    "rules": partial(_over_table, "f1"),
    "keys": partial(_over_table, "?"),
    "typing": partial(_over_table, "/"),
    "photo": partial(_over_table, "f11"),
    "game-menu": partial(_over_table, "f10"),
    "position": partial(_position_editor, []),
    "coach": _coach,
    "ending": _ending,
    "course": _course,
    "lesson": _lesson,
    "trainer": lambda app, game: open_trainer(app, game),
    "writer": _writer,
    "demo": partial(_demo, "down"),
    "presenter": _presenter,
    "take-over": partial(_demo, "t"),
    "review": _review,
}
_OF_GATHERING = {
    "welcome": _welcome,
    "own-course": _own_course,
    "no-courses": _no_courses,
    "answers": _answers,
    "saving-a-lesson": _saving_a_lesson,
    "cards": partial(_library, "1"),
    "games": partial(_library, "g"),
    "no-games": _no_games,
    "maps": partial(_menu, "Map"),
    "editor": _editor,
    "decks": partial(_menu, "Decks"),
    "builder": _builder,
    "campaign": _campaign,
    "scenario": _scenario,
    "curtain": _load,
    "position-decks": partial(_position_editor, [("page", "Decks")]),
    "position-number": partial(_position_editor, [("page", "Hands"), ("Mana", "=")]),
    "position-players": partial(_position_editor, ["Play"]),
    "note": _note,
    "variation": _variation,
    "retry": _retry,
    "settings": partial(_over_table, "f2"),
    "save": partial(_over_table, "ctrl+s"),
    "sheet": partial(_over_table, "ctrl+p"),
    "load": partial(_over_table, "ctrl+o"),
}
SCREENS = {
    f"{game}-{name}": partial(pose, game=game)
    for game in GAMES
    for name, pose in (_OF_EACH_GAME | (_OF_GATHERING if game == "gathering" else {})).items()
}
