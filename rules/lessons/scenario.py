"""The `.scenario` format: a lesson's head and one `[setup]`, played out against computers."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import partial

from rules.ai.levels import LEVELS
from rules.core import HUMAN, AnyGame, BadSetup, Match, Seat, View
from rules.core.headers import check_format, find_game
from rules.core.seating import amend
from rules.core.text import series
from rules.formats.record_reader import read_record
from rules.lessons.reader import FORMAT, MOST_CHARACTERS, errors_in, read_setup
from rules.lessons.sections import SETUP, BadLesson, Section, error_at, errors_at, split
from rules.registry import GAMES

_HEAD_KEYS = ("format", "game", "title", "say", "hint", "done")


class Result(Enum):
    WON = auto()
    LOST = auto()  # or drawn: only a win counts


@dataclass(frozen=True)
class Scenario:
    key: str
    game: AnyGame
    title: str
    text: str
    hint: str
    praise: str
    setup: str  # a record
    seat: Seat  # the player's

    def new_match(self) -> Match:
        """A fresh try. Unless the set-up has a seed, the dice and the cards fall anew."""
        match = read_record(self.setup, GAMES)
        amend(match, {"title": self.title})
        return match

    def result(self, match: Match) -> Result | None:
        """None while the player is still fighting."""
        if match.outcome:
            return Result.WON if self.seat in match.outcome.winners else Result.LOST
        return Result.LOST if self.game.is_out(View(match).state, self.seat) else None

    def is_played_in(self, match: Match) -> bool:
        """Whether a match, perhaps saved long ago, is a try at this scenario as it now stands."""
        if (match.game, View(match).title) != (self.game.key, self.title):
            return False
        tried, fresh = match._setup, self.new_match()._setup
        is_seated_alike = all(tried.player(it) == fresh.player(it) for it in View(match).seats)
        others = replace(tried, seed=fresh.seed, date=fresh.date, seated=fresh.seated)
        return is_seated_alike and others == fresh


def read_scenario(text: str, key: str = "scenario", source: str = "") -> Scenario:
    """Raises `BadLesson`."""
    with errors_in(source):
        if len(text) > MOST_CHARACTERS:
            raise BadLesson(f"the scenario is past the limit of {MOST_CHARACTERS:,} characters")
        head, *sections = split(text, "scenario")
        head.read("format", partial(check_format, latest=FORMAT), None)
        head.allow(_HEAD_KEYS)
        game = head.required("game").read(partial(find_game, games=GAMES))
        title, words = head.required("title").value, head.required("say").value
        section = _only_setup(sections)
        setup = read_setup(section, game)
        with errors_at(section.line):
            seat = _find_player(read_record(setup, GAMES))
        hint, praise = head.read("hint", str, ""), head.read("done", str, "")
        scenario = Scenario(key, game, title, words, hint, praise, setup, seat)
        if scenario.result(scenario.new_match()):
            raise error_at(section.line, "the game is over for the player before it begins")
        return scenario


def _only_setup(sections: list[Section]) -> Section:
    if not sections:
        raise error_at(1, f"the scenario needs a [{SETUP}]")
    for index, section in enumerate(sections):
        if index or section.name != SETUP:
            raise error_at(section.line, f"a scenario has one [{SETUP}], and no other section")
    return sections[0]


def _find_player(match: Match) -> Seat:
    view = View(match)
    kinds, humans = {view.player(seat).kind for seat in view.seats}, view.humans
    if len(humans) != 1 or not kinds <= {HUMAN, *LEVELS}:
        raise BadSetup(
            "one seat is the player’s, and each other needs a line such as 'seat2 = easy', "
            f"with {series(LEVELS, 'or')}"
        )
    return humans[0]
