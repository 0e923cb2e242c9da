"""What the lists show of a game, and the job that replays files to find it."""

import time
from pathlib import Path
from typing import NamedTuple

from rules.ai.levels import LEVELS
from rules.core import Match, OddboardError, Seat, View
from rules.core.text import capital, printable
from rules.core.you import addressed
from viewer.storage.library.game_file import read_game

WON, LOST, DRAWN = SCORES = "won", "lost", "drawn"


class Summary(NamedTuple):
    """Every field is a plain value, so that the index can hold it as a row."""

    game: str
    title: str
    players: str
    date: str
    length: int
    is_over: bool
    status: str  # who has won, or who is to play
    reason: str  # why the game ended
    level: str  # the strongest computer that a lone human faced from the opening, if any
    score: str  # for that human: one of `SCORES`, or empty


def summarise(match: Match) -> Summary:
    view, outcome, to_act = View(match), match.outcome, match.to_act
    kinds = {seat: view.player(seat).kind for seat in view.seats}
    humans = view.humans
    levels = [level for level in LEVELS if level in kinds.values()]
    level = levels[-1] if levels and len(humans) == 1 and not view.has_custom_position else ""

    name = View(match, you=view.lone_human).name

    def player(seat: Seat) -> str:
        return addressed(name(seat)) + ("" if seat in humans else f" ({kinds[seat]})")

    status, score = f"{name(to_act)} to play" if isinstance(to_act, int) else "", ""
    if match.bookmark.is_study:
        status, outcome = "On the analysis board", None
    if outcome:
        status = outcome.headline(name)
        if level:
            score = WON if humans[0] in outcome.winners else LOST if outcome.winners else DRAWN
    return Summary(
        game=match.game,
        title=view.title,
        players=(" v " if len(kinds) == 2 else ", ").join(map(player, kinds)),
        date=view.date,
        length=match.step,
        is_over=outcome is not None,
        status=addressed(status),
        reason=capital(outcome.reason) if outcome else "",
        level=level,
        score=score,
    )


def summarise_files(files: list[str], seconds: float) -> list[Summary | str]:
    """Runs in a worker, for about `seconds`. A file that cannot be read gives the cause."""
    deadline, found = time.monotonic() + seconds, list[Summary | str]()
    for file in files:
        try:
            found.append(summarise(read_game(Path(file))))
        except OddboardError as error:
            found.append(str(error).rpartition(f"{printable(file)}: ")[2])
        except Exception as error:  # even a fault of ours must cost no other file
            found.append(f"reading it failed with {error!r}")
        if time.monotonic() > deadline:
            break
    return found
