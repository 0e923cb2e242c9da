"""What can be heard at the table. A scene's `sounds` say how each is made in its game."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import Any, TypeAlias

from panda3d.core import Filename, VirtualFileMountRamdisk, VirtualFileSystem
from ursina import Audio

from viewer.render.synthesis import BAR, TUNED_BAR, Body, Recipe, Strike, synthesise

_FOLDER = "/oddboard-sounds"


class Sound(Enum):
    # The interface's own
    PICK = auto()
    REFUSAL = auto()
    WARNING = auto()
    SUCCESS = auto()
    ENDING = auto()
    # A game's
    STEP = auto()  # a piece touches a square on its way
    PLACE = auto()
    CAPTURE = auto()
    LAY = auto()  # a part of the board comes down
    TOKENS = auto()
    MAGIC = auto()
    SLIDE = auto()
    DEAL = auto()
    RATTLE = auto()  # a die
    TURN = auto()  # machinery
    CRUMBLE = auto()

    @property
    def is_lasting(self) -> bool:
        """Whether it is the sound of a motion, rather than of its end."""
        return self in (Sound.SLIDE, Sound.DEAL, Sound.RATTLE, Sound.TURN, Sound.CRUMBLE)


Sounds: TypeAlias = Mapping[Sound, Recipe]


def _tune(*pitches: float, gap: float, decay: float, level: float) -> Recipe:
    bars = [Body(TUNED_BAR, pitch, decay, grit=0.03) for pitch in pitches]
    return Recipe(*(Strike(it, gap * at, hardness=1800) for at, it in enumerate(bars)), level=level)


INTERFACE: Sounds = {
    Sound.PICK: Recipe(Strike(Body(BAR, 1100, 0.005), hardness=2500), level=-14),
    Sound.REFUSAL: _tune(262, 220, gap=0.09, decay=0.03, level=-5),
    Sound.WARNING: _tune(740, 988, gap=0.11, decay=0.08, level=-5),
    Sound.SUCCESS: _tune(659, 831, 988, gap=0.07, decay=0.08, level=-6),
    Sound.ENDING: _tune(392, 494, 587, 784, gap=0.12, decay=0.15, level=-4),
}


class Speaker:
    """Plays the sounds, making each when first needed. With no audio it does nothing."""

    def __init__(self, app: Any) -> None:
        self._is_on = False
        self._manager = app.sfxManagerList[0]
        self._recipes = INTERFACE
        self._loaded: dict[Recipe, Audio] = {}
        self._files = VirtualFileSystem.get_global_ptr()

    def switch(self, is_on: bool) -> None:
        self._is_on = is_on

    def use(self, sounds: Sounds) -> None:
        """Take a game's sounds in place of the last game's. Any that it lacks are silent."""
        self._recipes = {**INTERFACE, **sounds}

    def play(self, sound: Sound) -> None:
        recipe = self._recipes.get(sound)
        if recipe and self._is_on and self._manager.is_valid():
            if recipe not in self._loaded:
                self._loaded[recipe] = self._load(recipe)
            self._loaded[recipe].play()

    def _load(self, recipe: Recipe) -> Audio:
        if not self._loaded:
            self._files.mount(VirtualFileMountRamdisk(), _FOLDER, 0)
        path = Filename(f"{_FOLDER}/{id(recipe)}.wav")  # the engine caches a sound by its name
        self._files.write_file(path, synthesise(recipe), False)
        clip = self._manager.get_sound(path)
        return Audio(clip, volume=1 / Audio.volume_multiplier, autoplay=False)
