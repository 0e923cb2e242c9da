"""Whatever two windows do on one home, and whenever they die, no human action is lost."""

import random

import pytest

import rules
from rules import CHANCE
from tests.viewer.libraries import kept_files
from viewer.app.app import App
from viewer.render.stage import Stage
from viewer.storage import paths

DEEDS = {"play": 10, "undo": 3, "open": 3, "load": 1, "save": 1, "new": 1, "menu": 1, "close": 2}


def line_of(match):
    return match._setup.seed, *(str(node.action) for node in match._line[: match.step])


def lines_in(path):
    match = rules.load(path)
    waiting = [(match._root, (match._setup.seed,))]
    while waiting:
        node, line = waiting.pop()
        yield line
        waiting += [(child, (*line, str(child.action))) for child in node.children]


class User:
    def __init__(self, engine, rng, played, saves):
        self.app, self.rng = App(Stage(engine), (1280, 720)), rng
        self.played, self.saves = played, saves

    def new(self):
        game = self.rng.choice(["phasic", "coasters"])
        self.app.play(rules.new_match(game, players=2, seed=self.rng.getrandbits(29)))

    def play(self):
        if self.app.table is None:
            self.open()
        match = self.app.table.match
        while match.to_act is CHANCE:
            match.play_chance()
        if actions := match.actions():
            self.app.table.session.play(self.rng.choice(actions))
            self.played.add(line_of(match))

    def undo(self):
        self.app.shell.key("ctrl+z")

    def open(self):
        """Mostly the newest game, so that the windows meet in it."""
        library = self.app.library
        library.catalogue.refresh()
        if entries := library.catalogue.entries:
            self.app.play(library.open(self.rng.choice([*entries[:1] * 9, *entries])))
        else:
            self.new()

    def load(self):
        if files := [*self.saves, *kept_files()]:
            self.app.files.load(self.rng.choice(files))

    def save(self):
        if self.app.table:
            paths.saves_folder().mkdir(parents=True, exist_ok=True)
            self.app.files.save(
                self.app.table.match, path := paths.saves_folder() / f"{len(self.saves)}.game"
            )
            self.saves[path] = path.read_bytes()

    def menu(self):
        self.app.show_menu()
        self.app.shell.key("c")

    def close(self):
        """Quit, or be killed."""
        self.app.close() if self.rng.random() < 0.5 else self.app.shell.clear()
        assert self.app._failures == []
        App.__init__(self.app, self.app.stage, (1280, 720))


@pytest.mark.parametrize("seed", range(2))
def test_every_human_action_is_on_disk_at_the_end(app, seed):
    rng, played, saves = random.Random(seed), set(), {}
    users = [User(app.stage.engine, rng, played, saves) for _ in range(2)]
    for user in users:
        user.app.start()
    for deed in rng.choices(list(DEEDS), list(DEEDS.values()), k=90):
        user = rng.choice(users)
        getattr(user, deed)()
        if not user.app.shell.screens:
            user.app.start()
    for user in users:
        user.app.shell.clear()
    assert len(played) > 15
    assert played - {line for path in kept_files() for line in lines_in(path)} == set()
    assert {path: path.read_bytes() for path in saves} == saves
