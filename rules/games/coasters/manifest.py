from pathlib import Path

from rules.core.lazy import lazy
from rules.games.coasters.game import Coasters
from rules.manifest import Manifest

MANIFEST = Manifest(
    game=Coasters(),
    bot=lazy("rules.games.coasters.ai.bot:BOT"),
    analyst=lazy("rules.games.coasters.ai.analyst:ANALYST"),
    coach=lazy("rules.games.coasters.teaching.coach:COACH"),
    danger=lazy("rules.games.coasters.teaching.danger:find_threats"),
    syllabus=lazy("rules.games.coasters.teaching.syllabus:SYLLABUS"),
    puzzles=lazy("rules.games.coasters.teaching.puzzles:PUZZLES"),
    drafting=lazy("rules.games.coasters.drafting:DRAFTING"),
    rulebook=Path(__file__).parent / "rules.md",
    lessons=Path(__file__).parent / "teaching/lessons",
    campaign=None,
    showcase=Path(__file__).parent / "teaching/showcase.game",
)
