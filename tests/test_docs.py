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


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)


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


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text())
    assert [target for target in targets if not (page.parent / target).exists()] == []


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
