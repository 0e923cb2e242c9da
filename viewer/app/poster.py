"""A game's picture, for the menu and for a game that has no thumbnail yet."""

from PIL import Image, ImageOps

from viewer.registry import MANIFESTS
from viewer.render.backdrop import backdrop
from viewer.ui import Art, Size


def poster(game: str) -> Art:
    return Art(_draw, (game,))


def _draw(size: Size, game: str) -> Image.Image:
    """The whole of a game's cut-out picture, on the backdrop, whatever the shape of the frame."""
    with Image.open(MANIFESTS[game].poster) as image:
        cut_out = ImageOps.contain(image.convert("RGBA"), size, Image.Resampling.LANCZOS)
    picture = backdrop(size)
    picture.alpha_composite(
        cut_out, ((size[0] - cut_out.width) // 2, (size[1] - cut_out.height) // 2)
    )
    return picture
