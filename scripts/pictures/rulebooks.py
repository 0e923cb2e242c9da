"""Each game's page of rules, its figures, and the sheet that the docs show."""

from pathlib import Path

import rules
from rules.core import View
from rules.registry import MANIFESTS
from viewer.printing.figures import figure_files
from viewer.printing.files import write_sheet
from viewer.render.quality import Quality

_FOLDER = Path("docs/games")


def make(quality: Quality) -> None:
    (_FOLDER / "figures").mkdir(exist_ok=True)
    for old in _FOLDER.glob("figures/*.svg"):
        old.unlink()
    for key, manifest in MANIFESTS.items():
        rulebook = manifest.rulebook.read_text("utf-8")
        (_FOLDER / f"{key}.md").write_text(rulebook, "utf-8")
        for link, data in figure_files(rulebook).items():
            (_FOLDER / link).write_bytes(data)
    how_to = Path("docs/teachers/handouts.md").read_text("utf-8")
    record = how_to.partition("```text\n")[2].partition("```")[0]
    write_sheet(Path("docs/pictures/sheet.svg"), View(rules.loads(record)))
