"""From a site to a measured puzzle, with the cheapest reasons to refuse it tried first."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from rules.lessons.attempt import Attempt
from rules.lessons.lesson import GRADES
from rules.lessons.search import Search, TooLarge
from rules.lessons.walkthrough import Walkthrough
from rules.puzzles.puzzle import Measures, Puzzle
from rules.puzzles.wording import bare_lesson, ideas_of
from scripts.puzzles.judge import Judge
from scripts.puzzles.sites import Mine, Moment, Site, Turn, computer_turn, moments

_PROOF, _MEASURING = 4_000, 25_000  # positions. A small proof also answers a learner quickly.
_APART = 5  # turns between two puzzles of one aim from one game
_UNMEASURED = Measures(0, 0, 1, 0, 0, 1, 1, 12)


class Miner:
    def __init__(self, key: str, mine: Mine, found: Iterable[Puzzle]) -> None:
        self.key, self.mine = key, mine
        self.found: list[Puzzle] = []
        self._counts = Counter[object]()
        for puzzle in found:
            self._keep(puzzle, theme_of(puzzle))

    @property
    def is_done(self) -> bool:
        return not any(map(self._wants, self.mine.quotas))

    def play(self, seed: int) -> None:
        """Mine one game. A position gives at most one puzzle."""
        table, last = self.mine.tables[seed % len(self.mine.tables)], dict[str, int]()
        for at, moment in enumerate(moments(self.key, table, seed)):
            for site in self.mine.sites(moment):
                if self._wants(site.aim) and at - last.get(site.aim, -_APART) >= _APART:
                    with suppress(TooLarge):
                        if self._dig(moment, site):
                            last[site.aim] = at
                            break

    def _wants(self, aim: str) -> bool:
        quota = self.mine.quotas[aim]
        return self._counts[aim] < quota.any + quota.hard

    def _dig(self, moment: Moment, site: Site) -> bool:
        puzzle = _draft(moment, site)
        start = _start(puzzle)
        if start.turns_left > 1 and Search(start, _PROOF).is_forced(start._replace(turns_left=1)):
            return False
        prover = Judge(start, _PROOF)
        guesses = [prover.search()] if site.guesses is None else site.guesses
        if not (turn := next(filter(prover.works, guesses), None)):
            return False
        judge = Judge(start, _MEASURING)
        turn = judge.shortened(turn)
        puzzle = replace(puzzle, solution=_written(turn))
        theme, quota = theme_of(puzzle), self.mine.quotas[site.aim]
        is_new = all((it.aim, it.solution) != (site.aim, puzzle.solution) for it in self.found)
        if not is_new or self._counts[site.aim, theme] >= quota.alike:
            return False
        answers, choices = judge.narrowest(turn)
        if answers / choices > quota.answers:
            return False
        puzzle = replace(puzzle, measures=judge.measure(turn, answers, choices))
        if self._counts[site.aim] >= quota.any and puzzle.grade != GRADES[-1]:
            return False
        self._keep(replace(puzzle, defence=_defence(judge, turn)), theme)
        return True

    def _keep(self, puzzle: Puzzle, theme: str) -> None:
        self.found.append(puzzle)
        self._counts.update([puzzle.aim, (puzzle.aim, theme)])


def theme_of(puzzle: Puzzle) -> str:
    start = _start(puzzle)
    end = Judge(start, 1).follow([it.action for it in start.exercise.task.solution])
    assert end
    return ", ".join(idea.name for idea in ideas_of(end))


def _start(puzzle: Puzzle) -> Attempt:
    attempt = Walkthrough(bare_lesson(puzzle)).attempt(0)
    assert attempt
    return attempt


def _draft(moment: Moment, site: Site) -> Puzzle:
    game, state = moment.game, site.state
    headers = {**moment.headers, **site.headers, "position": game.write_position(state)}
    lines = tuple(f"{key} = {value}" for key, value in headers.items())
    seat, anything = game.turn(state), str(next(iter(game.actions(state))))
    return Puzzle(
        game.key, site.aim, site.number, seat, lines, site.chance, anything, "", _UNMEASURED
    )


def _defence(judge: Judge, turn: Turn) -> str:
    """A search finds every defence equally lost, so a computer picks one that looks like a try."""
    end = judge.follow(turn)
    assert end
    is_due = judge.start.exercise.task.turns > 1 and isinstance(end.to_act, int)
    return _written(list(computer_turn(end.exercise.game, end.state, "medium"))) if is_due else ""


def _written(turn: Turn) -> str:
    return " / ".join(map(str, turn))
