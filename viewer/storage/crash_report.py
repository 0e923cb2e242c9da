"""An error that nobody foresaw: save the game, write a report, and say where both are."""

import platform
import traceback
from datetime import datetime

import rules
from rules.core import Match, OddboardError
from rules.formats.files import make_folder, write_atomically
from viewer.storage import paths


def installed_version() -> str:
    from importlib import metadata  # slow to import, and seldom wanted

    return metadata.version("oddboard")


def report_crash(error: Exception, match: Match | None = None) -> str:
    """Saves the whole match. Returns what to tell the player."""
    stamp, news = f"{datetime.now():%Y-%m-%d %H.%M.%S}", ["Oddboard met an unexpected error."]
    about = f"Oddboard {installed_version()}, Python {platform.python_version()}"
    text = "\n".join([about, platform.platform(), "", "".join(traceback.format_exception(error))])
    try:
        if match:
            save = paths.unused_path(make_folder(paths.saves_folder()) / f"Rescued {stamp}.game")
            rules.save(match, save, whole=True)
            news.append(f"The game is saved as {save}.")
        report = paths.unused_path(make_folder(paths.reports_folder()) / f"{stamp}.txt")
        write_atomically(report, text.encode(errors="replace"))
        news.append(f"A report is in {report}.")
    except OddboardError as trouble:
        news.append(f"It was {error!r}, and then: {trouble}.")
    return " ".join(news)
