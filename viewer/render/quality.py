"""The three ways to draw one scene."""

from enum import Enum


class Quality(Enum):
    DRAFT = "draft"  # no shaders
    LIT = "lit"
    PHOTO = "photo"  # many lit frames, each with the lights moved a little

    @classmethod
    def or_auto(cls, word: str) -> "Quality | None":
        return None if word == "auto" else cls(word)
