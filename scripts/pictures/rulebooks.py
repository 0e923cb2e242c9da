"""Each game's page of rules, and its figures."""

from pathlib import Path

from rules.registry import MANIFESTS
from viewer.printing.figures import figure_files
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
