"""The README's picture: a slice of each game's poster, side by side."""

from PIL import Image

from viewer.render.quality import Quality

_SLICE = (476, 720)
_GAP = 6
# The middle of each poster's best slice, as a share of its width.
_MIDDLES = {"phasic": 0.46, "coasters": 0.63, "gathering": 0.385, "wheel": 0.59}


def make(quality: Quality) -> None:
    width, height = _SLICE
    banner = Image.new("RGB", ((width + _GAP) * len(_MIDDLES) - _GAP, height))
    for index, (game, middle) in enumerate(_MIDDLES.items()):
        with Image.open(f"viewer/games/{game}/poster.webp") as poster:
            centre, half = middle * poster.width, poster.height * width / height / 2
            box = (centre - half, 0, centre + half, poster.height)
            banner.paste(
                poster.resize(_SLICE, Image.Resampling.LANCZOS, box), (index * (width + _GAP), 0)
            )
    banner.save("docs/pictures/banner.webp", quality=90)
