"""The scripts that set Oddboard up, and that tell a desktop about it."""

import re
import runpy
import shutil
import subprocess
import sys
import sysconfig
import tomllib

import pytest

from tests.test_docs import ROOT


def verdict(monkeypatch, minor, platform="win-amd64"):
    with monkeypatch.context() as patch:
        patch.setattr(sysconfig, "get_platform", lambda: platform)
        patch.setattr(sys, "version_info", (3, minor, 0))
        try:
            runpy.run_path(str(ROOT / "scripts/_suits.py"))
        except SystemExit as refusal:
            return refusal.code
    return None


def test_the_scripts_the_package_and_the_readme_agree_on_the_pythons(monkeypatch):
    first, *_, last = (minor for minor in range(8, 20) if verdict(monkeypatch, minor) is None)
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    assert project["requires-python"] == f">=3.{first},<3.{last + 1}"
    assert f"Python 3.{first} to 3.{last}" in (ROOT / "README.md").read_text()
    assert re.fullmatch(r".*3\.11 to 3\.14.*this is 3\.15", verdict(monkeypatch, 15))
    assert "Windows on Arm" in verdict(monkeypatch, 13, "win-arm64")


@pytest.mark.parametrize("has_another", [True, False])
def test_an_unsuitable_python_is_passed_over_or_named(tmp_path, has_another):
    pretend = "import runpy, sys; sys.version_info = (3, 15); runpy.run_path(sys.argv[1])"
    (tmp_path / "python3").write_text(f"#!/bin/sh\nexec '{sys.executable}' -c '{pretend}' \"$@\"")
    (tmp_path / "python3").chmod(0o755)
    (tmp_path / "dirname").symlink_to(shutil.which("dirname"))
    if has_another:
        (tmp_path / "python3.12").symlink_to(sys.executable)
    command = [shutil.which("bash"), "-c", "source scripts/_setup; find_python; echo $python"]
    done = subprocess.run(command, cwd=ROOT, env={"PATH": tmp_path}, capture_output=True, text=True)
    expected = (0, "python3.12\n", 0) if has_another else (2, "", 1)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == expected


def test_windows_scripts_keep_their_line_ends():
    scripts = [path.read_bytes() for path in (ROOT / "scripts").rglob("*.cmd")]
    assert scripts and all(it.count(b"\n") == it.count(b"\r\n") for it in scripts)
