from pathlib import Path

from rules.core.lazy import lazy
from rules.games.phasic.game import Phasic
from rules.manifest import Manifest

MANIFEST = Manifest(
    game=Phasic(),
    bot=lazy("rules.games.phasic.ai.bot:BOT"),
    analyst=lazy("rules.games.phasic.ai.analyst:ANALYST"),
    coach=lazy("rules.games.phasic.teaching.coach:COACH"),
    danger=lazy("rules.games.phasic.teaching.danger:find_threats"),
    syllabus=lazy("rules.games.phasic.teaching.syllabus:SYLLABUS"),
    puzzles=lazy("rules.games.phasic.teaching.puzzles:PUZZLES"),
    drafting=lazy("rules.games.phasic.drafting:DRAFTING"),
    rulebook=Path(__file__).parent / "rules.md",
    lessons=Path(__file__).parent / "teaching/lessons",
    campaign=None,
    showcase=Path(__file__).parent / "teaching/showcase.game",
)
