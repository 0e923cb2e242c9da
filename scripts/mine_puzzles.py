"""Find puzzles in computer games, and write each as a draft lesson file.

    python -m scripts.mine_puzzles phasic drafts --within "2 turns" --not-within "1 turn" --thin

A draft is proved, but its words are still to be written.
"""

import argparse
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import rules
from rules import CHANCE, Match, OddboardError
from rules.ai.simulation import Computer, play_out
from rules.core.game import Action, AnyGame
from rules.core.headers import write_setup
from rules.core.view import View
from rules.lessons.attempt import Attempt, Verdict
from rules.lessons.reader import read_lesson
from rules.lessons.search import Search, TooLarge
from rules.lessons.validation import check
from rules.lessons.walkthrough import Walkthrough

_LONGEST_GAME = 400
_MOST_CHOICES, _FEW = 600, 8


@dataclass(frozen=True)
class Site:
    """A position from a game, and the goal to try there."""

    game: str
    headers: str
    seat: int
    goal: str
    lasting: bool
    first: str  # the action to try

    def draft(self, position: str, within: str, solution: str = "") -> str:
        return (
            f"format = 1\ngame = {self.game}\ntitle = Draft\ngrade = easy\n\n"
            f"[setup]\n{self.headers}position = {position}\n\n"
            f"[step]\nseat = {self.seat}\nsay = Draft.\ngoal = {self.goal}\nwithin = {within}\n"
            + "lasting = yes\n" * self.lasting
            + f"solution = {solution or self.first}\n"
        )

    def attempt(self, position: str, within: str) -> Attempt:
        attempt = Walkthrough(read_lesson(self.draft(position, within))).attempt(0)
        assert attempt
        return attempt


def first_turn(attempt: Attempt) -> list[Action]:
    """The actions that force the goal, up to the first reply; none if it cannot be forced."""
    search = Search(attempt)
    while (
        attempt.verdict is Verdict.OPEN
        and attempt.is_learners_turn
        and (way := search.winning_action(attempt))
    ):
        attempt = attempt.after(way)
    return list(attempt.own)


def answers(attempt: Attempt) -> list[Action]:
    """Every first action that forces the goal."""
    search = Search(attempt)
    return [action for action in attempt.choices() if search.is_forced(attempt.after(action))]


def solve(site: Site, position: str, options: argparse.Namespace) -> list[Action]:
    """The first turn of a solution that starts as `site` says, if there is no shorter one."""
    try:
        attempt = site.attempt(position, options.within)
        first = attempt.exercise.task.solution[0].action
        if first not in attempt.choices() or not Search(attempt).is_forced(attempt.after(first)):
            return []
        if options.not_within and first_turn(site.attempt(position, options.not_within)):
            return []
        return first_turn(attempt)
    except (TooLarge, OddboardError):
        return []


def thinned(site: Site, position: str, options: argparse.Namespace) -> str:
    """The position less each item, between commas, that the solution does not need."""
    clauses = [clause.split(", ") for clause in position.split(" / ")]
    for clause in clauses:
        for at in range(len(clause) - 1, 0, -1):
            item = clause.pop(at)
            if not solve(site, " / ".join(map(", ".join, clauses)), options):
                clause.insert(at, item)
    return " / ".join(map(", ".join, clauses))


def written_up(site: Site, position: str, options: argparse.Namespace) -> str | None:
    """A proved draft, unless too many first actions work."""
    solution = " / ".join(map(str, solve(site, position, options)))
    draft = site.draft(position, options.within, solution)
    try:
        firsts = answers(site.attempt(position, options.within))
        solved = check(read_lesson(draft)).solved(0)
    except (TooLarge, OddboardError):
        return None
    if solved is None or len(firsts) > options.most_answers:
        return None
    line = " / ".join(map(str, solved.attempt.line))
    return (
        f"{draft}; first actions that work: {' | '.join(map(str, firsts))}\n; best play: {line}\n"
    )


def sites(match: Match, options: argparse.Namespace) -> Iterator[tuple[Site, str]]:
    """From the game's end backward, each position in which a seat begins to decide."""
    view = View(match, frozenset(View(match).seats))
    game, written = view.game, write_setup(view.game, match._setup, 0)
    kept = ["players", *(option.key for option in game.options)]
    headers = "".join(f"{key} = {written[key]}\n" for key in kept)
    goal, lasting = options.goal, options.lasting
    for step in range(match.length - 1, max(0, match.length - options.last - 1), -1):
        state = view.state_at(step)
        seat = game.to_act(state)
        if seat is not CHANCE and seat is not None and view.actor_at(step) != seat:
            position = game.write_position(state)
            for action in dict.fromkeys([match._line[step].action, *forcing(game, state)]):
                yield Site(game.key, headers, seat, goal, lasting, str(action)), position


def forcing(game: AnyGame, state: Any) -> list[Action]:
    """The few actions that leave the next seat hardly any choice, which a computer may miss."""
    choices = {}
    for action in game.actions(state) if game.count_actions(state) <= _MOST_CHOICES else ():
        after, _ = game.apply_unchecked(state, action)
        if game.to_act(after) not in (CHANCE, game.to_act(state)):
            choices[action] = game.count_actions(after)
    return [it for it in sorted(choices, key=choices.__getitem__)[:3] if choices[it] <= _FEW]


def mine(seed: int, options: argparse.Namespace) -> str | None:
    levels = options.seats.split(",")
    headers = dict(setting.split("=", 1) for setting in options.set)
    match = rules.new_match(options.game, players=len(levels), seed=seed, **headers)
    play_out(match, dict(enumerate(map(Computer, levels), 1)), _LONGEST_GAME)
    for site, position in sites(match, options):
        if solve(site, position, options):
            position = thinned(site, position, options) if options.thin else position
            if draft := written_up(site, position, options):
                return draft
    return None


def parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("game", choices=rules.games())
    parser.add_argument("folder", type=Path, help="where the drafts go")
    parser.add_argument("--goal", default="won", help="a lesson's condition")
    parser.add_argument("--within", default="1 turn")
    parser.add_argument("--not-within", help="an allowance that must not be enough")
    parser.add_argument("--lasting", action="store_true")
    parser.add_argument("--most-answers", type=int, default=2, help="first actions that may work")
    parser.add_argument("--thin", action="store_true", help="drop what a puzzle does not need")
    parser.add_argument(
        "--last", type=int, default=_LONGEST_GAME, help="how far from a game's end to look"
    )
    parser.add_argument("--seats", default="medium,easy")
    parser.add_argument("--set", action="append", default=[], metavar="KEY=VALUE")
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--seed", type=int, default=1, help="of the first game")
    return parser


def main() -> None:
    options = parser().parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    for seed in range(options.seed, options.seed + options.games):
        if draft := mine(seed, options):
            path = options.folder / f"{options.game}-{seed}.lesson"
            path.write_text(draft, "utf-8")
            print(path, flush=True)


if __name__ == "__main__":
    main()
