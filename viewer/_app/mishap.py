"""An error that nobody foresaw: save the game, write a report, and say where both are."""

import platform
import traceback
from datetime import datetime
from importlib import metadata

import rules
from rules import OddboardError
from rules._core.files import make_folder, write_atomically
from viewer._store import storage
from viewer._table.sitting import Sitting


def report_mishap(error: Exception, sitting: Sitting | None) -> str:
    """Returns what to tell the player."""
    stamp, news = f"{datetime.now():%Y-%m-%d %H.%M.%S}", ["Oddboard met an unexpected error."]
    about = f"Oddboard {metadata.version('oddboard')}, Python {platform.python_version()}"
    text = "\n".join([about, platform.platform(), "", "".join(traceback.format_exception(error))])
    try:
        if sitting:
            save = storage.unused_path(
                make_folder(storage.saves_folder()) / f"Rescued {stamp}.game"
            )
            rules.save(sitting.match, save, sitting.played)
            news.append(f"The game is saved as {save}.")
        report = storage.unused_path(make_folder(storage.reports_folder()) / f"{stamp}.txt")
        write_atomically(report, text.encode(errors="replace"))
        news.append(f"A report is in {report}.")
    except OddboardError as trouble:
        news.append(f"It was {error!r}, and then: {trouble}.")
    return " ".join(news)
