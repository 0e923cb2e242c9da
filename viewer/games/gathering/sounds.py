"""Metal miniatures on stone, rubble, paper cards and spells, in a vault."""

from viewer.render.sound import Sound, Sounds
from viewer.render.synthesis import BAR, DISC, PLATE, SHELL, Body, Recipe, Scrape, Strike, patter

_METAL = Body(DISC, 1750, 0.016, grit=0.4)  # cast and solid, so it hardly rings
_FLAGSTONE = Body(PLATE, 520, 0.006, grit=1)
_BRICK = Body(BAR, 640, 0.006, grit=1.2)
_FLOOR = Body(PLATE, 120, 0.03)
_VAULT = 0.07

_LANDING = Strike(_METAL, force=0.7, hardness=8000), Strike(_FLAGSTONE), Strike(_FLOOR, force=0.15)
_FALLS = 0, 0.07, 0.16, 0.2, 0.27, 0.3, 0.34, 0.39, 0.42, 0.48, 0.55, 0.64

SOUNDS: Sounds = {
    Sound.PLACE: Recipe(*_LANDING, room=_VAULT),
    Sound.CAPTURE: Recipe(
        *_LANDING,
        *patter(Strike(_METAL, hardness=9000), (0.04, 0.13, 0.19, 0.225), 0.6, spread=0.25),
        Strike(_FLAGSTONE, 0.13, 0.7),
        level=2,
        room=_VAULT,
    ),
    Sound.SLIDE: Recipe(
        Scrape((140, 900), 0.46, roughness=0.7, crest=0.6),
        Strike(_FLOOR, 0.44, 0.4, 600),
        Strike(_BRICK, 0.44, 0.5, 2500),
        level=-2,
        room=_VAULT,
    ),
    Sound.CRUMBLE: Recipe(
        Strike(_FLOOR, force=0.6, hardness=700),
        Scrape((150, 1400), 0.7, force=0.6, roughness=0.9, crest=0.25),
        *patter(Strike(_BRICK, force=1.4, hardness=3500), _FALLS, 0.9, spread=0.7),
        level=2,
        room=_VAULT,
    ),
    Sound.DEAL: Recipe(
        Scrape((1800, 6500), 0.2, crest=0.6),
        Strike(Body(PLATE, 420, 0.004, grit=1.5), 0.19, 0.7),
        level=-7,
    ),
    Sound.MAGIC: Recipe(
        Scrape((2500, 7000), 0.4, force=0.35, roughness=0, crest=0.25),
        *(
            Strike(Body(SHELL, pitch, 0.11, grit=0), 0.045 * index, hardness=2500)
            for index, pitch in enumerate((587, 880, 885, 1397, 1760))  # the close pair shimmers
        ),
        level=-2,
        room=_VAULT,
    ),
}
