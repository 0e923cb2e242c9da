"""Diagrams and sheets from the command line, and from the window."""

import re
import time

import pytest

import rules
from tests.viewer import looking
from tests.viewer.cli.test_cli import oddboard
from tests.viewer.printing.reading import drawn_back, prose
from tests.viewer.printing.test_sheets import HANDOUT, SECRET
from tests.viewer.screens import show
from viewer.cli.main import main
from viewer.storage import paths


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    """Run a command line in this process, beside `a.game`. Gives its status and its errors."""
    monkeypatch.chdir(tmp_path)
    (tmp_path / "a.game").write_text(HANDOUT)

    def run(line):
        monkeypatch.setattr("sys.argv", ["oddboard", *line.split()])
        with pytest.raises(SystemExit) as stop:
            main()
        return stop.value.code or 0, capsys.readouterr().err

    return run


@pytest.mark.parametrize("game", rules.games())
def test_an_svg_loads_no_engine(tmp_path, game):
    path = tmp_path / "a.SVG"
    done = oddboard("shot", f"docs/games/{game}.game", "-o", path, python=["-X", "importtime"])
    assert done.returncode == 0 and "to play" in prose(path.read_bytes())
    assert not re.search(r"\| +(ursina|panda3d|direct)\b", done.stderr)


def test_the_flags_of_a_picture_apply(run, tmp_path):
    def svg(flags):
        assert run(f"shot a.game -o a.svg {flags}") == (0, "")
        return (tmp_path / "a.svg").read_bytes()

    red, green = b"#e2302c", b"#3ec868"
    assert green in svg("--at 3") and "Ben to play" in prose(svg("--at 3 --view flat"))
    assert red in (ringed := svg("--at 3 --ring Aa1,red")) and green not in ringed
    dark = drawn_back(svg("--theme dark --size 300x200 --no-hud"))
    assert dark.size == (300, 200) and max(dark.getpixel((0, 0))) < 40


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("shot a.game -o b.svg --ring Ze9", "--ring 'Ze9'"),
        ("shot a.game -o b.svg --arrow Aa1,Bb2,pink", "pink"),
        ("shot a.game -o b.svg --view white", "flat view"),
        ("shot a.game -o b.svg --seat 3", "there is no seat 3"),
        ("sheet a.game -o b.docx", "must end in .pdf, .svg or .png"),
        ("sheet a.game -o nowhere/b.pdf", "its folder does not exist"),
        ("sheet a.game -o b.pdf --seat 0", "there is no seat 0"),
        ("sheet a.game -o b.pdf --every -1", "--every"),
        ("sheet missing.game -o b.pdf", "cannot read missing.game"),
    ],
)
def test_a_mistake_is_one_line_and_no_file(run, tmp_path, line, cause):
    status, errors = run(line)
    assert status == 2 and cause in errors and errors.count("\n") == 1
    assert [it.name for it in tmp_path.glob("*.*")] == ["a.game"]


def saved(app, hands, tool, name):
    hands.use(tool)
    hands.type(name)
    hands.key("enter")
    for _ in range(3000):
        time.sleep(0.02)
        hands.tick(0)
        if "being made" not in app.shell.notices[-1].text:
            assert "being made" not in looking.words(app)
            return app.shell.notices[-1].text
    raise AssertionError(looking.words(app))


def test_the_window_saves_a_sheet_of_the_whole_game_and_a_diagram_of_the_step_shown(app, hands):
    show(app, rules.loads(HANDOUT))
    for _ in range(2):
        hands.key("page_up")
    sheet, diagram = (paths.pictures_folder() / it for it in ("game.svg", "puzzle.svg"))
    assert saved(app, hands, "Save a sheet", sheet.name) == f"The sheet is in {sheet}"
    assert saved(app, hands, "Save a diagram", "puzzle") == f"The diagram is in {diagram}"
    assert "Checkmate." in prose(sheet.read_bytes())
    assert "Ben to play She may not enter" in prose(diagram.read_bytes())


def test_the_window_prints_no_hand_that_it_hides(app, hands):
    show(app, rules.loads(SECRET.format(held="eagle", dealt="wrap")))
    saved(app, hands, "Save a sheet", "a.svg")
    text = prose((paths.pictures_folder() / "a.svg").read_bytes()).lower()
    assert "2 hidden" in text and "eagle" not in text and "wrap" not in text
