"""Felted wood on wood, a brass ratchet, cards and coins."""

from viewer.render.sound import Sound, Sounds
from viewer.render.synthesis import BAR, DISC, PLATE, SHELL, Body, Recipe, Scrape, Strike, patter

_BOARD = Body(PLATE, 250, 0.022, grit=0.4)
_CHESSMAN = Body(BAR, 1250, 0.007, grit=0.5)
_PAWL = Body(BAR, 2400, 0.008, grit=0.6)
_COIN = Body(DISC, 3600, 0.07, grit=0.1)
_FELT = 800  # as a hardness

_TEETH = 0.03, 0.115, 0.175, 0.225, 0.275, 0.325, 0.375, 0.435, 0.52  # quickest in mid-turn

SOUNDS: Sounds = {
    Sound.PLACE: Recipe(Strike(_BOARD, hardness=_FELT), Strike(_CHESSMAN, 0, 0.6, _FELT)),
    Sound.CAPTURE: Recipe(
        *patter(Strike(_CHESSMAN, force=1.4), (0, 0.11, 0.16), 0.45, spread=0.2),
        Strike(_BOARD, 0.04, hardness=_FELT),
        level=2,
    ),
    Sound.LAY: Recipe(Strike(_BOARD, hardness=3000), Strike(_CHESSMAN, 0.018, 0.4)),
    Sound.TURN: Recipe(
        Scrape((120, 500), 0.55, force=0.15, crest=0.5),
        *patter(Strike(_PAWL, hardness=8000), _TEETH, 0.97, spread=0.03),
        Strike(_BOARD, 0.55, 0.35, 1500),
        level=-4,
    ),
    Sound.TOKENS: Recipe(
        *patter(Strike(_COIN, hardness=11000), (0, 0.06, 0.1, 0.165), 0.7, spread=0.15), level=-4
    ),
    Sound.DEAL: Recipe(Scrape((1500, 6000), 0.15, crest=0.65), level=-8),
    Sound.SLIDE: Recipe(Scrape((1200, 5500), 0.55, roughness=0.8), level=-6),  # a whole hand
    Sound.RATTLE: Recipe(
        *patter(Strike(_CHESSMAN), (0, 0.13, 0.24, 0.32, 0.39, 0.44, 0.475), 0.82, spread=0.25),
        *patter(Strike(_BOARD, force=0.3, hardness=1500), (0, 0.24, 0.39), 0.6),
        level=-2,
    ),
    Sound.MAGIC: Recipe(Strike(Body(SHELL, 1175, 0.14, grit=0.05)), level=-4),  # a brass bell
}
