"""Hollow plastic on card, card on a wooden table, and a die."""

from viewer.render.sound import Sound, Sounds
from viewer.render.synthesis import BAR, PLATE, SHELL, Body, Recipe, Scrape, Strike, patter

_PYRAMID = Body(SHELL, 1050, 0.009, grit=0.5)
_CARD = Body(PLATE, 240, 0.007, grit=0.8)
_TABLE = Body(PLATE, 170, 0.018)
_DIE = Body(BAR, 1900, 0.005, grit=0.6)

_LANDING = Strike(_PYRAMID), Strike(_CARD, force=0.5, hardness=1500)
_BOUNCES = 0.145, 0.3, 0.385  # as the die is seen to land

SOUNDS: Sounds = {
    Sound.STEP: Recipe(Strike(_PYRAMID, hardness=3000), level=-7),
    Sound.PLACE: Recipe(*_LANDING, Strike(_PYRAMID, 0.028, 0.3)),
    Sound.CAPTURE: Recipe(
        *patter(Strike(_PYRAMID, hardness=9000), (0, 0.045, 0.08, 0.105), 0.65, spread=0.4),
        Strike(_CARD, 0.045, 0.6, 1500),
        level=2,
    ),
    Sound.LAY: Recipe(
        Strike(_CARD, hardness=2200),
        Strike(_TABLE, force=0.4, hardness=900),
        Scrape((700, 3000), 0.14, force=0.3, crest=0.2),
    ),
    Sound.SLIDE: Recipe(Scrape((600, 3000), 0.28), level=-6),
    Sound.RATTLE: Recipe(
        Scrape((900, 3500), 0.08, force=0.1),
        *patter(Strike(_TABLE, force=0.5, hardness=1200), _BOUNCES, 0.6),
        *patter(Strike(_DIE), (0.145, 0.17, 0.3, 0.325, 0.385, 0.48, 0.55), 0.8, spread=0.2),
    ),
    Sound.MAGIC: Recipe(  # a queen, a drone and a pawn, flicked in turn
        *(
            Strike(Body(SHELL, pitch, 0.04, grit=0.15), 0.055 * index, hardness=3000)
            for index, pitch in enumerate((784, 1047, 1319))
        ),
        level=-3,
    ),
}
