"""Every example of a command in the README and the docs runs as it is written."""

import os
import re
import shlex
import subprocess
import sys
import zipfile

import pytest

import rules
from rules.lessons.writing.compose import compose
from rules.lessons.writing.first_draft import first_draft
from tests.test_docs import PAGES, ROOT, blocks
from tests.viewer import looking
from tests.viewer.real_window import NO_PAINT, RealWindow

LINES = [
    re.split(r"  +", line)[0]
    for page in PAGES
    for block in re.findall(r"```\w*\n(.*?)```", page.read_text(), re.DOTALL)
    for line in block.splitlines()
]
# A line with a placeholder is a synopsis, which `test_docs` compares with the real flags.
EXAMPLES = [it for it in LINES if it.startswith("oddboard") and not re.search(r"\[|FILE", it)]
SCRIPTS = sorted(
    {
        it
        for page in PAGES
        for it in re.findall(r"scripts/bench [a-z_]+\b[^`\n|]*", page.read_text())
    }
)


@pytest.fixture
def folder(tmp_path):
    """It holds the files that the examples name, made from the docs' own samples."""
    (tmp_path / "docs").symlink_to(ROOT / "docs")
    (tmp_path / "my.game").write_text(blocks("docs/records.md", "text")[0])
    (tmp_path / "corner.game").write_text(blocks("docs/teachers/handouts.md", "text")[0])
    (tmp_path / "cave.map").write_text(blocks("docs/players/maps.md", "text")[0])
    (tmp_path / "my.lesson").write_text(blocks("docs/teachers/lesson-files.md", "lesson")[0])
    (tmp_path / "my.scenario").write_text(blocks("docs/teachers/scenarios.md", "scenario")[0])
    (tmp_path / "greedy.py").write_text(blocks("docs/bots.md", "python")[0])
    (tmp_path / "class.game").write_text(
        annotated := blocks("docs/teachers/run-a-class.md", "text")[0]
    )
    with zipfile.ZipFile(tmp_path / "club.zip", "w") as club:
        club.writestr("01-first.lesson", compose(first_draft(rules.loads(annotated), "A")).text)
    return tmp_path


@pytest.mark.parametrize("example", EXAMPLES)
def test_an_example_runs(display, warm_cache, folder, example):
    arguments = shlex.split(example)[1:]
    is_windowless = {"--list", "--check", "--conditions"} & {*arguments}
    if arguments[0] in ("play", "teach", "demo", "edit") and not is_windowless:
        user = RealWindow(display, arguments, folder, is_watched=False)
        try:
            assert user.see(looking.words) and user.see(looking.notice) == ""
        finally:
            user.close()
        return
    fewer = {"simulate": ["--games", "2"], "clip": ["--fps", "2"]}.get(arguments[0], [])
    unpainted = {NO_PAINT: "1"} if arguments[0] == "shot" else {}  # other tests read the pixels
    done = subprocess.run(
        [sys.executable, "-m", "viewer", *arguments, *fewer],
        cwd=folder,
        env={**os.environ, "PYTHONPATH": str(ROOT), **unpainted},
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout or (folder / arguments[arguments.index("-o") + 1]).stat().st_size


@pytest.mark.parametrize("command", SCRIPTS)
def test_a_benchmark_that_is_named_exists_with_its_flags(command):
    """They run too long for the tests."""
    source = (ROOT / f"scripts/benchmarks/{command.split()[1]}.py").read_text()
    assert [flag for flag in re.findall(r"--[a-z-]+", command) if f'"{flag}"' not in source] == []
