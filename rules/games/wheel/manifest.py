from pathlib import Path

from rules.core.lazy import lazy
from rules.games.wheel.game import ChessWheel
from rules.manifest import Manifest

MANIFEST = Manifest(
    game=ChessWheel(),
    bot=lazy("rules.games.wheel.ai.bot:BOT"),
    analyst=lazy("rules.games.wheel.ai.analyst:ANALYST"),
    coach=lazy("rules.games.wheel.teaching.coach:COACH"),
    danger=lazy("rules.games.wheel.teaching.danger:find_threats"),
    syllabus=lazy("rules.games.wheel.teaching.syllabus:SYLLABUS"),
    puzzles=lazy("rules.games.wheel.teaching.puzzles:PUZZLES"),
    drafting=lazy("rules.games.wheel.drafting:DRAFTING"),
    rulebook=Path(__file__).parent / "rules.md",
    lessons=Path(__file__).parent / "teaching/lessons",
    campaign=None,
    showcase=Path(__file__).parent / "teaching/showcase.game",
)
