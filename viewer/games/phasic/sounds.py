"""Ivory on glass, and enamelled tokens."""

from viewer.render.sound import Sound, Sounds
from viewer.render.synthesis import BAR, DISC, PLATE, Body, Recipe, Strike, patter

_GLASS = Body(PLATE, 1480, 0.055, grit=0.1)
_IVORY = Body(BAR, 2300, 0.005, grit=0.5)
_STAND = Body(BAR, 310, 0.014)
_TOKEN = Body(DISC, 3100, 0.03, grit=0.15)

_LANDING = Strike(_GLASS, force=0.5, hardness=7000), Strike(_IVORY), Strike(_STAND, force=0.4)

SOUNDS: Sounds = {
    Sound.PLACE: Recipe(*_LANDING, Strike(_IVORY, 0.022, 0.25)),
    Sound.CAPTURE: Recipe(
        *_LANDING,
        *patter(Strike(_IVORY, force=1.5, hardness=8000), (0.05, 0.12, 0.165), 0.55, spread=0.2),
        Strike(_GLASS, 0.12, 0.3),
        level=2,
    ),
    Sound.TOKENS: Recipe(
        *patter(Strike(_TOKEN, hardness=9000), (0, 0.05, 0.085), 0.55, spread=0.12), level=-6
    ),
}
