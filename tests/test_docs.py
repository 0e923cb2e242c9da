"""The docs say what the product does."""

import inspect
import re
from pathlib import Path

import pytest
import typer

import rules
from rules.registry import GAMES, MANIFESTS
from viewer.cli.main import app

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
REFERENCE = (ROOT / "docs/reference.md").read_text()
PACKAGES = ("rules", "models", "viewer", "scripts")

every_page = pytest.mark.parametrize("page", PAGES, ids=lambda it: it.relative_to(ROOT).as_posix())


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)


def links(page):
    """The file and the heading, if any, of each link."""
    found = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8"))
    return [((page.parent / (path or page.name)).resolve(), heading) for path, heading in found]


def headings(page):
    """As GitHub spells them in a link."""
    titles = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def test_the_readmes_example_prints_what_its_comments_say(capsys):
    [example] = blocks("README.md", "python")
    exec(example, {})
    assert capsys.readouterr().out.splitlines() == re.findall(r"  # (.*)", example)


def test_the_example_record_loads():
    assert rules.loads(blocks("docs/records.md", "text")[0]).step == 4


@pytest.mark.parametrize("game", GAMES)
def test_the_rules_page_is_the_one_in_the_window(game):
    page = (ROOT / f"docs/games/{game}.md").read_text()
    assert page == MANIFESTS[game].rulebook.read_text("utf-8"), (
        "edit the game's rules.md, and run scripts/docs"
    )


@every_page
def test_links_lead_to_a_file_and_a_heading(page):
    lost = [
        f"{path}#{heading}"
        for path, heading in links(page)
        if not path.exists() or (heading and heading not in headings(path))
    ]
    assert lost == []


def test_the_index_lists_every_page():
    index = ROOT / "docs/README.md"
    assert {*PAGES} - {path for path, _ in links(index)} == {index, ROOT / "README.md"}


def test_every_picture_is_shown():
    shown = {path for page in PAGES for path, _ in links(page)}
    assert {*ROOT.glob("docs/pictures/*")} - shown == set()


def test_the_pages_that_the_code_names_exist():
    sources = [it for top in PACKAGES for it in ROOT.glob(f"{top}/**/*.py")]
    named = {
        name for it in sources for name in re.findall(r"docs/[\w/-]+\.md", it.read_text("utf-8"))
    }
    assert named and [name for name in named if not (ROOT / name).exists()] == []


@every_page
def test_the_files_that_a_page_names_exist(page):
    paths = re.findall(rf"`((?:{'|'.join(PACKAGES)}|tests)/[\w/.-]*)", page.read_text("utf-8"))
    assert [it for it in paths if not (ROOT / it.replace("GAME", "wheel")).exists()] == []


def test_the_pictures_stay_light():
    pictures = [*ROOT.glob("docs/pictures/*"), *ROOT.glob("viewer/games/*/poster.webp")]
    assert sum(path.stat().st_size for path in pictures) < 5_000_000


def test_the_reference_lists_exactly_the_commands_and_their_flags():
    usage = blocks("docs/reference.md", "text")[0].splitlines()[1:]
    listed = {line.split()[1]: set(re.findall(r"(?<![\w-])--?[a-z-]+", line)) for line in usage}
    commands = typer.main.get_command(app).commands
    assert listed == {
        name: {param.opts[0] for param in command.params if param.opts[0].startswith("-")}
        for name, command in commands.items()
    }


def test_the_reference_lists_the_public_api():
    match = rules.new_match("phasic")
    members = [name for name in dir(match) + dir(rules.Turn(match)) if not name.startswith("_")]
    assert [name for name in [*rules.__all__, *members] if f"`{name}" not in REFERENCE] == []


def test_the_package_exports_only_what_the_reference_lists():
    exported = [n for n, it in vars(rules).items() if n[0] != "_" and not inspect.ismodule(it)]
    assert sorted(exported) == sorted(rules.__all__)
