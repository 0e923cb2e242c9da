from pathlib import Path

from rules.core.lazy import lazy
from rules.games.gathering.game import Gathering
from rules.manifest import Manifest

MANIFEST = Manifest(
    game=Gathering(),
    bot=lazy("rules.games.gathering.ai.bot:BOT"),
    analyst=lazy("rules.games.gathering.ai.analyst:ANALYST"),
    coach=lazy("rules.games.gathering.teaching.coach:COACH"),
    danger=lazy("rules.games.gathering.teaching.danger:find_threats"),
    syllabus=lazy("rules.games.gathering.teaching.syllabus:SYLLABUS"),
    puzzles=lazy("rules.games.gathering.teaching.puzzles:PUZZLES"),
    drafting=lazy("rules.games.gathering.drafting:DRAFTING"),
    rulebook=Path(__file__).parent / "rules.md",
    lessons=Path(__file__).parent / "teaching/lessons",
    campaign=Path(__file__).parent / "teaching/campaign",
    showcase=Path(__file__).parent / "teaching/showcase.game",
)
